package puluc

// Move is one legal use of a throw, and says what it does. Moves come from a
// [Position] and can be played in that position. The zero value is no move.
type Move struct {
	// The fields are packed in one word so that a move stays in a register.
	bits uint64
}

// Each field of a move takes one byte, at these offsets in bits.
const (
	landingShift = 8 * iota
	fromShift
	throwShift
	movedShift  // the pile that moves
	landedShift // the pile that it lands on
	sideShift
	rowsShift     // with the next, the rules that it was made under
	switchesShift // see Position.stamp

	stampMask = ^uint64(1<<sideShift - 1)
	passFlag  = 1 << (fromShift + 7)
)

func (m Move) landing() landing { return landing(m.bits >> landingShift) }
func (m Move) moved() pile      { return pile(m.bits >> movedShift) }
func (m Move) landed() pile     { return pile(m.bits >> landedShift) }

// Side returns the side that moves.
func (m Move) Side() Side { return Side(m.bits >> sideShift & 1) }

// Throw returns the throw that the move uses.
func (m Move) Throw() int { return int(m.bits >> throwShift & 7) }

// From returns the row that the bead or stack leaves, or [Base]. A pass goes
// from Base to Base.
func (m Move) From() int { return int(m.bits >> fromShift & 31) }

// To returns the row landed on, or [Base] for a move that leaves the board.
func (m Move) To() int { return m.landing().row() }

// IsPass reports whether the throw is passed because nothing can use it.
func (m Move) IsPass() bool { return m.bits&passFlag != 0 }

// Entered reports whether a bead leaves the base.
func (m Move) Entered() bool { return m.From() == Base && m.To() != Base }

// Carried returns the number of prisoners in what moves: 0 for a lone bead.
func (m Move) Carried() int { return m.moved().count(m.Side().Other()) }

// Captured returns the number of the opponent's beads that the move lands on.
func (m Move) Captured() int { return m.landed().count(m.Side().Other()) }

// Rescued returns the number of the mover's own beads that were prisoners in the
// stack that it captures.
func (m Move) Rescued() int { return m.landed().count(m.Side()) }

// Claimed returns the number of prisoners that the move takes out of the game.
func (m Move) Claimed() int {
	if m.To() != Base {
		return 0
	}
	return m.Carried()
}

// RanOff reports whether a lone bead runs off the far end into its own base.
func (m Move) RanOff() bool { return m.landing()&ranOff != 0 }

// Wrapped reports whether a lone bead runs off the far end and comes round.
func (m Move) Wrapped() bool { return m.landing()&wrapped != 0 }
