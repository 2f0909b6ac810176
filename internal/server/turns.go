package server

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/plumbing/keyed"
)

// pool is a number of turns, or of bytes, that addresses share. An address waits for its own
// part before it joins the common line, so however much it asks, another waits behind no more
// than that part.
type pool struct {
	each keyed.Semaphore
	all  *semaphore.Weighted
}

func newPool(each, all int) *pool {
	return &pool{each: keyed.Semaphore{Size: each}, all: semaphore.NewWeighted(int64(all))}
}

// take waits for n, or for the whole of an address's part if that is less.
func (p *pool) take(ctx context.Context, client string, n int) (holding, error) {
	n = min(n, p.each.Size)
	release, err := p.each.AcquireN(ctx, client, n)
	if err != nil {
		return nil, context.Cause(ctx)
	}
	if p.all.Acquire(ctx, int64(n)) != nil {
		release()
		return nil, context.Cause(ctx)
	}
	// Go runs a goroutine that is woken ahead of those that are ready, so a flood that hands its
	// turns from one request to the next would keep the cores from everybody else's.
	runtime.Gosched()
	return p.held(release, n), nil
}

// takeSoon is like take, but gives up after turnWait. Nearly every request finds room at once,
// and is spared the timer.
func (p *pool) takeSoon(ctx context.Context, client string, n int) (holding, error) {
	n = min(n, p.each.Size)
	if release := p.each.TryAcquireN(client, n); release != nil {
		if p.all.TryAcquire(int64(n)) {
			return p.held(release, n), nil
		}
		release()
	}
	waiting, cancel := context.WithTimeoutCause(ctx, turnWait, errBusy)
	defer cancel()
	return p.take(waiting, client, n)
}

func (p *pool) held(releaseOwn func(), n int) holding {
	return func() {
		p.all.Release(int64(n))
		releaseOwn()
	}
}

// queue is where the requests of one cost wait: first for room for their answers, which they
// keep until the client has read them, and then for a turn to work.
type queue struct{ answers, turns *pool }

func newQueues() map[reply.Cost]queue {
	withTurns := func(each, all int) queue {
		return queue{answers: newPool(12*reply.MiB, 64*reply.MiB), turns: newPool(each, all)}
	}
	return map[reply.Cost]queue{
		// Most of such a turn is spent waiting for the disk, which takes many changes at once.
		reply.Play:       withTurns(128, 2048),
		reply.Quick:      withTurns(4, 256),
		reply.Long:       withTurns(1, 4),
		reply.LookUps:    withTurns(1, 2),
		reply.Search:     withTurns(1, 1),
		reply.LongSearch: withTurns(1, 1),
	}
}

func newUploads() *pool { return newPool(4*reply.MiB, 32*reply.MiB) }

func newChecks() *pool { return newPool(2, 256) }

// unreserved is the size of a body or an answer that waits for no room, so that play never does.
// It is about what a connection costs anyway, and those are limited.
const unreserved = 32 * reply.KiB
