package server

import (
	"cmp"
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/puluc-game/puluc/internal/api/reply"
)

const (
	maxBody    = 1 << 20 // a record to review; JSON has reply.MaxJSON
	maxHeaders = 32 << 10
	maxKey     = 255
)

// Limits bound what visitors can use. A field that is zero takes its default.
type Limits struct {
	Connections        int
	AddressConnections int
	// GamesPerMinute is how many games and classes one address can create, at once
	// and then in each minute.
	GamesPerMinute int
}

// DefaultLimits leave a wide margin for a class of 40 behind one address.
var DefaultLimits = Limits{Connections: 16_000, AddressConnections: 1000, GamesPerMinute: 300}

func (l Limits) orDefaults() Limits {
	return Limits{
		cmp.Or(l.Connections, DefaultLimits.Connections),
		cmp.Or(l.AddressConnections, DefaultLimits.AddressConnections),
		cmp.Or(l.GamesPerMinute, DefaultLimits.GamesPerMinute),
	}
}

func tooMany(w http.ResponseWriter, code string) error {
	w.Header().Set("Retry-After", "10")
	return reply.Problem{Status: http.StatusTooManyRequests, Code: code}
}

// tally counts what each key holds at once, up to a limit.
type tally struct {
	limit  int
	mu     sync.Mutex
	counts map[string]int
}

func newTally(limit int) *tally { return &tally{limit: limit, counts: map[string]int{}} }

func (t *tally) add(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts[key] >= t.limit {
		return false
	}
	t.counts[key]++
	return true
}

// keep counts once more for a key that has been admitted, whatever the limit.
func (t *tally) keep(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[key]++
}

func (t *tally) remove(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts[key]--; t.counts[key] == 0 {
		delete(t.counts, key)
	}
}

// allowance limits how often each key does something.
type allowance struct {
	perMinute int
	mu        sync.Mutex
	buckets   map[string]*rate.Limiter
	swept     time.Time
}

func newAllowance(perMinute int) *allowance {
	return &allowance{perMinute: perMinute, buckets: map[string]*rate.Limiter{}}
}

func (a *allowance) take(key string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if time.Since(a.swept) > time.Minute {
		a.swept = time.Now()
		maps.DeleteFunc(a.buckets, func(_ string, b *rate.Limiter) bool { return b.Tokens() >= float64(a.perMinute) })
	}
	if a.buckets[key] == nil {
		a.buckets[key] = rate.NewLimiter(rate.Limit(a.perMinute)/60, a.perMinute)
	}
	return a.buckets[key].Allow()
}

// allowCreation counts a request that may make a game or a class.
func (s *Server) allowCreation(w http.ResponseWriter, r *http.Request) error {
	if len(r.Header.Get("Idempotency-Key")) > maxKey {
		return reply.BadParameter("Idempotency-Key")
	}
	if !s.creations.take(s.clientAddress(r)) {
		return tooMany(w, "too_many_games")
	}
	return nil
}

// limitedListener closes, unread, the connections that are past a limit.
type limitedListener struct {
	net.Listener
	server         *Server
	all, byAddress *tally
	warning        rate.Sometimes
}

func (s *Server) limitConnections(l net.Listener) net.Listener {
	// An address has twice its limit here, so that it is first told why, by a 429.
	return &limitedListener{
		Listener: l, server: s, warning: rate.Sometimes{Interval: time.Minute},
		all: newTally(s.options.Connections), byAddress: newTally(2 * s.options.AddressConnections),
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
