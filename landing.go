package puluc

// A route is the way in which a move ends.
type route uint8

const (
	direct   route = iota // on the row that the throw reaches
	claiming              // a stack enters its base
	ranOff                // a lone bead runs off the far end, into its own base
	wrapped               // a lone bead runs off the far end, and comes round
	overshot              // a stack would pass its base, which is not allowed
	passed                // nothing moves
)

// heading is the end toward which a side's lone bead or stack moves: away from its
// base by rule 3, and back to it by rule 6.
func (r Rules) heading(top Side, stack bool) Side {
	if stack && r.Carry() == CarryHome {
		return top
	}
	return top.Other()
}

// step is the change in row number of one step toward a side's end.
func step(toward Side) int { return 2*int(toward) - 1 }

// along numbers a place along the board, on which the bases lie one step beyond the
// first and last rows.
func (r Rules) along(at place) int { return min(int(at), r.Rows()+1) }

func (r Rules) onBoard(row int) bool { return row >= 1 && row <= r.Rows() }

// offBoard says what becomes of a side's bead or stack whose throw ends beyond the
// rows.
func (r Rules) offBoard(side Side, stack bool, reached int) (place, route) {
	switch heading := r.heading(side, stack); {
	case stack && r.Exact() && reached != r.along(baseOf(heading)):
		return baseOf(side), overshot // Rule 6: a stack needs the exact throw.
	case stack:
		return baseOf(side), claiming
	case r.End() == EndWrap:
		return place(reached - r.Rows()*step(heading)), wrapped
	default:
		return baseOf(side), ranOff // Rule 3: a lone bead returns to its base.
	}
}

// across turns a row number into a distance from a side's base, and back.
func (r Rules) across(side Side, n int) int {
	if side == North && n != Base {
		return r.Rows() + 1 - n
	}
	return n
}
