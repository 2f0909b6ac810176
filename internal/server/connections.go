package server

import (
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/puluc-game/puluc/internal/plumbing/keyed"
)

// limitedListener closes, unread, the connections that are past a limit.
type limitedListener struct {
	net.Listener
	server         *Server
	all, byAddress *keyed.Counter
	warning        rate.Sometimes
}

func (s *Server) limitConnections(l net.Listener) net.Listener {
	// An address has twice its limit here, so that it is first told why, by a 429.
	return &limitedListener{
		Listener: l, server: s, warning: rate.Sometimes{Interval: time.Minute},
		all:       &keyed.Counter{Limit: s.options.Connections},
		byAddress: &keyed.Counter{Limit: 2 * s.options.AddressConnections},
	}
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		key := conn.RemoteAddr().String() // a trusted proxy's connections each count alone
		if address := parseAddress(key); !l.server.trusts(address) {
			key = addressKey(address)
		}
		if release := l.admit(key); release != nil {
			return &limitedConn{conn, release}, nil
		}
		l.warning.Do(func() { l.server.log.Warn("refusing connections past the limit", "client", key) })
		_ = conn.Close() // nothing was read or written
	}
}

func (l *limitedListener) admit(key string) (release func()) {
	if !l.byAddress.TryAdd(key, 1) {
		return nil
	}
	if !l.all.TryAdd("", 1) {
		l.byAddress.Add(key, -1)
		return nil
	}
	return sync.OnceFunc(func() {
		l.all.Add("", -1)
		l.byAddress.Add(key, -1)
	})
}

type limitedConn struct {
	net.Conn
	release func()
}

func (c *limitedConn) Close() error {
	c.release()
	return c.Conn.Close()
}

// CloseWrite lets net/http finish sending a refusal before it drops a request that
// it has not read.
func (c *limitedConn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
