package play

import (
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// Event is something that happened, in a sentence.
type Event struct {
	kind.Sentence
	Side puluc.Side
	// Routine marks a throw after the opening, which a screen shows as dice.
	Routine bool
}

// Events returns what has happened in this sitting, oldest first.
func (g *Game) Events() []Event { return g.events }

// Ending says how the game ended, or is empty.
func (g *Game) Ending() string {
	if !g.referee.Over() {
		return ""
	}
	return g.referee.Position.TellEnding(g.Language, g.referee.Outcome, g.AllNames())
}

// follow keeps the log and the record's comments in step with an event.
func (g *Game) follow(e referee.Event) {
	switch e.Kind {
	case referee.Ended:
		return // it is told apart, for as long as it stands
	case referee.Corrected, referee.Undone:
		takenBack := func(c record.Comment) bool { return c.After > g.played.Entries() }
		g.record.Comments = slices.DeleteFunc(g.record.Comments, takenBack)
	}
	for _, sentence := range e.Tell(g.Language, g.AllNames()) {
		g.events = append(g.events, Event{Sentence: sentence, Side: e.Side, Routine: e.Kind == referee.Thrown})
	}
}

// recall tells again the last move of a resumed game, and any throws since.
func (g *Game) recall() {
	if last, ok := g.LastPly(); ok {
		g.follow(referee.Event{Kind: referee.Moved, Side: last.Move.Side(), Position: last.Before, Move: last.Move})
	}
	for _, throw := range g.referee.Unplayed {
		g.follow(referee.Event{Kind: referee.Thrown, Side: g.referee.Turn, Position: g.referee.Position, Throw: throw})
	}
}

// LastPly returns the latest move, if there is one.
func (g *Game) LastPly() (kind.Ply, bool) {
	if g.played.PlyCount() == 0 {
		return kind.Ply{}, false
	}
	return g.played.Ply(g.played.PlyCount() - 1), true
}

// LastThrow returns the latest throw, or 0, and the faces that showed. The faces
// are nil for a throw that did not come from the seed.
func (g *Game) LastThrow() (throw int, faces []int) {
	k := g.played.ThrowCount() - 1
	if k < 0 {
		return 0, nil
	}
	throw = g.played.Throws()[k]
	return throw, g.referee.FacesOf(k, throw)
}
