package site

import (
	"net/http"
	"path"
	"strconv"
)

// The types are listed here because the operating system's own list, which
// package mime consults, can be wrong about JavaScript.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("path")
	file, ok := assets().files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	// A page that was opened before an upgrade may still ask under its old version.
	caching := "no-cache"
	if r.PathValue("version") == assets().version {
		caching = "public, max-age=31536000, immutable"
	}
	if path.Ext(name) != ".svg" {
		// These govern only documents, and would outweigh a small module.
		for _, policy := range []string{"Content-Security-Policy", "Permissions-Policy"} {
			w.Header().Del(policy)
		}
	}
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.Header().Set("Content-Length", strconv.Itoa(len(file.body)))
	_, _ = w.Write(file.body) // it fails only when the client has gone
}
