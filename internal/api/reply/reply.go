// Package reply has what every route shares: how it is declared, and how it reads a request
// and writes an answer. It does without net/http, which would add to every phone's download.
package reply

import (
	"encoding/json"
	"strconv"

	"github.com/puluc-game/puluc/internal/text"
)

// Language returns the language of "?lang=", else of the "lang" cookie, else of
// Accept-Language.
func Language(r *Request) text.Language {
	return text.For(Query(r).Get("lang"), r.Cookie("lang"), r.Header.Get("Accept-Language"))
}

// JSON answers with a value, as [Encode] writes it.
func JSON(w Writer, status int, value any) {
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
func Bytes(w Writer, status int, contentType string, body []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "no-store")
	} else {
		header["Vary"] = append(header["Vary"], "Accept-Language, Cookie")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only when the client has gone
}
