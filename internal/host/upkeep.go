package host

import (
	"maps"
	"slices"
	"time"

	"github.com/puluc-game/puluc/internal/store"
)

const (
	idleTicks   = 20  // before an unused game leaves memory
	expiryTicks = 600 // between searches for games to erase
	// botTicks is how long the host that made a change has to answer it with the
	// bot's turn, before another does.
	botTicks    = 2
	doubtTicks  = 15
	expiryBatch = 500
	// classLife is how long a class that has no games is kept.
	classLife = 90 * 24 * time.Hour
)

// tendRooms mends whatever a failure has left undone, and lets presence lapse.
func (h *Host) tendRooms() {
	for _, r := range h.dropIdleRooms() {
		var since time.Duration
		r.update(func() { since = time.Since(r.shownAt) })
		if r.doubtful.Load() > 0 {
			r.doubtful.Add(-1)
			r.stale.Store(true)
		}
		if r.stale.Load() && !r.refreshing.Load() {
			r.refreshForWatchers()
		}
		if since > botTicks*h.options.tick {
			h.wakeBot(r, "")
		}
	}
}

// dropIdleRooms returns the rooms that remain.
func (h *Host) dropIdleRooms() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.rooms, func(_ string, r *room) bool {
		return r.users == 0 && time.Since(r.used) > idleTicks*h.options.tick
	})
	return slices.Collect(maps.Values(h.rooms))
}

// expire erases invitations never taken up, deletions that a crash left half done,
// and unused classes.
func (h *Host) expire() {
	deadline := time.Now().Add(-h.options.ExpireAfter)
	h.warn("expiring invitations", h.eraseOlder(store.Vacant, deadline))
	h.warn("expiring games never begun", h.eraseOlder(store.Waiting, deadline))
	h.warn("erasing deleted games", h.eraseOlder(store.Deleted, time.Now()))
	h.warn("expiring classes", h.store.EraseEmptyClasses(time.Now().Add(-classLife)))
}

func (h *Host) eraseOlder(status store.Status, than time.Time) error {
	for h.life.Err() == nil {
		ids, err := h.store.Older(h.life, status, than, expiryBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		for _, id := range ids {
			if err := h.erase(id, status); err != nil {
				return err
			}
		}
		h.log.Info("erased games", "status", status, "games", len(ids))
	}
	return nil
}
