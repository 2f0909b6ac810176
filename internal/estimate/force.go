package estimate

import (
	"math/bits"

	"github.com/puluc-game/puluc"
)

// margin is the bit of row 0 in a set of places, which leaves room to look two
// throws past either end of the board.
const margin = twoThrows

// force is where one side can move from, as sets of places by the way they move.
// South's base is row 0, and North's is one past the last row.
type force struct {
	north, south uint64
	// A lone bead that can wrap also threatens from a board's length behind itself.
	northWrapped, southWrapped uint64
}

func (f *force) add(row int, heading puluc.Side) {
	if heading == puluc.North {
		f.north |= 1 << (margin + row)
	} else {
		f.south |= 1 << (margin + row)
	}
}

func (f *force) addWrapped(row, rows int, heading puluc.Side) {
	if heading == puluc.North {
		f.northWrapped |= 1 << (margin + row) >> rows
	} else {
		f.southWrapped |= 1 << (margin + row) << rows
	}
}

// aimedAt returns how far from a row the places are that move toward it.
func (f *force) aimedAt(row int) distances {
	below := bits.Reverse16(uint16((f.north|f.northWrapped)>>row)) >> (16 - twoThrows)
	above := uint16((f.south | f.southWrapped) >> (margin + row + 1))
	return distances(below|above) & inTwo
}

// around returns the places that move toward something on a row, from behind it and
// from in front. Bit d-1 is set for one that is d rows away.
func (f *force) around(row int, heading puluc.Side) (behind, ahead uint64) {
	below, above := bits.Reverse64(f.north<<(64-margin-row)), f.south>>(margin+row+1)
	if heading == puluc.North {
		return below, above
	}
	return above, below
}
