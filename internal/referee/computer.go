package referee

import (
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
)

// ComputersTurn is a turn of the computer's, taken on a copy of the game so that it
// may think while others use the referee.
type ComputersTurn struct {
	game   kind.Game
	throws []Fact
}

// ComputersTurn makes the throws that are due, if [State.Next] is [BotThrows] or [BotMoves].
func (r *Referee) ComputersTurn() (ComputersTurn, error) {
	turn := ComputersTurn{game: r.game.Clone()}
	for due := r.Next() == BotThrows; due; due = turn.game.Phase() == puluc.Throwing {
		throw := r.nextThrow(turn.game)
		if throw == 0 {
			break
		}
		if err := turn.game.Throw(throw); err != nil {
			return turn, err
		}
		turn.throws = append(turn.throws, Fact{Type: FactThrow, Throw: throw})
	}
	return turn, nil
}

// HasChoice reports whether there is more than one move to think about.
func (t ComputersTurn) HasChoice() bool { return len(t.game.Choices()) > 1 }

// Play returns the turn's throws and its move, unless real dice have yet to give a throw.
// With guessed, the bot has no solved table where it would use one.
func (t ComputersTurn) Play(ctx context.Context, chooser kind.Chooser, guessed bool) ([]Fact, error) {
	if t.game.Phase() != puluc.Moving {
		return t.throws, nil
	}
	move, err := t.game.Choose(ctx, chooser)
	if err != nil {
		return nil, err
	}
	return append(t.throws, Fact{Type: FactMove, Text: move.String(), Guessed: guessed}), nil
}
