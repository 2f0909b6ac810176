package eval

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

const (
	retryAfter       = time.Minute // a failed solve
	progressInterval = 50 * time.Millisecond
)

// job is the solving of one table, in the background.
type job struct {
	done, total atomic.Int64
	finished    chan struct{}
	// These are set under the shelf's lock, before finished is closed.
	err      error
	failedAt time.Time
}

func (j *job) failedLately() bool { return j.err != nil && time.Since(j.failedAt) < retryAfter }

func (j *job) wait(ctx context.Context, progress func(done, total int64)) error {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	for {
		select {
		case <-j.finished:
			return j.err
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
			if total := j.total.Load(); progress != nil && total > 0 {
				progress(j.done.Load(), total)
			}
		}
	}
}

func (s *shelf) status(rules puluc.Rules) Status {
	if slot := s.slot(rules); slot.covers(rules) || slot.looked&beadBit(rules) == 0 && s.look(rules) {
		return Solved
	}
	target, ok := s.policy.target(rules)
	s.mu.RLock()
	defer s.mu.RUnlock()
	if job := s.jobs[target]; !ok || s.open.Err() != nil || job != nil && job.failedLately() {
		return Estimated
	}
	return Pending
}

// prepare returns the job that is to cover a game, starting it if need be. There is
// none if the game is covered already, or never will be.
func (s *shelf) prepare(rules puluc.Rules) (due *job) {
	if s.look(rules) {
		return nil
	}
	target, ok := s.policy.target(rules)
	s.update(familyOf(rules), func(slot *slot) {
		slot.asked |= beadBit(rules)
		if !ok || slot.covers(rules) || s.open.Err() != nil {
			return
		}
		if due = s.jobs[target]; due == nil || due.err != nil && !due.failedLately() {
			due = &job{finished: make(chan struct{})}
			s.jobs[target] = due
			s.running.Go(func() { s.run(due, target) })
		}
	})
	return due
}

func (s *shelf) settle(ctx context.Context, rules puluc.Rules, progress func(done, total int64)) error {
	if job := s.prepare(rules); job != nil {
		if err := job.wait(ctx, progress); err != nil {
			return err
		}
	}
	if !s.slot(rules).settled {
		s.update(familyOf(rules), func(slot *slot) { slot.settled = true })
	}
	return ctx.Err()
}

func (s *shelf) run(j *job, rules puluc.Rules) {
	defer close(j.finished)
	err := s.solve(j, rules)
	if err != nil && s.open.Err() == nil {
		if err = fmt.Errorf("solving %s: %w", rules, err); s.cache.Report != nil {
			s.cache.Report(err)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		delete(s.jobs, rules)
		return
	}
	j.err, j.failedAt = err, time.Now()
}

func (s *shelf) solve(j *job, rules puluc.Rules) error {
	turn := []chan struct{}{s.solving}
	if err := enter(s.open, turn); err != nil {
		return err
	}
	defer leave(turn)
	if s.slot(rules).covers(rules) {
		return nil
	}
	table, err := s.get(s.open, rules, solve.Options{Progress: func(done, total int64) {
		j.done.Store(done)
		j.total.Store(total)
	}})
	if err == nil {
		s.shelve(table).giveBack()
	}
	return err
}
