package play

import (
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/team"
)

// Team returns the game, for reading only, if it is a team game.
func (s *Game) Team() *team.Game { return s.record.Team }

// IsComputer reports whether the computer takes a place in a team.
func (s *Game) IsComputer(who team.Player) bool {
	return s.settings.Seats[who.Side].Lineup[who.Number-1].Computer
}

// NameOf returns what to call a player in a team.
func (s *Game) NameOf(who team.Player) string {
	you := s.Names()[who.Side] == s.Language.You()
	return s.settings.Seats[who.Side].Lineup.Labels(s.Language, s.game.Rules(), who.Side, you)[who.Number-1]
}

// Thrower returns what to call whoever is to throw or move: in a team game's opening, a team.
func (s *Game) Thrower() string {
	if game := s.Team(); game != nil && game.Phase() != puluc.Opening {
		return s.NameOf(game.Position().Mover())
	}
	return s.Names()[s.referee.Turn]
}

func (s *Game) unasked() (referee.Fact, bool) {
	if fact, due := s.referee.Automatic(); due {
		return fact, true
	}
	if next := s.Next(); next != referee.BotThrows && next != referee.BotMoves {
		return referee.Fact{}, false
	}
	turn, _ := s.referee.ComputersTurn()
	facts, _ := turn.Play(context.Background(), kind.Chooser{}, false)
	return facts[0], true
}

// GoesOnUnasked reports whether the next step of a team game needs no person.
func (s *Game) GoesOnUnasked() bool {
	_, due := s.unasked()
	return due
}

// GoOn takes such a step, or else throws for a person.
func (s *Game) GoOn() error {
	if fact, due := s.unasked(); due {
		return s.apply(fact)
	}
	return s.Throw()
}

// PlayTurn plays the throws of a team's turn, written as [team.Turn.String] does.
func (s *Game) PlayTurn(turn string) error {
	return s.act(referee.Sides, referee.Action{Kind: referee.Move, Move: turn})
}
