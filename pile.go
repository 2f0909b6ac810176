package puluc

// A pile is the beads in one place. It is South's count plus 16 times North's, which
// fits a byte and lets piles be added and subtracted as numbers.
type pile uint8

const northBead pile = MaxBeads + 1

// beadsOf returns a pile of one side's beads.
func beadsOf(s Side, n int) pile {
	if s == South {
		return pile(n)
	}
	return pile(n) * northBead
}

func pileOf(beads [2]int) pile { return beadsOf(South, beads[South]) + beadsOf(North, beads[North]) }

func (c pile) count(s Side) int {
	if s == South {
		return int(c % northBead)
	}
	return int(c / northBead)
}

// swapped returns the pile with every bead in the other colour.
func (c pile) swapped() pile { return pileOf([2]int{c.count(North), c.count(South)}) }
