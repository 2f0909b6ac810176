package estimate

import (
	"math/bits"

	"github.com/puluc-game/puluc"
)

// margin is the bit of row 0 in a set of places, which leaves room to look two
// throws past either end of the board.
const margin = twoThrows

// attackers are where one side can move from, as sets of places by the way they move.
// South's base is row 0, and North's is one past the last row.
type attackers struct {
	north, south uint64
	// A lone bead that can wrap also threatens from a board's length behind itself.
	northWrapped, southWrapped uint64
}

func (a *attackers) add(row int, heading puluc.Side) {
	if heading == puluc.North {
		a.north |= 1 << (margin + row)
	} else {
		a.south |= 1 << (margin + row)
	}
}

func (a *attackers) addWrapped(row, rows int, heading puluc.Side) {
	if heading == puluc.North {
		a.northWrapped |= 1 << (margin + row) >> rows
	} else {
		a.southWrapped |= 1 << (margin + row) << rows
	}
}

// aimedAt returns how far from a row the places are that move toward it.
func (a *attackers) aimedAt(row int) distances {
	below := bits.Reverse16(uint16((a.north|a.northWrapped)>>row)) >> (16 - twoThrows)
	above := uint16((a.south | a.southWrapped) >> (margin + row + 1))
	return distances(below|above) & inTwo
}

// around returns the places that move toward something on a row, from behind it and
// from in front. Bit d-1 is set for one that is d rows away.
func (a *attackers) around(row int, heading puluc.Side) (behind, ahead uint64) {
	below, above := bits.Reverse64(a.north<<(64-margin-row)), a.south>>(margin+row+1)
	if heading == puluc.North {
		return below, above
	}
	return above, below
}
