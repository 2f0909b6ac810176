package server

import (
	"net/http"
	"strings"

	"github.com/puluc-game/puluc/internal/site"
)

// framedRoutes are all that the framed page may call, from the root. None knows of a seat or a stored game.
var framedRoutes = []string{"api/links/replay", "api/coach/"}

// isFramed reports whether a request is for the one page that other sites may frame.
func isFramed(r *http.Request) bool {
	return r.Method == http.MethodGet && r.URL.Path == site.EmbedPath
}

// allowFraming has the browser hold that page to those routes, whoever's cookie it has.
func allowFraming(header http.Header, root string) {
	root = strings.NewReplacer(";", "%3B", ",", "%2C").Replace(root)
	var sources []string
	for _, route := range framedRoutes {
		// 'self' cannot have a path, and a policy cannot name every host, such as one in IPv6.
		sources = append(sources, "http://*:*"+root+route, "https://*:*"+root+route)
	}
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; "+
		"img-src 'self' data:; connect-src "+strings.Join(sources, " ")+"; base-uri 'none'; form-action 'none'")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
}
