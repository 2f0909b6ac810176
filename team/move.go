package team

import (
	"strconv"

	"github.com/puluc-game/puluc"
)

// Move is one legal use of one throw, and says what it does. It is comparable, and comes
// from [Position.Moves] or [Position.ParseMove].
type Move struct {
	by, player               Player
	throw, from, to          int8
	captured, rescued        int8
	claimed, burnt           int8
	pass, sting, turn, round bool
}

// By returns the player whose turn it is.
func (m Move) By() Player { return m.by }

// Player returns the player whose runner moves. It differs from [Move.By] only in Boolik.
func (m Move) Player() Player { return m.player }

// Throw returns the throw that the move uses.
func (m Move) Throw() int { return int(m.throw) }

// IsPass reports whether there was no runner and no bead to move.
func (m Move) IsPass() bool { return m.pass }

// From returns the row that the runner leaves, or [puluc.Base] for a bead from the hand.
func (m Move) From() int { return int(m.from) }

// To returns the row that the runner lands on, or [puluc.Base] if it leaves the road.
func (m Move) To() int { return int(m.to) }

// Captured returns the number of enemy beads that the move lands on.
func (m Move) Captured() int { return int(m.captured) }

// Rescued returns the number of the team's own beads that were their prisoners.
func (m Move) Rescued() int { return int(m.rescued) }

// Claimed returns the number of enemy beads taken for good, at home or by an eagle.
func (m Move) Claimed() int { return int(m.claimed) }

// Burnt returns the number of beads, of either team, lost in the fire.
func (m Move) Burnt() int { return int(m.burnt) }

// Stung reports whether a scorpion moved against its heading.
func (m Move) Stung() bool { return m.sting }

// Turned reports whether the runner turned round at the far end.
func (m Move) Turned() bool { return m.turn }

// Wrapped reports whether a runner of Boolik came round to its own end again.
func (m Move) Wrapped() bool { return m.round }

// String returns FROM-TO, or FROMxTO for a capture, with S or N for the team's end; or "pass".
func (m Move) String() string {
	name := func(row int) string {
		if row == puluc.Base {
			return endName(m.by.Side)
		}
		return strconv.Itoa(row)
	}
	switch {
	case m.pass:
		return "pass"
	case m.captured > 0:
		return name(m.From()) + "x" + name(m.To())
	}
	return name(m.From()) + "-" + name(m.To())
}

// MarshalText writes m as [Move.String] does. It has no inverse, since a move is read
// against a position.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }
