package host

import (
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
)

// Pace is what the players of a game by link have been told about time. A game with none,
// such as a class's, is timed as a live one, but can be lost on time from its first moment.
type Pace string

// The paces.
const (
	Live Pace = "live"
	Slow Pace = "slow"
)

// SlowMove is the time for each move of a slow game.
const SlowMove = 3 * 24 * time.Hour

func (p Pace) check(byLink bool) error {
	return ErrBadPace.If(p != "" && (!byLink || p != Live && p != Slow))
}

// CallsOff reports whether ending the game on time would leave it with no result. The side
// to play has yet to throw, and so may never have seen it begin.
func (g *Game) CallsOff() bool { return g.Pace != "" && g.Status() == Playing && !g.threw[g.Turn] }

// CalledOff reports whether the game was ended so.
func (g *Game) CalledOff() bool {
	return g.Pace != "" && g.Begun && g.Over() && g.Result == puluc.Undecided && !g.threw[g.Turn]
}

// notePace keeps what the paces go by. The referee has applied a fact that the state does not show yet.
func (s *state) notePace(applied referee.FactType) {
	if applied == referee.FactThrow && s.Phase == puluc.Throwing && s.Next() == referee.PersonThrows {
		s.threw[s.Turn] = true
	}
	if applied == referee.FactBegun || applied == referee.FactMove || applied == referee.FactUndo {
		s.turnBegan = time.UnixMilli(s.now)
	}
}

// slowTimeLeft returns what remains of a slow move's time that began at some moment.
func (h *Host) slowTimeLeft(began time.Time) time.Duration {
	return max(0, SlowMove-h.uptime.between(began, h.Now()))
}
