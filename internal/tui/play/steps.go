package play

import (
	"context"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// Next returns what the game needs next: Throw, TypeThrow, Play, or for a bot's move
// or a forced pass, Choose and then Play.
func (s *Game) Next() referee.Step { return s.referee.Next() }

// act has the referee take an action for some sides, then tells of it and saves.
func (s *Game) act(sides []puluc.Side, a referee.Action) error {
	fact, err := s.referee.Decide(sides, a)
	if err != nil || fact == (referee.Fact{}) {
		return err
	}
	return s.apply(fact)
}

func (s *Game) apply(fact referee.Fact) error {
	version := s.referee.Version()
	if err := s.referee.Apply(fact); err != nil {
		return err
	}
	for _, event := range s.referee.Since(version) {
		s.follow(event)
	}
	s.save()
	return nil
}

// people returns the sides that are played at the keyboard.
func (s *Game) people() []puluc.Side {
	return slices.DeleteFunc(slices.Clone(referee.Sides), func(side puluc.Side) bool { return !s.IsHuman(side) })
}

// Person returns the side of the person at the keyboard: the one whose turn it
// is, or the only one.
func (s *Game) Person() (side puluc.Side, ok bool) {
	if side = s.referee.Turn; !s.IsHuman(side) {
		side = side.Other()
	}
	return side, s.IsHuman(side)
}

// Throw makes the next throw: one that was undone, or else the seed's.
func (s *Game) Throw() error { return s.act(referee.Sides, referee.Action{Kind: referee.Throw}) }

// TypeThrow makes the next throw with what the real dice show.
func (s *Game) TypeThrow(throw int) error {
	return s.act(referee.Sides, referee.Action{Kind: referee.Throw, Value: &throw})
}

// LastThrow returns the latest throw, or 0, and the faces that showed. The faces
// are nil for a throw that did not come from the seed.
func (s *Game) LastThrow() (throw int, faces []int) {
	k := s.game.ThrowCount() - 1
	if k < 0 {
		return 0, nil
	}
	throw = s.game.Throws()[k]
	return throw, s.referee.FacesOf(k, throw)
}

// Choose returns a bot's move, or the forced pass.
func (s *Game) Choose(ctx context.Context) (puluc.Move, error) {
	turn, side := bot.NewTurn(s.TwoPlayer(), s.settings.Seed), s.referee.Turn
	if len(turn.Moves) == 1 {
		return turn.Moves[0], nil
	}
	s.guessed = s.Evaluator.Status(s.settings.Rules) != eval.Solved
	return s.bots[side].Choose(ctx, turn)
}

// Play makes a move.
func (s *Game) Play(m puluc.Move) error {
	guessed := s.guessed
	s.guessed = false
	return s.act(referee.Sides, referee.Action{Kind: referee.Move, Move: m.String(), Guessed: guessed})
}

// Undo takes back the last move that a person chose, and all since.
func (s *Game) Undo() error {
	if len(s.people()) == 0 {
		return puluc.ErrNothingToUndo
	}
	return s.act(s.people(), referee.Action{Kind: referee.Undo})
}

// Correct takes back the last throw of real dice, and all since, to be typed again.
func (s *Game) Correct() error { return s.act(referee.Sides, referee.Action{Kind: referee.Correct}) }

// CanCorrect reports whether there is a typed throw to take back.
func (s *Game) CanCorrect() bool { return s.referee.Permit(referee.Sides, referee.Correct) == nil }

// Resign gives the game up for the person at the keyboard.
func (s *Game) Resign() error { return s.act(s.people(), referee.Action{Kind: referee.Resign}) }

// Count stops the game and counts the claimed beads. A bot always agrees.
func (s *Game) Count() error { return s.act(referee.Sides, referee.Action{Kind: referee.Count}) }

// follow puts an event in words.
func (s *Game) follow(e referee.Event) {
	l, name := s.Language, s.Names()[e.Side]
	onRoad, inTeams := e.Position.(kind.TeamPosition)
	road := onRoad.Position
	if inTeams && (e.Kind == referee.Thrown || e.Kind == referee.Undone) {
		name, e.Plies = s.NameOf(road.Mover()), len(s.Team().Plies())
	} else if inTeams {
		e.Plies = len(s.Team().Plies()) // comments count entries, not turns
	}
	tell := func(sentence string) { s.events = append(s.events, Event{Side: e.Side, Text: sentence}) }
	dropComments := func() {
		s.record.Comments = slices.DeleteFunc(s.record.Comments, func(c record.Comment) bool { return c.After > e.Plies })
	}
	switch e.Kind {
	case referee.OpeningThrow:
		if tell(l.Throw(name, e.Throw)); e.Tied {
			tell(l.T("game.tie"))
		}
	case referee.Started:
		tell(l.Starts(name))
	case referee.Thrown:
		s.events = append(s.events, Event{Side: e.Side, Text: l.Throw(name, e.Throw), Routine: true})
	case referee.Moved, referee.Passed:
		if inTeams {
			for _, m := range e.Move.(kind.TeamMove).Moves {
				s.events, road = append(s.events, Event{Side: e.Side, Throw: m.Throw(), Text: l.TeamMove(road, m, s.NameOf)}), road.Play(m)
			}
			break
		}
		s.events = append(s.events, Event{Side: e.Side, Throw: e.Throw, Text: l.Move(name, e.Position.(kind.TwoPlayerPosition).Position, e.Move.(puluc.Move))})
	case referee.Corrected:
		dropComments()
		tell(l.T("game.corrected"))
	case referee.Undone:
		dropComments()
		key := "terminal.undone"
		if inTeams {
			key = "server.event.undo"
		}
		tell(l.T(key, text.Args{"Name": name, "Move": e.Move.String(), "Throw": e.Throw}))
	}
}
