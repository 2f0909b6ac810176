package solve

import (
	"iter"
	"math/bits"
)

// A shape is what blocks with the same arrangements of free beads have in common.
type shape struct {
	cells int    // rows without a stack
	free  [2]int // the most beads that can stand on them, ours and theirs
}

// An arrangement is the sets of cells on which our and their lone beads stand.
type arrangement [2]uint32

func (a arrangement) mirror(cells int) arrangement {
	return arrangement{reversed(a[them], cells), reversed(a[us], cells)}
}

func (s shape) mirror() shape { return shape{s.cells, [2]int{s.free[them], s.free[us]}} }

// without returns the shape with one bead fewer for a side.
func (s shape) without(side int) shape {
	s.free[side]--
	return s
}

// fewerThan[n][k] is the number of ways to pick fewer than k things from n.
var fewerThan = func() (table [32][32]int) {
	for n := range table {
		for k := 1; k < len(table[n]); k++ {
			table[n][k] = table[n][k-1] + choose[n][k-1]
		}
	}
	return table
}()

// runLength counts the arrangements that share one placing of some of our beads.
func (s shape) runLength(ours int) int { return fewerThan[(s.cells-ours)&31][(s.free[them]+1)&31] }

// below counts the arrangements with fewer of our beads on the board than ours.
func (s shape) below(ours int) (count int) {
	for i := range min(ours, s.cells+1) {
		count += choose[s.cells&31][i&31] * s.runLength(i)
	}
	return count
}

// size counts the arrangements.
func (s shape) size() int { return s.below(s.free[us] + 1) }

// arrangements yields all of them in the order of rank: by the number of our
// beads, then their cells, then the same for theirs. The solver relies on three
// things about this order. Entering or advancing a bead of ours leads to a later
// arrangement. Those of a shape with fewer of our beads are a prefix. And taking a
// cell out of those that agree on it leaves them in order.
func (s shape) arrangements() iter.Seq2[int, arrangement] {
	return func(yield func(int, arrangement) bool) {
		rank := 0
		for i := range min(s.free[us], s.cells) + 1 {
			for ours := range subsets(s.cells, i) {
				for j := range min(s.free[them], s.cells-i) + 1 {
					for theirs := range subsets(s.cells-i, j) {
						if !yield(rank, arrangement{ours, spread(theirs, ^ours)}) {
							return
						}
						rank++
					}
				}
			}
		}
	}
}

func (s shape) rank(a arrangement) int {
	ours, theirs := bits.OnesCount32(a[us]), bits.OnesCount32(a[them])
	return s.below(ours) + subsetRank(a[us], 0)*s.runLength(ours) +
		fewerThan[(s.cells-ours)&31][theirs&31] + subsetRank(a[them], a[us])
}
