package server

import (
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// The smallest answers that are compressed, in bytes. The API's is above the size
// of a game, whose many answers must stay cheap.
const (
	minCompressedAPI  = 4096
	minCompressedPage = 256
)

func compressed(h http.Handler) http.Handler {
	from := func(size int) http.Handler {
		// It fails only for options that are out of range.
		wrap, _ := gzhttp.NewWrapper(gzhttp.MinSize(size), gzhttp.EnableZstd(false))
		return wrap(h)
	}
	api, pages := from(minCompressedAPI), from(minCompressedPage)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasSuffix(r.URL.Path, "/actions"): // most of a busy server's requests, and all small
			h.ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, "/api/"):
			api.ServeHTTP(w, r)
		default:
			pages.ServeHTTP(w, r)
		}
	})
}
