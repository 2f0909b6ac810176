package server

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func anyName(o *settings) { o.web.Loopback = false }

func startUnder(t *testing.T, path string) *testServer {
	return start(t, anyName, func(o *settings) { o.web.PublicURL = &url.URL{Scheme: "https", Host: "example.org", Path: path} })
}

func TestAGameIsPlayedUnderAPath(t *testing.T) {
	t.Parallel()
	s := startUnder(t, "/games/puluc")
	s.url += "/games/puluc"
	s.http.Transport = s.http.Transport.(conforming).next
	equal(t, "the address to share", s.program().setup().ShareURL, "https://example.org/games/puluc")
	players, g := s.pair(body{"rules": small})
	_, err := players["south"].open(g, 0).read()
	must(t, err)
	players.playUntil(g, isOver)
	equal(t, "the log names routes", strings.Contains(s.log.String(), `route="POST /api/games"`), true)
}

func TestEverythingLeadsUnderThePath(t *testing.T) {
	testkit.SkipIfRacing(t)
	t.Parallel()
	// The last two are also paths of the site itself.
	for path, root := range map[string]string{"/puluc": "/puluc/", "/niños": "/ni%C3%B1os/", "/g": "/g/", "/api": "/api/"} {
		s := startUnder(t, path)
		page := s.fetch("GET", root+"rules", nil, "Accept", "text/html")
		equal(t, "the cookie's path", page.Result().Cookies()[0].Path, root)
		links := regexp.MustCompile(`(?:href|src|action)="(/[^"]*)"`).FindAllStringSubmatch(page.Body.String(), -1)
		equal(t, "the page has links", len(links) > 10, true)
		for _, link := range links {
			equal(t, link[1], s.fetch("GET", link[1], nil).Code, http.StatusOK)
		}

		bare := strings.TrimSuffix(root, "/")
		for from, to := range map[string]string{
			bare: root, bare + "?lang=es": root + "?lang=es", root + "rules).": root + "rules",
			root + "/rules": root + "rules", root + "api": root + "api/",
		} {
			equal(t, "where "+from+" leads", s.fetch("GET", from, nil).Header().Get("Location"), to)
		}
		created := s.fetch("POST", root+"api/games", nil).Header().Get("Location")
		equal(t, created, s.fetch("GET", created, nil).Code, http.StatusOK)

		for _, outside := range []string{"/", "/rules", bare + "x/"} {
			answer := s.fetch("GET", outside, nil, "Accept", "text/html")
			got := []any{answer.Code, strings.Contains(answer.Body.String(), "under "+root), answer.Header().Get("Set-Cookie")}
			equal(t, outside, got, []any{http.StatusNotFound, true, ""})
		}
		equal(t, "health", []int{s.fetch("GET", "/healthz", nil).Code, s.fetch("GET", root+"healthz", nil).Code}, []int{200, 200})
	}
}
