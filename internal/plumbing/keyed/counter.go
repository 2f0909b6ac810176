package keyed

import "sync"

// Counter counts what each key holds at once, up to a limit. It never waits.
type Counter struct {
	Limit int

	mu     sync.Mutex
	counts map[string]int
}

// TryAdd counts n more for a key, and reports whether there was room for them.
func (c *Counter) TryAdd(key string, n int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts[key]+n > c.Limit {
		return false
	}
	c.add(key, n)
	return true
}

// Add counts n more for a key whatever the limit, or fewer if n is negative.
func (c *Counter) Add(key string, n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(key, n)
}

func (c *Counter) add(key string, n int) {
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.counts[key] += n
	if c.counts[key] == 0 {
		delete(c.counts, key)
	}
}
