package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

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
