package solve

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Options control a solve or a check. The zero value uses every core.
type Options struct {
	// Workers is the number of threads, or 0 for one on each core.
	Workers int
	// Progress, if set, is called about ten times a second, and at the end, with the
	// positions done and their total. It runs on the caller's goroutine.
	Progress func(done, total int64)
}

// A crew hands out numbered jobs to its workers in order.
type crew struct {
	jobs      int64
	taken     atomic.Int64
	finished  atomic.Int64
	positions atomic.Int64
	sleepers  atomic.Int32
	wake      sync.Cond
}

// work runs a job for each number below jobs. Each worker gets its own function
// from newWorker, which does a job and returns the positions in it.
func work(ctx context.Context, o Options, jobs, total int, newWorker func(*crew) func(job int) int) error {
	c := &crew{jobs: int64(jobs), wake: sync.Cond{L: new(sync.Mutex)}}
	var workers sync.WaitGroup
	for range o.workers() {
		workers.Go(func() { c.serve(ctx, newWorker(c)) })
	}
	done := make(chan struct{})
	go func() {
		workers.Wait()
		close(done)
	}()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for working := true; working; {
		select {
		case <-done:
			working = false
		case <-ticker.C:
		}
		if o.Progress != nil {
			o.Progress(c.positions.Load(), int64(total))
		}
	}
	return ctx.Err()
}

func (c *crew) serve(ctx context.Context, do func(job int) int) {
	for ctx.Err() == nil {
		job := c.taken.Add(1) - 1
		if job >= c.jobs {
			return
		}
		c.positions.Add(int64(do(int(job))))
		c.finished.Add(1)
		if c.sleepers.Load() > 0 {
			c.wake.L.Lock()
			c.wake.Broadcast()
			c.wake.L.Unlock()
		}
	}
}

// await returns once a number of jobs have finished, and meanwhile does chores for
// as long as there are any. Jobs are taken in order and always finish, so a job may
// wait for those before it.
func (c *crew) await(jobs int64, chore func(finished int64) bool) {
	if c.finished.Load() >= jobs {
		return
	}
	// Most waits are shorter than it takes to put a thread to sleep and wake it.
	const spin = 300 * time.Microsecond
	for idle := time.Now(); time.Since(idle) < spin; {
		finished := c.finished.Load()
		if finished >= jobs {
			return
		}
		if chore(finished) {
			idle = time.Now()
		}
	}
	c.wake.L.Lock()
	defer c.wake.L.Unlock()
	c.sleepers.Add(1)
	for c.finished.Load() < jobs {
		c.wake.Wait()
	}
	c.sleepers.Add(-1)
}
