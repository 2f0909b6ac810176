package reply

import (
	"context"
	"net/http"
)

type clientKey struct{}

// WithClient notes whom a request's limits are counted by.
func WithClient(r *http.Request, address string) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), clientKey{}, address))
}

// Client returns what [WithClient] noted, or "".
func Client(r *http.Request) string {
	address, _ := r.Context().Value(clientKey{}).(string)
	return address
}

// TooMany is the problem with a client who is past a limit.
func TooMany(w http.ResponseWriter, code string) Problem {
	w.Header().Set("Retry-After", "10")
	return Problem{Status: http.StatusTooManyRequests, Code: code}
}
