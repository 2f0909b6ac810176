package host

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// liveGame is a host's copy of a game that is in use.
type liveGame struct {
	host    *Host
	id      string
	address string // of whoever brought it into memory

	users      int       // guarded by the host's mutex
	used       time.Time // likewise
	idleEvents int       // likewise; what it adds to the host's

	// stale is set when the store may hold changes that the copy lacks.
	stale      atomic.Bool
	refreshing atomic.Bool
	botAwake   atomic.Bool
	// rereads counts down the rounds of upkeep in which a write that failed may yet land.
	rereads atomic.Int32

	// mu is held from deciding on a change until it is stored.
	mu    sync.Mutex
	state *state // nil when it must be read again from the start

	published
}

// acquire returns a game's copy, which stays in memory until the caller releases it.
func (h *Host) acquire(id, address string) *liveGame {
	h.mu.Lock()
	defer h.mu.Unlock()
	l := h.games[id]
	if l == nil {
		l = &liveGame{host: h, id: id, address: address}
		l.presence = h.peers.Track(id, h.Now(), h.options.AbandonAfter)
		h.games[id] = l
	}
	h.endIdle(l)
	l.users++
	return l
}

func (h *Host) release(l *liveGame) {
	h.mu.Lock()
	defer h.mu.Unlock()
	l.used = h.Now()
	l.users--
	if l.users == 0 {
		h.keepIdle(l)
	}
}

// unload takes a game out of memory unless it is in use, for work that goes through thousands.
func (h *Host) unload(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if l := h.games[id]; l != nil && l.users == 0 {
		h.drop(l)
	}
}

// inMemory returns a game's copy, or nil.
func (h *Host) inMemory(id string) *liveGame {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.games[id]
}

func (h *Host) liveGames() []*liveGame {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.games))
}

// withGame checks an id, and calls work with its game's copy.
func withGame[T any](ctx context.Context, h *Host, id string, work func(*liveGame) (T, error)) (result T, _ error) {
	id, ok := ReadID(id, gameIDLength)
	if !ok {
		return result, ErrNoGame
	}
	l := h.acquire(id, addressOf(ctx))
	defer h.release(l)
	return work(l)
}

// Game returns a game, with every change that any host has acknowledged.
func (h *Host) Game(ctx context.Context, id string) (*Game, error) {
	return withGame(ctx, h, id, func(l *liveGame) (*Game, error) { return l.read(ctx, h.shared) })
}

// read returns the game. Unless fresh is set, it may lack a change made by another
// host whose notice is still on its way.
func (l *liveGame) read(ctx context.Context, fresh bool) (*Game, error) {
	if g := l.current(); g != nil && !fresh && !l.stale.Load() && !l.refreshing.Load() {
		return g, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.catchUp(ctx, fresh); err != nil {
		return nil, err
	}
	return l.current(), nil
}

// catchUp reads the changes that the state lacks. The caller holds l.mu.
func (l *liveGame) catchUp(ctx context.Context, fresh bool) error {
	l.refreshing.Store(true)
	defer l.refreshing.Store(false)
	s := l.state
	if stale := l.stale.Swap(false); !stale && s != nil && (!fresh || s.Damaged) {
		return nil
	}
	if s == nil || s.Damaged {
		// A long game takes as long to read as a thousand actions do.
		release, err := l.host.reading.Acquire(ctx, addressOf(ctx))
		if err != nil {
			l.stale.Store(true)
			return err
		}
		defer release()
		s = &state{Game: Game{ID: l.id}}
	}
	changes, err := l.host.store.Changes(ctx, l.id, s.Revision)
	switch {
	case errors.Is(err, ErrNotFound) && s == l.state:
		// The game is gone, or the database has been put back to an earlier time.
		l.state = nil
		return l.catchUp(ctx, true)
	case errors.Is(err, ErrNotFound):
		l.state = nil
		l.publish(nil)
		return ErrNoGame
	case err != nil && !errors.Is(err, ErrMissingChange):
		l.stale.Store(true)
		return l.host.Stored(err)
	case err == nil && len(changes) == 0:
		return nil
	}
	for _, stored := range changes {
		if unreadable := s.replay(stored); unreadable != nil {
			err = unreadable
			break
		}
	}
	if err != nil {
		l.host.options.Log.Error("a game is damaged", "game", l.id, "revision", s.Revision+1, "error", err)
		s.markDamaged()
	}
	first := l.current() == nil
	l.state = s
	l.publish(s.snapshot())
	if first {
		// The host that owed a bot's turn may have stopped before playing it.
		l.host.wakeBot(l, addressOf(ctx))
	}
	return nil
}

// forget has the game read again from the start. The caller holds l.mu.
func (l *liveGame) forget() {
	l.state = nil
	l.stale.Store(true)
}

// adopt takes the state of a game that was just created.
func (l *liveGame) adopt(s *state) *Game {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.state == nil {
		l.state = s
		l.publish(s.snapshot())
	}
	return l.current()
}

// outdate notes that the store has changed a game, and tells those who watch it.
func (h *Host) outdate(id string) {
	if l := h.inMemory(id); l != nil {
		l.stale.Store(true)
		l.refreshForWatchers()
	}
}

func (l *liveGame) refreshForWatchers() {
	if l.watched() {
		l.host.Go(func() {
			// A failure leaves the copy stale, and upkeep tries again.
			_, _ = l.read(l.host.running, false)
		})
	}
}
