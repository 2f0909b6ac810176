// Package reply reads requests and writes answers in the one way that every route
// of the API shares.
package reply

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/puluc-game/puluc/internal/text"
)

// Language returns the language of "?lang=", else of the "lang" cookie, else of
// Accept-Language.
func Language(r *http.Request) text.Language {
	preferences := []string{r.URL.Query().Get("lang"), "", r.Header.Get("Accept-Language")}
	if cookie, err := r.Cookie("lang"); err == nil {
		preferences[1] = cookie.Value
	}
	return text.For(preferences...)
}

// JSON answers with a value, as [Encode] writes it.
func JSON(w http.ResponseWriter, r *http.Request, status int, value any) {
	body, encoded := value.(json.RawMessage)
	if !encoded {
		body = Encode(value)
	}
	Bytes(w, r, status, "application/json", append(body, '\n'))
}

// Encode returns the JSON of a value, which must be one that can be encoded.
func Encode(value any) []byte {
	body, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return body
}

// minGzip is above the size of a game, whose many answers must stay cheap.
const minGzip = 4096

var compressors = sync.Pool{New: func() any { return gzip.NewWriter(io.Discard) }}

// Bytes answers with a body, compressed if that is worth it. Unless the caller has
// set Cache-Control, it is not to be cached.
func Bytes(w http.ResponseWriter, r *http.Request, status int, contentType string, body []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "no-store")
	} else {
		header.Add("Vary", "Accept-Encoding, Accept-Language, Cookie")
	}
	// A failed write means that the client has gone, so there is nobody to tell.
	if len(body) < minGzip || !AcceptsGzip(r) {
		header.Set("Content-Length", strconv.Itoa(len(body)))
		w.WriteHeader(status)
		_, _ = w.Write(body)
		return
	}
	header.Set("Content-Encoding", "gzip")
	w.WriteHeader(status)
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(w)
	_, _ = compressor.Write(body)
	_ = compressor.Close()
}

// AcceptsGzip reports whether an answer may be compressed.
func AcceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, _ := strings.Cut(coding, ";")
		if strings.EqualFold(strings.TrimSpace(name), "gzip") {
			q, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
			return err != nil || q > 0
		}
	}
	return false
}
