package server

import (
	"net"
	"net/netip"
	"strconv"
)

// nextPorts are tried in order, so that the address, by which a browser keeps its
// settings, is the same each time.
const nextPorts = 10

// ListenNear listens on a port, or if that is busy on one of the next few, or on any.
func ListenNear(address netip.Addr, port int) (net.Listener, error) {
	for next := range nextPorts {
		if listener, err := net.Listen("tcp", net.JoinHostPort(address.String(), strconv.Itoa(port+next))); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", net.JoinHostPort(address.String(), "0"))
}
