package search

import (
	"hash/maphash"
	"sync"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/estimate"
)

// memo remembers estimates, since throws in another order and each deeper pass meet
// the same positions: about two visits in three are repeats. It saves only time,
// never a visit, so what it holds from earlier searches cannot change an answer.
type memo [1 << 14]struct {
	position puluc.Position
	win      float64
}

var (
	memos    = sync.Pool{New: func() any { return new(memo) }}
	memoSeed = maphash.MakeSeed()
)

func (m *memo) win(p *puluc.Position) float64 {
	entry := &m[maphash.Comparable(memoSeed, *p)%uint64(len(m))]
	if entry.position != *p {
		entry.position, entry.win = *p, estimate.Win(p)
	}
	return entry.win
}
