package server

import (
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// concurrentLimit counts what each key holds at once, up to a limit.
type concurrentLimit struct {
	limit  int
	mu     sync.Mutex
	counts map[string]int
}

func newConcurrentLimit(limit int) *concurrentLimit {
	return &concurrentLimit{limit: limit, counts: map[string]int{}}
}

func (c *concurrentLimit) add(key string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts[key] >= c.limit {
		return false
	}
	c.counts[key]++
	return true
}

// keep counts once more for a key that has been admitted, whatever the limit.
func (c *concurrentLimit) keep(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.counts[key]++
}

func (c *concurrentLimit) remove(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts[key]--; c.counts[key] == 0 {
		delete(c.counts, key)
	}
}

// limitedListener closes, unread, the connections that are past a limit.
type limitedListener struct {
	net.Listener
	server         *Server
	all, byAddress *concurrentLimit
	warning        rate.Sometimes
}

func (s *Server) limitConnections(l net.Listener) net.Listener {
	// An address has twice its limit here, so that it is first told why, by a 429.
	return &limitedListener{
		Listener: l, server: s, warning: rate.Sometimes{Interval: time.Minute},
		all: newConcurrentLimit(s.options.Connections), byAddress: newConcurrentLimit(2 * s.options.AddressConnections),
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
	if !l.byAddress.add(key) {
		return nil
	}
	if !l.all.add("") {
		l.byAddress.remove(key)
		return nil
	}
	return sync.OnceFunc(func() {
		l.all.remove("")
		l.byAddress.remove(key)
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
