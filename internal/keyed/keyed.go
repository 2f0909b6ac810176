// Package keyed has a mutex for each key.
package keyed

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// Mutex keeps a key's mutex only while it is wanted. The zero value is ready for use.
type Mutex struct {
	mu    sync.Mutex
	locks map[string]*countedMutex
}

type countedMutex struct {
	*semaphore.Weighted // served in order, unlike sync.Mutex
	users               int
}

// Lock waits until no one else holds the key.
func (k *Mutex) Lock(key string) (unlock func()) {
	k.mu.Lock()
	m := k.locks[key]
	if m == nil {
		if k.locks == nil {
			k.locks = map[string]*countedMutex{}
		}
		m = &countedMutex{Weighted: semaphore.NewWeighted(1)}
		k.locks[key] = m
	}
	m.users++
	k.mu.Unlock()

	_ = m.Acquire(context.Background(), 1) // it fails only when the context is done
	return func() {
		m.Release(1)
		k.mu.Lock()
		defer k.mu.Unlock()
		if m.users--; m.users == 0 {
			delete(k.locks, key)
		}
	}
}
