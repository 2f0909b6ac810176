package host

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// lingerTicks is how long a player stays present after leaving, which bridges a
	// reload, or the gap between two waits for events.
	lingerTicks = 3
	// patience is how much longer a player who is present may take than one who is away.
	patience = 5
)

// sideSet holds a flag for each side.
type sideSet = [2]bool

// audience is what a room shows, and to whom. Its lock is never held for long.
type audience struct {
	showing  sync.Mutex
	shown    *Game // nil before the game is read, and once it is gone
	shownAt  time.Time
	watchers []*Watcher
	watching [2]time.Time // when each side last had a watcher on this host
	here     sideSet      // present on this host
	seen     [2]time.Time // when each side was last present anywhere
}

// Watcher follows a game. While it is open, its caller's seats show as present.
type Watcher struct {
	room    *room
	caller  Caller
	changed func()
}

// Watch follows a game until the watcher is closed. It calls changed, which must
// not block, whenever [Watcher.Game] has something new. A slow reader misses no
// event, since each game holds them all.
func (h *Host) Watch(ctx context.Context, id string, c Caller, changed func()) (*Watcher, error) {
	return inRoom(h, id, func(r *room) (*Watcher, error) {
		w := &Watcher{room: h.enter(r.id), caller: c, changed: changed}
		r.update(func() { r.watchers = append(r.watchers, w) })
		if _, err := r.read(ctx, h.store.Shared()); err != nil {
			w.Close()
			return nil, err
		}
		return w, nil
	})
}

// Game returns the game as it now stands, or nil if it has been erased.
func (w *Watcher) Game() *Game { return w.room.current() }

// Close stops watching.
func (w *Watcher) Close() {
	r := w.room
	r.update(func() {
		r.noteWatchers(time.Now())
		r.watchers = slices.DeleteFunc(r.watchers, func(other *Watcher) bool { return other == w })
	})
	r.host.leave(r)
}

func (r *room) current() *Game {
	r.showing.Lock()
	defer r.showing.Unlock()
	return r.shown
}

func (r *room) watched() bool {
	r.showing.Lock()
	defer r.showing.Unlock()
	return len(r.watchers) > 0
}

// show makes a stored game the one that everybody sees.
func (r *room) show(g *Game) {
	r.update(func() { r.shown, r.shownAt = g, time.Now() })
}

// update makes an edit, works out who is present, and wakes the watchers if they
// have something new to see.
func (r *room) update(edit func()) {
	r.showing.Lock()
	defer r.showing.Unlock()
	before := r.shown
	edit()
	present := r.findPresent()
	if r.shown == before && (before == nil || before.Present == present) {
		return
	}
	if r.shown != nil {
		if r.shown == before {
			r.shown = new(*before)
		}
		r.shown.Present, r.shown.memos = present, new(memos)
		r.shown.abandonAt = r.abandonTime(r.shown)
	}
	for _, w := range r.watchers {
		w.changed()
	}
}

func (r *room) noteWatchers(now time.Time) {
	if r.shown == nil {
		return
	}
	for _, w := range r.watchers {
		for _, side := range bothSides {
			if r.shown.holds(w.caller, side) {
				r.watching[side] = now
			}
		}
	}
}

func (r *room) findPresent() (present sideSet) {
	now := time.Now()
	r.noteWatchers(now)
	var here sideSet
	elsewhere := r.host.peers.present(r.id)
	for _, side := range bothSides {
		here[side] = r.shown != nil && now.Sub(r.watching[side]) < lingerTicks*r.host.options.tick
		present[side] = here[side] || elsewhere[side] || r.shown != nil && r.shown.Seats[side].Kind == Computer
		if present[side] {
			r.seen[side] = now
		}
	}
	if here != r.here {
		r.here = here
		r.host.peers.setHere(r.id, here)
	}
	return present
}

// abandonTime returns when the side to play will count as gone.
func (r *room) abandonTime(g *Game) time.Time {
	wait := r.host.options.AbandonAfter
	latest := g.Updated.Add(patience * wait)
	if away := later(g.Updated, r.seen[g.Turn]).Add(wait); !g.Present[g.Turn] && away.Before(latest) {
		return away
	}
	return latest
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
