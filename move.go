package puluc

// Move is one legal use of a throw, and says what it does. Moves come from a
// [Position] and can be played in that position. The zero value is no move.
type Move struct {
	// It is in two halves because the compiler keeps a struct in registers only if it
	// has at most four fields.
	lift
	landing
}

// A lift is what a side picks up to use a throw.
type lift struct {
	side  Side
	throw uint8
	from  place
	moved pile
}

// A landing is where the beads come down.
type landing struct {
	to     place
	route  route
	landed pile // what lay on that row
}

// Side returns the side that moves.
func (m Move) Side() Side { return m.side }

// Throw returns the throw that the move uses.
func (m Move) Throw() int { return int(m.throw) }

// From returns the row that the bead or stack leaves, or [Base]. A pass goes
// from Base to Base.
func (m Move) From() int { return m.from.row() }

// To returns the row landed on, or [Base] for a move that leaves the board.
func (m Move) To() int { return m.to.row() }

// IsPass reports whether the throw is passed because nothing can use it.
func (m Move) IsPass() bool { return m.route == passed }

// Entered reports whether a bead leaves the base.
func (m Move) Entered() bool { return m.From() == Base && m.To() != Base }

// Carried returns the number of prisoners in what moves: 0 for a lone bead.
func (m Move) Carried() int { return m.moved.count(m.Side().Other()) }

// Captured returns the number of the opponent's beads that the move lands on.
func (m Move) Captured() int { return m.landed.count(m.Side().Other()) }

// Rescued returns the number of the mover's own beads that were prisoners in the
// stack that it captures.
func (m Move) Rescued() int { return m.landed.count(m.Side()) }

// Claimed returns the number of prisoners that the move takes out of the game.
func (m Move) Claimed() int {
	if m.route != claiming {
		return 0
	}
	return m.Carried()
}

// RanOff reports whether a lone bead runs off the far end into its own base.
func (m Move) RanOff() bool { return m.route == ranOff }

// Wrapped reports whether a lone bead runs off the far end and comes round.
func (m Move) Wrapped() bool { return m.route == wrapped }
