package reply

import (
	"context"
	"net/url"
	"strings"
)

// Request is what a handler is asked, whether over HTTP or by a page's own Worker.
type Request struct {
	Method string
	URL    *url.URL
	Header Header
	// Body is whole, and within what the route reads.
	Body []byte
	// Pattern is the route's, and PathValue returns what stands for one of its {names}.
	Pattern   string
	PathValue func(name string) string
	// Client is the address that limits are counted by, if there is one.
	Client string
	// Subject is what the route's [Who] found the request to be about, if it had to look.
	Subject any
	Pass

	ctx context.Context
}

// NewRequest returns a request that has no body yet, and meets no limits.
func NewRequest(ctx context.Context, method string, address *url.URL, header Header) *Request {
	return &Request{Method: method, URL: address, Header: header, Pass: freePass{}, ctx: ctx}
}

// Context is done once the sender has gone.
func (r *Request) Context() context.Context { return r.ctx }

// Cookie returns a cookie's value, or "".
func (r *Request) Cookie(name string) string {
	for _, line := range r.Header.values("Cookie") {
		for pair := range strings.SplitSeq(line, ";") {
			if key, value, _ := strings.Cut(strings.TrimSpace(pair), "="); key == name {
				return strings.Trim(value, `"`)
			}
		}
	}
	return ""
}

// Header holds the fields of a request or an answer, as net/http's does.
type Header map[string][]string

// Get returns a field's first value, or "".
func (h Header) Get(name string) string {
	if values := h.values(name); len(values) > 0 {
		return values[0]
	}
	return ""
}

func (h Header) values(name string) []string {
	if values, found := h[name]; found {
		return values
	}
	for key, values := range h {
		if len(key) == len(name) && strings.EqualFold(key, name) {
			return values
		}
	}
	return nil
}

// Set replaces a field. Its name must be capitalised as in "Content-Type".
func (h Header) Set(name, value string) { h[name] = []string{value} }

// Writer takes an answer: its header, then its status unless that is 200, then its body.
type Writer interface {
	Header() Header
	WriteHeader(status int)
	Write([]byte) (int, error)
}
