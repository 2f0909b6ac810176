package host

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/puluc-game/puluc/internal/store"
)

// room is a game's place in memory.
type room struct {
	host *Host
	id   string

	users int       // guarded by the host's mutex
	used  time.Time // likewise

	// stale is set when the store may hold changes that the room lacks.
	stale      atomic.Bool
	refreshing atomic.Bool
	botAwake   atomic.Bool
	// doubtful counts down the ticks in which a write that failed may yet land.
	doubtful atomic.Int32

	// mu is held from deciding on a change until it is stored.
	mu    sync.Mutex
	state *state // nil when it must be read again from the start

	audience
}

// enter returns a game's room, which stays in memory until the caller leaves it.
func (h *Host) enter(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil {
		r = &room{host: h, id: id}
		r.seen = [2]time.Time{time.Now(), time.Now()}
		h.rooms[id] = r
	}
	r.users++
	return r
}

func (h *Host) leave(r *room) {
	empty := r.current() == nil
	h.mu.Lock()
	defer h.mu.Unlock()
	r.used = time.Now()
	if r.users--; r.users == 0 && empty && h.rooms[r.id] == r {
		delete(h.rooms, r.id)
	}
}

// existing returns a game's room if it has one.
func (h *Host) existing(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[id]
}

// inRoom checks an id, and calls work with its room.
func inRoom[T any](h *Host, id string, work func(*room) (T, error)) (result T, _ error) {
	id, ok := readID(id, gameIDLength)
	if !ok {
		return result, ErrNoGame
	}
	r := h.enter(id)
	defer h.leave(r)
	return work(r)
}

// Game returns a game, with every change that any host has acknowledged.
func (h *Host) Game(ctx context.Context, id string) (*Game, error) {
	return inRoom(h, id, func(r *room) (*Game, error) { return r.read(ctx, h.store.Shared()) })
}

// read returns the game. Unless fresh is set, it may lack a change made by another
// host whose notice is still on its way.
func (r *room) read(ctx context.Context, fresh bool) (*Game, error) {
	if g := r.current(); g != nil && !fresh && !r.stale.Load() && !r.refreshing.Load() {
		return g, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.catchUp(ctx, fresh); err != nil {
		return nil, err
	}
	return r.current(), nil
}

// catchUp reads the changes that the state lacks. The caller holds r.mu.
func (r *room) catchUp(ctx context.Context, fresh bool) error {
	r.refreshing.Store(true)
	defer r.refreshing.Store(false)
	if !r.stale.Swap(false) && !fresh && r.state != nil {
		return nil
	}
	s := r.state
	if s == nil {
		s = &state{Game: Game{ID: r.id}}
	}
	changes, err := r.host.store.Changes(ctx, r.id, s.Revision)
	switch {
	case errors.Is(err, store.ErrNotFound) && r.state != nil:
		// The game is gone, or the database has been put back to an earlier time.
		r.state = nil
		return r.catchUp(ctx, true)
	case errors.Is(err, store.ErrNotFound):
		r.show(nil)
		return ErrNoGame
	case err != nil:
		r.stale.Store(true)
		return &StorageError{err}
	case len(changes) == 0:
		return nil
	}
	for _, stored := range changes {
		if err := s.replay(stored); err != nil {
			r.forget()
			return err
		}
	}
	first := r.current() == nil
	r.state = s
	r.show(s.snapshot())
	if first {
		// The host that owed a bot's turn may have stopped before playing it.
		r.host.wakeBot(r, "")
	}
	return nil
}

// forget has the game read again from the start. The caller holds r.mu.
func (r *room) forget() {
	r.state = nil
	r.stale.Store(true)
}

// adopt puts a game that was just created in its room.
func (r *room) adopt(s *state) *Game {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state == nil {
		r.state = s
		r.show(s.snapshot())
	}
	return r.current()
}

// changeGame makes a change for a caller, and has any bot answer it.
func (h *Host) changeGame(ctx context.Context, id string, c Caller, decide func(*state) error) (*Game, error) {
	return inRoom(h, id, func(r *room) (*Game, error) {
		g, err := r.change(ctx, decide)
		if err == nil {
			h.wakeBot(r, c.address)
		}
		return g, err
	})
}

// change has decide add facts to the game, and stores them. It calls decide again
// whenever the game proves to have been out of date.
func (r *room) change(ctx context.Context, decide func(*state) error) (*Game, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for fresh := false; ; fresh = true {
		if err := r.catchUp(ctx, fresh); err != nil {
			return nil, err
		}
		s, before := r.state, r.current()
		s.now, s.abandonAt = now(), before.abandonAt
		err := decide(s)
		if len(s.pending) == 0 {
			// With nothing to store, no conflict can tell that the game had moved on.
			if r.host.store.Shared() && !fresh {
				continue
			}
			return before, err
		}
		if err == nil {
			err = r.save(before)
		}
		if err == nil {
			r.show(s.snapshot())
			return r.current(), nil
		}
		// The state holds facts that the store may not.
		r.forget()
		if !errors.Is(err, store.ErrConflict) {
			r.doubtful.Store(doubtTicks)
			return nil, err
		}
	}
}

func (r *room) save(before *Game) error {
	s := r.state
	if err := s.advance(); err != nil {
		return err
	}
	events, err := s.takePending()
	if err != nil {
		return err
	}
	c := store.Change{Game: r.id, Revision: s.Revision, Events: events, Notice: r.host.peers.changedNotice(r.id)}
	if status := s.status(); status != before.status() {
		c.Status = status
	}
	if devices := s.devices(); !slices.Equal(devices, before.devices()) {
		c.Devices = devices
	}
	if err := r.host.store.Append(c); err != nil {
		return &StorageError{err}
	}
	return nil
}

// outdate notes that the store has changed a game, and tells those who watch it.
func (h *Host) outdate(id string) {
	if r := h.existing(id); r != nil {
		r.stale.Store(true)
		r.refreshForWatchers()
	}
}

func (r *room) refreshForWatchers() {
	if r.watched() {
		r.host.spawn(func() {
			// A failure leaves the room stale, and upkeep tries again.
			_, _ = r.read(r.host.life, false)
		})
	}
}
