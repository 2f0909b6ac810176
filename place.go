package puluc

import "math/bits"

// A place is where beads can be: a row, by its number, or one of the two bases.
type place uint8

const (
	southBase place = 0
	northBase place = MaxRows + 1
)

func baseOf(s Side) place { return place(s) * northBase }

// placeOf returns the place that a row number, or Base, means to a side.
func placeOf(s Side, row int) place {
	if row == Base {
		return baseOf(s)
	}
	return place(row)
}

// row returns the row's number, or Base.
func (at place) row() int {
	if at == northBase {
		return Base
	}
	return int(at)
}

// A placeSet has one bit for each place. Taking a place modulo 32 changes nothing, but
// spares the compiler a check.
type placeSet uint32

func (s placeSet) has(at place) bool         { return s&(1<<(at%32)) != 0 }
func (s placeSet) with(at place) placeSet    { return s | 1<<(at%32) }
func (s placeSet) without(at place) placeSet { return s &^ (1 << (at % 32)) }

// nearest returns the place nearest a side's end of the board. The set must not be
// empty.
func (s placeSet) nearest(side Side) place {
	if side == South {
		return place(bits.TrailingZeros32(uint32(s)))
	}
	return place(bits.Len32(uint32(s)) - 1)
}
