package server

import (
	"crypto/rand"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

const (
	deviceCookie = "puluc_device"
	deviceLength = 26                   // of rand.Text, at the least
	deviceLife   = 400 * 24 * time.Hour // the most that browsers allow
)

func (s *Server) caller(r *http.Request) host.Caller {
	c := host.Credentials{Device: deviceOf(r), Key: r.Header.Get("Idempotency-Key"), Address: s.clientAddress(r)}
	// Another scheme may be meant for a proxy that asks for a password.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.Token = strings.TrimSpace(token)
	}
	return s.host.Caller(c)
}

func deviceOf(r *http.Request) string {
	if cookie, err := r.Cookie(deviceCookie); err == nil && len(cookie.Value) >= deviceLength {
		return cookie.Value
	}
	return ""
}

// keepDevice gives a browser that loads a page its cookie, or renews it. The API
// sets none, so a program with a cookie jar can still play both sides.
func (s *Server) keepDevice(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet || !strings.Contains(r.Header.Get("Accept"), "text/html") || strings.HasPrefix(r.URL.Path, "/static/") {
		return
	}
	device := deviceOf(r)
	if device == "" {
		device = rand.Text()
	}
	// Lax, because the cookie must come with a link followed from a chat.
	http.SetCookie(w, &http.Cookie{
		Name: deviceCookie, Value: device, Path: "/", MaxAge: int(deviceLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: s.isPublicName(hostname(r.Host)) && s.options.PublicURL.Scheme == "https",
	})
}

// clientAddress returns what a request's limits are counted by.
func (s *Server) clientAddress(r *http.Request) string {
	address := parseAddress(r.RemoteAddr)
	if !s.trusts(address) {
		return addressKey(address)
	}
	// Each proxy appends whom it heard from. What lies before the last entry made by
	// a trusted one is the client's own say.
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !s.trusts(address) || !earlier.IsValid() {
			break
		}
		address = earlier
	}
	return addressKey(address)
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

// parseAddress reads an address with or without a port. It is invalid if it cannot.
func parseAddress(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(text)
	}
	return address.Unmap().WithZone("")
}

// addressKey counts an IPv6 network as one client, since each has a whole one.
func addressKey(address netip.Addr) string {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
