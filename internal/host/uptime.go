package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	// shortestOutage is how long the store must go without passing a check, because it
	// is down or the machine is asleep, for play to count as having been impossible.
	shortestOutage = 5 * time.Second
	// uptimePeriod is how often a host stores that it has been up. What it had yet to store
	// when it stopped counts as part of the outage.
	uptimePeriod = time.Minute
)

// UptimeStore is a store that remembers when its hosts were up, as slow games need.
type UptimeStore interface {
	// Uptime returns a document whose revision is 0 until one has been put.
	Uptime(context.Context) (Document, error)
	// PutUptime is an [ErrConflict] unless the revision follows the one stored.
	PutUptime(Document) error
}

// uptime knows when play has been possible.
type uptime struct {
	mu             sync.Mutex
	began, checked time.Time // of this host's present run without a break
	stored         spans     // of every host, as last read
	// While it is closed, only the computer's own user can reach the host.
	closed bool
	opened time.Time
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

// present returns the run, up to now, in which every player could have reached this host.
func (u *uptime) present(now time.Time) span {
	began := u.since(now, false)
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.closed {
		began = now
	}
	return span{From: latest(began, u.opened).UnixMilli(), To: now.UnixMilli()}
}

// SetReachable says whether other devices can reach the host, as they can at first.
// Slow games wait while they cannot.
func (h *Host) SetReachable(reachable bool) {
	u := &h.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	u.closed = !reachable
	u.opened = h.Now()
}

// between returns for how long play has been possible since a time, up to at least [SlowMove].
func (u *uptime) between(from, now time.Time) (total time.Duration) {
	present := u.present(now)
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, s := range u.stored.with(present) {
		s.From = max(s.From, from.UnixMilli())
		total += max(0, s.length())
	}
	return total
}

func (u *uptime) remember(stored spans) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.stored = stored
}

func (h *Host) checkUptime() error {
	h.uptime.since(h.Now(), h.store.Check(h.running) == nil) // requests log the failures that they meet
	return nil
}

// shareUptime learns when any host has been up, and adds this one's present run.
func (h *Host) shareUptime(store UptimeStore) error {
	document, err := store.Uptime(h.running)
	if err != nil {
		return err
	}
	var stored spans
	if document.Revision > 0 {
		if err := json.Unmarshal([]byte(document.Data), &stored); err != nil {
			return fmt.Errorf("it cannot be read: %w", err)
		}
	}
	// Leaving short runs out bounds the document, however often a server fails.
	present := h.uptime.present(h.Now())
	if present.length() < uptimePeriod {
		h.uptime.remember(stored)
		return nil
	}
	stored = stored.with(present).last(SlowMove)
	h.uptime.remember(stored)
	data, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	err = store.PutUptime(Document{Revision: document.Revision + 1, Data: string(data)})
	if errors.Is(err, ErrConflict) {
		return nil // another host is up too
	}
	return err
}

// span is a stretch of time, in milliseconds since 1970. Its JSON is a stored format.
type span struct {
	From int64 `json:"from"`
	To   int64 `json:"to"`
}

func (s span) length() time.Duration { return time.Duration(s.To-s.From) * time.Millisecond }

// spans are in order, and do not overlap.
type spans []span

// with returns the spans and one more, joined to any that it overlaps.
func (s spans) with(added span) (joined spans) {
	all := append(slices.Clone(s), added)
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.From, b.From) })
	for _, next := range all {
		if last := len(joined) - 1; last >= 0 && next.From <= joined[last].To {
			joined[last].To = max(joined[last].To, next.To)
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}

// last returns the fewest of the latest spans that make up a duration, or else all.
func (s spans) last(wanted time.Duration) spans {
	first := len(s)
	for first > 0 && wanted > 0 {
		first--
		wanted -= s[first].length()
	}
	return s[first:]
}
