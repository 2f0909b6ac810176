package api

import (
	"net/http"
	"strings"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
)

const (
	// DeviceCookie holds the secret by which a browser keeps its seats.
	DeviceCookie = "puluc_device"
	deviceLength = 26 // of rand.Text, at the least
	// MaxKey is the length limit of an Idempotency-Key.
	MaxKey = 255
)

// Device returns the request's device, or "".
func Device(r *http.Request) string {
	if cookie, err := r.Cookie(DeviceCookie); err == nil && len(cookie.Value) >= deviceLength {
		return cookie.Value
	}
	return ""
}

func (a *API) caller(r *http.Request) host.Caller {
	c := host.Credentials{Device: Device(r), Key: r.Header.Get("Idempotency-Key"), Address: reply.Client(r), Local: a.options.Local}
	// Another scheme may be meant for a proxy that asks for a password.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.Token = strings.TrimSpace(token)
	}
	return a.host.Caller(c)
}

// allowCreation counts a request that may make a game or a class.
func (a *API) allowCreation(w http.ResponseWriter, r *http.Request) error {
	if len(r.Header.Get("Idempotency-Key")) > MaxKey {
		return reply.BadParameter("Idempotency-Key")
	}
	if a.options.MayCreate != nil && !a.options.MayCreate(reply.Client(r)) {
		return reply.TooMany(w, "too_many_games")
	}
	return nil
}
