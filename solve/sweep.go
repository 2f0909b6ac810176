package solve

import "github.com/puluc-game/puluc"

// A value is a chance in fixed point. Integers give the same table on every
// processor, and at this width sixteen of them still add up within 32 bits.
//
// Values stay strictly between 0 and certain, which leaves 0 to mean "no move".
type value = uint32

const (
	valueBits       = 27
	certain   value = 1<<valueBits - 1 // v ^ certain is the other side's chance
)

// A node is what one side knows of one position.
type node struct {
	exits [puluc.MaxThrow]value // by throw: the best move of a stack
	stay  value                 // the chance on arriving here, or on passing
}

// A phase is one throw in the cycle of turns. Its values are the chances of the
// side that throws, just after its move.
type phase struct {
	nodes  []node   // by step
	lines  []value  // see plan
	refs   []uint32 // the plan's, as offsets in lines
	movers int
	width  int
	before *phase // the throw whose moves lead to this one
	flip   value  // certain if that throw is the other side's, and otherwise 0
}

// odds are the chances of the throws, as weights and the reciprocal of their sum.
type odds struct {
	weights    [8]uint32 // by throw, padded to fill a vector
	reciprocal uint64    // times 2^32, rounded up
}

func newOdds(dice puluc.Dice) (o odds) {
	least := dice.Chance(puluc.MaxThrow)
	var sum uint64
	for _, throw := range dice.Throws() {
		o.weights[throw-1] = uint32(dice.Chance(throw) / least)
		sum += uint64(o.weights[throw-1])
	}
	o.reciprocal = (1<<32 + sum - 1) / sum
	return o
}
