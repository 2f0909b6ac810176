package site

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/site/guide"
	"github.com/puluc-game/puluc/internal/text"
)

// The static site's pages are files side by side, such as rules.html and rules.es.html,
// so that they link to each other wherever they are put.

const (
	devicePage = "device/page.js"
	// ServiceWorker must be moved to the site's root, to answer for all of it.
	ServiceWorker = "device/service-worker.js"
)

// StaticScripts returns the modules that the static site has beside those of [Source],
// and the scripts that are no modules.
func StaticScripts() (modules, classic []string) {
	return []string{devicePage}, []string{"device/preferences.js", "device/engine.js", "device/solver.js", ServiceWorker}
}

// StaticPages returns each page that needs no server, in each language, by its file's name.
func StaticPages(assets Assets, server string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, p := range allPages {
		if p.Served {
			continue
		}
		r, path := newRenderer(p, Options{Assets: assets, Static: true, Server: server}), strings.TrimSuffix(p.Path, "{$}")
		for _, l := range text.Languages() {
			request := reply.NewRequest(context.Background(), "GET", &url.URL{Path: path, RawQuery: "lang=" + l.Tag()}, nil)
			v, err := r.visit(request)
			if err == nil {
				files[fileName(path, l)], err = r.render(v)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

func fileName(path string, l text.Language) string {
	name := strings.Replace(path[1:], "/", "-", 1)
	switch { // a game's id goes in the query
	case path == "/":
		name = "index"
	case strings.HasPrefix(path, "/g/"):
		name = "game"
	case strings.HasPrefix(path, "/t/"):
		name = "team"
	}
	return name + fileEnding(l)
}

func fileEnding(l text.Language) string {
	if l == (text.Language{}) {
		return ".html"
	}
	return "." + l.Tag() + ".html"
}

func needsServer(path string) bool {
	return slices.ContainsFunc(allPages, func(p page) bool { return p.Served && p.Path == path })
}

func staticLink(target string, l text.Language, server string) string {
	if needsServer(target) {
		return server + target[1:] + "?lang=" + l.Tag()
	}
	path, _, _ := strings.Cut(target, "?")
	return fileName(path, l) + target[len(path):]
}

// startsLate reports whether the page's script must wait for [ContentRoutes].
func (v *visit) startsLate() bool { return v.Static && v.Page.Guide != nil }

// forDevice returns what the scripts of static/device/ need to know.
func (v *visit) forDevice() (any, error) {
	type twin struct {
		Language string `json:"language"`
		File     string `json:"file"`
	}
	var twins []twin
	for _, l := range text.Languages() {
		twins = append(twins, twin{l.Tag(), fileName(v.Path, l)})
	}
	media := map[string]string{}
	for _, t := range themes {
		media[t.Name] = t.Media
	}
	var script string
	engine, err := v.Assets.URL("device/engine.js")
	if err == nil && v.startsLate() {
		script, err = v.Assets.URL(v.Page.Script)
	}
	return map[string]any{"twins": twins, "ending": fileEnding(v.Language), "themes": media, "engine": engine, "path": v.Path, "script": script}, err
}

// ContentRoutes is for the device. It answers under /pages/ with what a page holds for a
// query, since a static site has only the page for none. It also mends spoilt queries,
// and makes QR codes.
func ContentRoutes() (routes []reply.Route) {
	add := func(pattern string, handle reply.Handler) {
		routes = append(routes, reply.Route{Pattern: pattern, Who: reply.Anybody, Limits: pageLimits, Handle: handle})
	}
	for _, p := range allPages {
		if p.Guide == nil {
			continue
		}
		add("GET /pages"+p.Path, func(w reply.Writer, r *reply.Request) error {
			r.URL.RawQuery = mendQuery(reply.Query(r)).Encode()
			l := reply.Language(r)
			content, data, err := p.writeGuide(guide.Visit{Language: l, Query: reply.Query(r), Link: func(target string) string { return staticLink(target, l, "") }})
			if err == nil {
				reply.JSON(w, reply.StatusOK, map[string]any{"content": content, "data": data})
			}
			return err
		})
	}
	add("GET /query", func(w reply.Writer, r *reply.Request) error {
		reply.JSON(w, reply.StatusOK, map[string]string{"query": mendedQuery(r)})
		return nil
	})
	return append(routes, qrRoute)
}
