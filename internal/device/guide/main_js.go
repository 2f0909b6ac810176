// Guide is the static site's second program, which is fetched once a game can be played. It
// writes the guide's pages for a query, since the site has only the page for none, and QR codes.
package main

import (
	"strings"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/device/serve"
	"github.com/puluc-game/puluc/internal/site/address"
	"github.com/puluc-game/puluc/internal/site/guide"
	"github.com/puluc-game/puluc/internal/site/qrcode"
)

func main() {
	routes := []reply.Route{qrcode.Route}
	for _, path := range guide.Paths() {
		routes = append(routes, reply.Route{Pattern: "GET /pages" + path, Who: reply.Anybody, Handle: writePage})
	}
	serve.Routes(routes, "")
}

func writePage(w reply.Writer, r *reply.Request) error {
	l := reply.Language(r)
	content, data, err := guide.Write(strings.TrimPrefix(r.URL.Path, "/pages"), guide.Visit{
		Language: l,
		Query:    address.MendQuery(reply.Query(r)),
		Link:     func(target string) string { return address.FileLink(target, l) },
	})
	if err == nil {
		reply.JSON(w, reply.StatusOK, map[string]any{"content": content, "data": data})
	}
	return err
}
