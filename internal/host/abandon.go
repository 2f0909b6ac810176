package host

import (
	"slices"
	"sync"
	"time"
)

const (
	// presentFactor is how much longer a player who is present may take than one who is away.
	presentFactor = 5
	// shortestOutage is how long the store must go without passing a check, because it
	// is down or the machine is asleep, for play to count as having been impossible.
	shortestOutage = 5 * time.Second
)

// uptime knows since when play has been possible without a break.
type uptime struct {
	mu             sync.Mutex
	began, checked time.Time
}

// since returns the end of the last outage, which is now if one is going on. If the
// store has just passed a check, it notes that.
func (u *uptime) since(now time.Time, passed bool) time.Time {
	u.mu.Lock()
	defer u.mu.Unlock()
	now = now.Round(0) // the monotonic clock stops while the machine sleeps
	if now.Sub(u.checked) > shortestOutage {
		u.began = now
	}
	if passed {
		u.checked = now
	}
	return u.began
}

func (h *Host) checkUptime() error {
	h.uptime.since(h.Now(), h.store.Check(h.running) == nil) // requests log the failures that they meet
	return nil
}

// returns keeps the players' returns that give the side to play more time. Its own
// counts once for each version, or it could stall for ever by coming and going.
type returns struct {
	version int
	own     time.Time
}

func (r *returns) latest(g *Game, returned [2]time.Time) time.Time {
	if own := returned[g.Turn]; r.version != g.Version() && own.After(g.Updated) {
		r.version, r.own = g.Version(), own
	}
	return latest(r.own, returned[g.Turn.Other()])
}

// TimeLeft returns how long the side to play has, in a game by link, before the
// opponent may end the game. Time when play was impossible does not count.
func (h *Host) TimeLeft(g *Game) time.Duration {
	now, wait := h.Now(), h.options.AbandonAfter
	began := latest(g.Updated, g.resumed, h.uptime.since(now, false))
	if g.Paused {
		began = now
	}
	patience := presentFactor
	if s := h.stewardOf(g); s != nil {
		patience = s.Patience()
	}
	deadline := began.Add(time.Duration(patience) * wait)
	if away := latest(began, g.seen[g.Turn]).Add(wait); !g.Present[g.Turn] && away.Before(deadline) {
		deadline = away
	}
	// A player who comes back may have been cut off by something that the host cannot
	// see, such as its proxy. The opponent then gets time to come back too, and be warned.
	return max(0, latest(deadline, g.returned.Add(wait)).Sub(now))
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
