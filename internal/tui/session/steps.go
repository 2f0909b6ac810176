package session

import (
	"context"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// Step is what the game needs next.
type Step uint8

// The steps.
const (
	PersonThrows Step = iota // call Throw when the person is ready
	AutoThrow                // call Throw
	TypedThrow               // call TypeThrow with what the real dice show
	PersonMoves              // call Play
	AutoMove                 // a bot's move or a forced pass: call Choose, then Play
	Finished
)

// Next returns what the game needs next.
func (s *Session) Next() Step {
	game := s.Game()
	switch human := s.IsHuman(game.Turn()); {
	case game.Phase() == puluc.Over:
		return Finished
	case game.Phase() == puluc.Moving && human && !game.Moves()[0].IsPass():
		return PersonMoves
	case game.Phase() == puluc.Moving:
		return AutoMove
	case s.settings.RealDice && game.Kept() == 0:
		return TypedThrow
	case human:
		return PersonThrows
	}
	return AutoThrow
}

// Throw makes the next throw: one that was undone, or else the seed's.
func (s *Session) Throw() error {
	if kept := s.Game().Kept(); kept != 0 {
		return s.TypeThrow(kept)
	}
	return s.TypeThrow(s.settings.Seed.Roll(s.settings.Rules.Dice(), s.Game().ThrowCount()).Value())
}

// TypeThrow makes the next throw with a given value.
func (s *Session) TypeThrow(throw int) error {
	game := s.Game()
	side, opening := game.Turn(), game.Phase() == puluc.Opening
	if err := game.Throw(throw); err != nil {
		return err
	}
	s.tellThrow(side, throw, !opening)
	if opening && game.Phase() != puluc.Opening {
		s.tell(game.Turn(), s.Language.Starts(s.Names()[game.Turn()]))
	} else if opening && side == puluc.North {
		s.tell(side, s.Language.T("game.tie"))
	}
	s.save()
	return nil
}

// LastThrow returns the latest throw, or 0, and the faces that showed. The faces
// are nil for a throw that did not come from the seed.
func (s *Session) LastThrow() (throw int, faces []int) {
	k := s.Game().ThrowCount() - 1
	if k < 0 {
		return 0, nil
	}
	throw = s.Game().Throws()[k]
	if roll := s.settings.Seed.Roll(s.settings.Rules.Dice(), k); !s.settings.RealDice && roll.Value() == throw {
		faces = roll.Faces()
	}
	return throw, faces
}

// Choose returns the move for an AutoMove.
func (s *Session) Choose(ctx context.Context) (puluc.Move, error) {
	turn, side := bot.NewTurn(s.Game(), s.settings.Seed), s.Game().Turn()
	if len(turn.Moves) == 1 {
		return turn.Moves[0], nil
	}
	if s.settings.Seats[side].Name == "" {
		s.record.SetName(side, s.recordedBot(side, eval.Pending))
	}
	return s.bots[side].Choose(ctx, turn)
}

// Play makes a move.
func (s *Session) Play(m puluc.Move) error {
	if err := s.Game().Play(m); err != nil {
		return err
	}
	s.tellMove(s.LastPly())
	s.save()
	return nil
}

// Undo takes back the last move that a person chose, and all since.
func (s *Session) Undo() error {
	game := s.Game()
	for i, ply := range slices.Backward(game.Plies()) {
		side := ply.Move.Side()
		if !s.IsHuman(side) || ply.Move.IsPass() {
			continue
		}
		if err := game.Undo(side); err != nil {
			return err
		}
		s.record.Comments = slices.DeleteFunc(s.record.Comments, func(c record.Comment) bool { return c.After > i })
		s.record.AddAid(record.Undo)
		s.tell(side, s.Language.T("terminal.undone", text.Args{"Name": s.Names()[side], "Move": ply.Move.String(), "Throw": game.Pending()}))
		s.save()
		return nil
	}
	return puluc.ErrNothingToUndo
}

// Person returns the side of the person at the keyboard: the one whose turn it
// is, or the only one.
func (s *Session) Person() (side puluc.Side, ok bool) {
	if side = s.Game().Turn(); !s.IsHuman(side) {
		side = side.Other()
	}
	return side, s.IsHuman(side)
}

// Resign gives the game up for the person at the keyboard.
func (s *Session) Resign() error {
	side, _ := s.Person()
	defer s.save()
	return s.Game().Resign(side)
}

// Count stops the game and counts the claimed beads. A bot always agrees.
func (s *Session) Count() error {
	defer s.save()
	return s.Game().Count()
}

func (s *Session) tell(side puluc.Side, sentence string) {
	s.events = append(s.events, Event{Side: side, Text: sentence})
}

func (s *Session) tellThrow(side puluc.Side, throw int, routine bool) {
	s.events = append(s.events, Event{Side: side, Text: s.Language.Throw(s.Names()[side], throw), Routine: routine})
}

func (s *Session) tellMove(ply puluc.Ply) {
	side := ply.Move.Side()
	s.events = append(s.events, Event{Side: side, Throw: ply.Move.Throw(), Text: s.Language.Move(s.Names()[side], ply.Before, ply.Move)})
}
