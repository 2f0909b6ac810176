// Package host runs games for players who are elsewhere: it keeps their seats,
// throws the dice, plays the bots and stores each step before anyone hears of it.
// It knows no HTTP.
//
// The database is the only truth. A game in memory is a copy that can be dropped
// at any time, and every change is stored on condition that the copy was current,
// so any number of hosts can share one database.
package host

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/store"
)

// The defaults of [Options].
const (
	DefaultAbandonAfter = 2 * time.Minute
	DefaultExpireAfter  = 7 * 24 * time.Hour
)

// Options configure a [Host]. Durations that are zero take their defaults.
type Options struct {
	// Local makes every game belong to whoever comes with a browser.
	Local bool
	// AbandonAfter is how long the side to play may be away before the opponent
	// can end the game. One who is present has five times as long.
	AbandonAfter time.Duration
	// ExpireAfter is the life of a game that never begins.
	ExpireAfter time.Duration
	Log         *slog.Logger
	// tick is the period of upkeep, which tests shorten. Other waits are counted in it.
	tick time.Duration
}

// Host runs the games of a store. It is safe for concurrent use.
type Host struct {
	store     *store.Store
	evaluator *eval.Evaluator
	options   Options
	log       *slog.Logger
	peers     *peers
	// thinking lets each visitor have one bot choosing a move at a time.
	thinking keyedMutex
	pairing  keyedMutex // by class

	life context.Context
	end  context.CancelFunc
	work sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*room
}

// New starts a host, which must be closed before its store and evaluator are.
func New(s *store.Store, e *eval.Evaluator, o Options) *Host {
	o.AbandonAfter = cmp.Or(o.AbandonAfter, DefaultAbandonAfter)
	o.ExpireAfter = cmp.Or(o.ExpireAfter, DefaultExpireAfter)
	o.tick = cmp.Or(o.tick, time.Second)
	h := &Host{store: s, evaluator: e, options: o, log: cmp.Or(o.Log, slog.Default()), rooms: map[string]*room{}}
	h.life, h.end = context.WithCancel(context.Background())
	h.peers = newPeers(h)
	h.spawn(func() { h.every(o.tick, h.tendRooms) })
	h.spawn(func() { h.every(min(o.ExpireAfter, expiryTicks*o.tick), h.expire) })
	if s.Shared() {
		h.spawn(h.peers.listen)
		h.spawn(h.peers.announce)
	}
	return h
}

// Close stops the bots and the upkeep. Turns that bots had yet to play are played
// when their games are next looked at.
func (h *Host) Close() {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.work.Wait()
}

// Local reports whether every game belongs to whoever comes with a browser.
func (h *Host) Local() bool { return h.options.Local }

// Check returns an error if games cannot be served.
func (h *Host) Check(ctx context.Context) error {
	if err := h.store.Check(ctx); err != nil {
		return &StorageError{err}
	}
	return nil
}

// spawn runs work in the background, unless the host is closing.
func (h *Host) spawn(work func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() == nil {
		h.work.Go(work)
	}
}

func (h *Host) every(period time.Duration, work func()) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		work()
		select {
		case <-h.life.Done():
			return
		case <-ticker.C:
		}
	}
}

// warn logs a failure of background work, which will be tried again.
func (h *Host) warn(message string, err error, args ...any) {
	if err != nil && h.life.Err() == nil {
		h.log.Warn(message, append(args, "error", err)...)
	}
}

// now returns the time as it will read back from the store.
func now() time.Time { return time.UnixMilli(time.Now().UnixMilli()) }
