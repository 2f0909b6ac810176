package host

import "sync"

// These bound what is remembered of a game: the entries, and the size of each.
const (
	maxMemos     = 8
	maxMemoBytes = 8 << 10
)

type memos struct {
	mu      sync.Mutex
	entries []memo
}

type memo struct {
	key   any
	value []byte
}

// Memo returns what describe gives for a key, and keeps it with this moment of the
// game, so that all who watch need only one description. describe must not call Memo.
func (g *Game) Memo(key any, describe func() []byte) []byte {
	m := g.memos
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, entry := range m.entries {
		if entry.key == key {
			return entry.value
		}
	}
	value := describe()
	if len(m.entries) < maxMemos && len(value) <= maxMemoBytes {
		m.entries = append(m.entries, memo{key, value})
	}
	return value
}
