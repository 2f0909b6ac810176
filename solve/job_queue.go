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

// A jobQueue hands out numbered jobs to its workers in order.
type jobQueue struct {
	jobs      int64
	taken     atomic.Int64
	finished  atomic.Int64
	positions atomic.Int64
	sleepers  atomic.Int32
	wake      sync.Cond
}

// work runs a job for each number below jobs. Each worker gets its own function
// from newWorker, which does a job and returns the positions in it.
func work(ctx context.Context, o Options, jobs, total int, newWorker func(*jobQueue) func(job int) int) error {
	q := &jobQueue{jobs: int64(jobs), wake: sync.Cond{L: new(sync.Mutex)}}
	var workers sync.WaitGroup
	for range o.workers() {
		workers.Go(func() { q.serve(ctx, newWorker(q)) })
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
			o.Progress(q.positions.Load(), int64(total))
		}
	}
	return ctx.Err()
}

func (q *jobQueue) serve(ctx context.Context, do func(job int) int) {
	for ctx.Err() == nil {
		job := q.taken.Add(1) - 1
		if job >= q.jobs {
			return
		}
		q.positions.Add(int64(do(int(job))))
		q.finished.Add(1)
		if q.sleepers.Load() > 0 {
			q.wake.L.Lock()
			q.wake.Broadcast()
			q.wake.L.Unlock()
		}
	}
}

// await returns once a number of jobs have finished, and meanwhile does idle work for
// as long as there is any. Jobs are taken in order and always finish, so a job may
// wait for those before it.
func (q *jobQueue) await(jobs int64, idleWork func(finished int64) bool) {
	if q.finished.Load() >= jobs {
		return
	}
	// Most waits are shorter than it takes to put a thread to sleep and wake it.
	const spin = 300 * time.Microsecond
	for idle := time.Now(); time.Since(idle) < spin; {
		finished := q.finished.Load()
		if finished >= jobs {
			return
		}
		if idleWork(finished) {
			idle = time.Now()
		}
	}
	q.wake.L.Lock()
	defer q.wake.L.Unlock()
	q.sleepers.Add(1)
	for q.finished.Load() < jobs {
		q.wake.Wait()
	}
	q.sleepers.Add(-1)
}
