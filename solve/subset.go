package solve

import (
	"iter"
	"math/bits"
)

// choose[n][k] is the number of ways to pick k things from n.
var choose = func() (table [32][32]int) {
	for n := range table {
		table[n][0] = 1
		for k := 1; k <= n; k++ {
			table[n][k] = table[n-1][k-1] + table[n-1][k]
		}
	}
	return table
}()

// subsets yields the sets of k of the low n bits, in rising order.
func subsets(n, k int) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for set := uint32(1)<<k - 1; set < 1<<n && yield(set) && k > 0; {
			carried := set + set&-set
			set = carried | (set^carried)>>(2+bits.TrailingZeros32(set))
		}
	}
}

// subsetRank is a set's place among those of its size, in the order of subsets,
// once the bits of without are taken out of the numbering.
func subsetRank(set, without uint32) (rank int) {
	for k := 1; set != 0; k, set = k+1, set&(set-1) {
		rank += choose[countBelow(^without, bits.TrailingZeros32(set))&31][k&31]
	}
	return rank
}

// countBelow counts the members of a set that are lower than bit.
func countBelow(set uint32, bit int) int { return bits.OnesCount32(set & (1<<(bit&31) - 1)) }

// spread moves bit i of set to the ith lowest member of places.
func spread(set, places uint32) (result uint32) {
	for ; set != 0; set, places = set>>1, places&(places-1) {
		result |= places & -places & -(set & 1)
	}
	return result
}

// reversed turns the low n bits of a set end for end.
func reversed(set uint32, n int) uint32 { return bits.Reverse32(set) >> (32 - n) }

// members yields the bits of a set, lowest first.
func members(set uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := set; rest != 0 && yield(bits.TrailingZeros32(rest)); {
			rest &= rest - 1
		}
	}
}
