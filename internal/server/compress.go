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

// compressionOf returns what wraps a route's handler to compress its answers.
func compressionOf(pattern string) func(http.Handler) http.HandlerFunc {
	if strings.HasSuffix(pattern, "/actions") { // most of a busy server's requests, and all small
		return func(h http.Handler) http.HandlerFunc { return h.ServeHTTP }
	}
	smallest := minCompressedPage
	if strings.Contains(pattern, "/api/") {
		smallest = minCompressedAPI
	}
	// It fails only for options that are out of range.
	wrap, _ := gzhttp.NewWrapper(gzhttp.MinSize(smallest), gzhttp.EnableZstd(false))
	return wrap
}
