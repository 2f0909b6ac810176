// Package reply reads requests and writes answers in the one way that every route
// of the API shares.
package reply

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/puluc-game/puluc/internal/text"
)

// Language returns the language of "?lang=", else of the "lang" cookie, else of
// Accept-Language.
func Language(r *http.Request) text.Language {
	preferences := []string{Query(r).Get("lang"), "", r.Header.Get("Accept-Language")}
	if cookie, err := r.Cookie("lang"); err == nil {
		preferences[1] = cookie.Value
	}
	return text.For(preferences...)
}

// JSON answers with a value, as [Encode] writes it.
func JSON(w http.ResponseWriter, status int, value any) {
	body, encoded := value.(json.RawMessage)
	if !encoded {
		body = Encode(value)
	}
	Bytes(w, status, "application/json", append(body, '\n'))
}

// Encode returns the JSON of a value, which must be one that can be encoded.
func Encode(value any) []byte {
	body, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return body
}

// Bytes answers with a body. Unless the caller has set Cache-Control, it is not to be cached.
func Bytes(w http.ResponseWriter, status int, contentType string, body []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "no-store")
	} else {
		header.Add("Vary", "Accept-Language, Cookie")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only when the client has gone
}
