package modeltest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing/synctest"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/server"
	"github.com/puluc-game/puluc/internal/store"
)

// site is a server with no network, on a store that outlasts it.
type site struct {
	store     *disk
	evaluator *eval.Evaluator
	host      *host.Host
	server    *server.Server
}

func newSite(e *eval.Evaluator) *site {
	s := &site{store: &disk{Store: store.NewMemory()}, evaluator: e}
	s.start()
	return s
}

func (s *site) start() {
	s.store.down = false
	log := slog.New(slog.DiscardHandler)
	options := host.Options{AbandonAfter: abandonAfter, ExpireAfter: expireAfter, Log: log}
	s.host = host.New(s.store, host.SystemClock, s.evaluator, options)
	s.server = server.New(s.host, class.New(s.host, s.store), s.evaluator, server.Options{Log: log})
	synctest.Wait()
}

func (s *site) stop() { s.host.Close() }

// RoundTrip answers a request, and lets the bots answer that.
func (s *site) RoundTrip(r *http.Request) (*http.Response, error) {
	answer := httptest.NewRecorder()
	r.RemoteAddr = "192.0.2.1:1"
	s.server.ServeHTTP(answer, r)
	synctest.Wait()
	return answer.Result(), nil
}

// disk is a store that can be set to go down in the middle of a request.
type disk struct {
	store.Store
	mu         sync.Mutex
	writesLeft int // before it goes down; 0 for never
	down       bool
}

func (d *disk) write(write func() error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.down = d.down || d.writesLeft == 1
	d.writesLeft = max(0, d.writesLeft-1)
	if d.down {
		return store.ErrClosed
	}
	return write()
}

func (d *disk) Create(g host.NewGame, c host.Change) error {
	return d.write(func() error { return d.Store.Create(g, c) })
}

func (d *disk) Append(c host.Change) error {
	return d.write(func() error { return d.Store.Append(c) })
}

func (d *disk) Erase(game string, status host.Status, notice string) error {
	return d.write(func() error { return d.Store.Erase(game, status, notice) })
}
