package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// inHead returns the value that follows the start of a tag in a page.
func (s *testServer) inHead(page, tag string) string {
	s.t.Helper()
	found := regexp.MustCompile(tag + ` \w+="(.*?)"`).FindStringSubmatch(s.fetch("GET", page, nil).Body.String())
	if found == nil {
		s.t.Fatalf("%s has no %s", page, tag)
	}
	return html.UnescapeString(found[1])
}

// picture returns the dimensions and the length of a PNG that is served.
func (s *testServer) picture(address string) (dimensions string, length int) {
	s.t.Helper()
	answer := s.fetch("GET", address, nil)
	equal(s.t, address, answer.Header().Get("Content-Type"), "image/png")
	config, err := png.DecodeConfig(bytes.NewReader(answer.Body.Bytes()))
	must(s.t, err)
	return fmt.Sprint(config.Width, "x", config.Height), answer.Body.Len()
}

func TestOnlyAnInvitationIsPreviewedAsOne(t *testing.T) {
	t.Parallel()
	s := start(t, anyName)
	_, g := s.program().create(nil)
	for language, want := range map[string]string{"en": "You are invited to play Puluc", "es": "Te invitan a jugar Puluc", "fr": "On vous invite à jouer au Puluc"} {
		equal(t, "a game's title", s.inHead("/g/"+g.ID+"?lang="+language, `"og:title"`), want)
		equal(t, "a class's title", s.inHead("/c/abc123?lang="+language, `"og:title"`), want)
	}
	s.program().join(g, nil)
	for _, page := range []string{"/g/" + g.ID, "/g/nothing", "/c/abc123/teacher", "/"} {
		equal(t, page+" invites", strings.Contains(s.inHead(page, `"og:title"`), "invited"), false)
	}
}

func TestThePreviewsPictureIsAbsoluteOnlyWithAPublicURL(t *testing.T) {
	t.Parallel()
	for prefix, s := range map[string]*testServer{"/static/": start(t, anyName), "https://example.org/puluc/static/": startUnder(t, "/puluc")} {
		address := s.inHead(s.server.options.Root(), `"og:image"`)
		dimensions, _ := s.picture(address)
		equal(t, address, []any{strings.HasPrefix(address, prefix), dimensions}, []any{true, "1200x630"})
	}
}

func TestTheManifestLeadsHomeAndToSmallIcons(t *testing.T) {
	t.Parallel()
	s := startUnder(t, "/puluc")
	at := parseURL(t, s.inHead("/puluc/g/abc", `rel="manifest"`))
	answer := s.fetch("GET", at.String(), nil)
	equal(t, "the answer", []any{answer.Code, answer.Header().Get("Content-Type")}, []any{http.StatusOK, "application/manifest+json"})
	var manifest struct {
		Start string `json:"start_url"`
		Scope string
		Icons []struct{ Src, Sizes string }
	}
	must(t, json.Unmarshal(answer.Body.Bytes(), &manifest))
	resolve := func(relative string) string { return at.ResolveReference(parseURL(t, relative)).String() }
	equal(t, "the start and the scope", []string{resolve(manifest.Start), resolve(manifest.Scope)}, []string{"/puluc/", "/puluc/"})

	_, total := s.picture(s.inHead("/puluc/", `rel="apple-touch-icon"`))
	for _, icon := range manifest.Icons {
		dimensions, length := s.picture(resolve(icon.Src))
		equal(t, icon.Src, dimensions, icon.Sizes)
		total += length
	}
	if len(manifest.Icons) < 3 || total > 25_000 {
		t.Errorf("there are %d icons, of %d bytes", len(manifest.Icons), total)
	}
}
