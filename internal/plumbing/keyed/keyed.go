// Package keyed has a mutex, or a semaphore, for each key.
package keyed

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// Mutex lets one caller at a time hold a key. The zero value is ready for use.
type Mutex struct{ keys Semaphore }

// Lock waits until no one else holds the key.
func (k *Mutex) Lock(key string) (unlock func()) {
	unlock, _ = k.keys.Acquire(context.Background(), key) // it fails only when the context is done
	return unlock
}

// Semaphore serves each key's callers in order, and remembers a key only while it is
// wanted.
type Semaphore struct {
	Size int // how many may hold a key at once, if more than one

	mu   sync.Mutex
	keys map[string]*counted
}

type counted struct {
	*semaphore.Weighted
	users int
}

// Acquire waits for room to hold a key. The only error is the context's.
func (k *Semaphore) Acquire(ctx context.Context, key string) (release func(), err error) {
	return k.AcquireN(ctx, key, 1)
}

// AcquireN is like [Semaphore.Acquire], but takes the room of n, which must be at most Size.
func (k *Semaphore) AcquireN(ctx context.Context, key string, n int) (release func(), err error) {
	s := k.want(key)
	if err := s.Acquire(ctx, int64(n)); err != nil {
		k.leave(key, s)
		return nil, err
	}
	return k.releaser(key, s, n), nil
}

// TryAcquireN is like [Semaphore.AcquireN], but returns nil where that would wait.
func (k *Semaphore) TryAcquireN(key string, n int) (release func()) {
	s := k.want(key)
	if !s.TryAcquire(int64(n)) {
		k.leave(key, s)
		return nil
	}
	return k.releaser(key, s, n)
}

func (k *Semaphore) releaser(key string, s *counted, n int) func() {
	return func() {
		s.Release(int64(n))
		k.leave(key, s)
	}
}

func (k *Semaphore) want(key string) *counted {
	k.mu.Lock()
	defer k.mu.Unlock()
	s := k.keys[key]
	if s == nil {
		if k.keys == nil {
			k.keys = map[string]*counted{}
		}
		s = &counted{Weighted: semaphore.NewWeighted(int64(max(k.Size, 1)))}
		k.keys[key] = s
	}
	s.users++
	return s
}

func (k *Semaphore) leave(key string, s *counted) {
	k.mu.Lock()
	defer k.mu.Unlock()
	s.users--
	if s.users == 0 {
		delete(k.keys, key)
	}
}
