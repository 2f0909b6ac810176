package eval

import (
	"context"
	"sync"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

// maxOpen bounds the tables held at once, however many rule sets are asked about.
const maxOpen = 8

// shelf holds the open tables, and sees to the solving of missing ones.
type shelf struct {
	cache  solve.Cache
	policy Policy
	get    func(context.Context, puluc.Rules, solve.Options) (*solve.Table, error) // the cache's, but for tests

	open    context.Context // ends on close
	stop    context.CancelFunc
	solving chan struct{} // held by the one solve that runs
	running sync.WaitGroup

	mu    sync.RWMutex
	slots map[family]slot
	jobs  map[puluc.Rules]*job // waiting, running or lately failed
	clock int64                // counts the tables shelved
}

func newShelf(cache solve.Cache, policy Policy) *shelf {
	s := &shelf{cache: cache, policy: policy, get: cache.Get, solving: make(chan struct{}, 1), slots: map[family]slot{}, jobs: map[puluc.Rules]*job{}}
	s.open, s.stop = context.WithCancel(context.Background())
	return s
}

func (s *shelf) slot(rules puluc.Rules) slot {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.slots[familyOf(rules)]
}

func (s *shelf) update(f family, change func(*slot)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	slot := s.slots[f]
	change(&slot)
	s.slots[f] = slot
}

// borrow returns the best table for a game, to be given back, or nil. The first
// question about a game prepares it. A nil shelf has no tables.
func (s *shelf) borrow(rules puluc.Rules) *loan {
	if s == nil {
		return nil
	}
	s.mu.RLock()
	slot := s.slots[familyOf(rules)]
	if !slot.covers(rules) && slot.asked&beadBit(rules) == 0 {
		s.mu.RUnlock()
		s.prepare(rules)
		s.mu.RLock()
		slot = s.slots[familyOf(rules)]
	}
	slot.table.lend(s.clock)
	s.mu.RUnlock()
	if slot.found && slot.table == nil {
		return s.fetch(slot.largest)
	}
	return slot.table
}

// look searches the cache for a better table, and reports whether the shelf now
// covers the game.
func (s *shelf) look(rules puluc.Rules) bool {
	if s.slot(rules).covers(rules) {
		return true
	}
	s.fetch(rules).giveBack()
	s.update(familyOf(rules), func(slot *slot) { slot.looked |= beadBit(rules) })
	return s.slot(rules).covers(rules)
}

// fetch shelves the cache's best table for a game, and borrows it. With none it
// returns nil.
func (s *shelf) fetch(rules puluc.Rules) *loan {
	table, err := s.cache.Open(rules)
	if err == nil {
		return s.shelve(table)
	}
	s.update(familyOf(rules), func(slot *slot) {
		if slot.found && slot.table == nil {
			*slot = slot.forgotten()
		}
	})
	return nil
}

// shelve takes a table over, keeps it unless as large a one is open, and borrows
// whichever is kept. A closed shelf keeps none.
func (s *shelf) shelve(table *solve.Table) (kept *loan) {
	fresh := &loan{Table: table}
	fresh.lend(0)
	s.update(familyOf(table.Rules()), func(slot *slot) {
		if slot.table.beads() >= fresh.beads() || s.open.Err() != nil {
			fresh.giveBack()
		} else {
			if slot.table == nil {
				s.makeRoom()
			}
			*slot = slot.holding(fresh)
			s.clock++
		}
		kept = slot.table
		kept.lend(s.clock)
	})
	return kept
}

// makeRoom shuts the table that has gone unused for longest, if the shelf is full.
// The caller holds the lock.
func (s *shelf) makeRoom() {
	var (
		held   int
		oldest *loan
	)
	for _, slot := range s.slots {
		if slot.table != nil {
			if held++; oldest == nil || slot.table.lastUsed.Load() < oldest.lastUsed.Load() {
				oldest = slot.table
			}
		}
	}
	if held >= maxOpen {
		f := familyOf(oldest.Rules())
		s.slots[f] = s.slots[f].shut()
	}
}

// replace drops a damaged table, which has reported itself, and has it solved again
// along with any that the game in hand now lacks. For a settled game it waits.
func (s *shelf) replace(ctx context.Context, damaged *loan, solvedFor, rules puluc.Rules) error {
	s.update(familyOf(rules), func(slot *slot) {
		if slot.table == damaged {
			*slot = slot.forgotten()
		}
	})
	for _, needed := range []puluc.Rules{solvedFor, rules} {
		if job := s.prepare(needed); job != nil && s.slot(rules).settled {
			// A failed solve has been reported, and leaves the question to search.
			_ = job.wait(ctx, nil)
		}
	}
	return ctx.Err()
}

func (s *shelf) close() {
	s.mu.Lock()
	s.stop()
	for f, slot := range s.slots {
		s.slots[f] = slot.forgotten()
	}
	s.mu.Unlock()
	s.running.Wait()
}
