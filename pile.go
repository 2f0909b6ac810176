package puluc

// A pile counts the beads in one place: South's in the low four bits and North's
// in the high four, so that piles merge by addition.
type pile uint8

var sideBits = [2]pile{South: 0x0f, North: 0xf0}

func pileOf(beads [2]int) pile {
	return pile(beads[South])*single(South) + pile(beads[North])*single(North)
}

func single(s Side) pile        { return pile(1<<4 | 1).only(s) }
func (c pile) count(s Side) int { return int(c >> (4 * (s & 1)) & 15) }
func (c pile) only(s Side) pile { return c & sideBits[s&1] }

// exceeds returns 1 if c is the greater number, as a stack is than the bead on its
// top, and otherwise 0. It saves a branch that random play would mispredict.
func (c pile) exceeds(other pile) uint64 { return (uint64(other) - uint64(c)) >> 63 }

// ifBase is a mask that keeps a pile if the place is Base, and otherwise empties
// it. It saves a branch that random play would mispredict.
func ifBase(place int) pile { return pile((place - 1) >> 8) }
