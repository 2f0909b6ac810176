package api

import (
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
func Device(r *reply.Request) string {
	if secret := r.Cookie(DeviceCookie); len(secret) >= deviceLength {
		return secret
	}
	return ""
}

func token(r *reply.Request) string {
	// Another scheme may be meant for a proxy that asks for a password.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

func (a *API) caller(r *reply.Request) host.Caller {
	return a.host.Caller(host.Credentials{
		Token: token(r), Device: Device(r), Key: r.Header.Get("Idempotency-Key"),
		Address: r.Client, Local: a.options.Local,
	})
}

// holder lets in a sender who could hold a seat. The host finds whether they do.
func holder(r *reply.Request) error {
	return host.ErrNoToken.If(token(r) == "" && Device(r) == "")
}

// device lets in a browser, or a program that sends a cookie as one does.
func device(r *reply.Request) error { return host.ErrNoToken.If(Device(r) == "") }
