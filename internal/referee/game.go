package referee

import (
	"fmt"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

// Game is a game of any kind that two sides play by throwing and moving. Methods
// that [puluc.Game] has too mean the same.
type Game interface {
	Phase() puluc.Phase
	Turn() puluc.Side
	Position() Position

	Dice() puluc.Dice
	Throw(value int) error
	ThrowCount() int
	OpeningThrows() []int
	Throws() []int
	Keep(throws ...int) error
	// Unplayed returns the throws that wait to be played.
	Unplayed() []int
	Kept() int
	TakeBackThrow() error

	// ParseMove reads a move that is legal now, or says why it is not.
	ParseMove(text string) (LegalMove, error)
	// Forced returns the move that is played without asking anybody, or else nil.
	Forced() LegalMove
	// ComputersTurn reports whether the turn belongs to a place that the computer takes
	// in a team, and ComputersMove gives its move.
	ComputersTurn() bool
	ComputersMove() LegalMove
	Play(LegalMove) error
	PlyCount() int
	Ply(i int) Ply
	Undo(puluc.Side) error

	Resign(puluc.Side) error
	Count() error
	Abandon(puluc.Result) error
	Result() puluc.Result
	Ending() puluc.Ending
	Score(puluc.Side) int
}

// Position is a game's own kind of position, as a value that never changes.
type Position = fmt.Stringer

// LegalMove is a game's own kind of move. String gives what ParseMove reads.
type LegalMove interface {
	fmt.Stringer
	Side() puluc.Side
	Throw() int
	IsPass() bool
}

// Ply is a move with the position that it was played in.
type Ply struct {
	Before Position
	Move   LegalMove
	Chosen bool // somebody chose it, and so may take it back
}

// GameOf returns the game of a record. For a team game, computer says which places
// the computer takes. It may be nil for a game that is only read.
func GameOf(rec *record.Record, computer func(team.Player) bool) Game {
	if rec.Team != nil {
		return newTeamGame(rec.Team, computer)
	}
	return TwoPlayer(rec.Game)
}

// TwoPlayer returns the two-player game as a [Game]. Its positions are
// [puluc.Position] and its moves [puluc.Move].
func TwoPlayer(game *puluc.Game) Game { return twoPlayer{game} }

type twoPlayer struct{ *puluc.Game }

func (g twoPlayer) Position() Position     { return g.Game.Position() }
func (g twoPlayer) Dice() puluc.Dice       { return g.Rules().Dice() }
func (g twoPlayer) Play(m LegalMove) error { return g.Game.Play(m.(puluc.Move)) }
func (g twoPlayer) PlyCount() int          { return len(g.Plies()) }
func (twoPlayer) ComputersTurn() bool      { return false }
func (twoPlayer) ComputersMove() LegalMove { return nil }

func (g twoPlayer) Ply(i int) Ply {
	ply := g.Plies()[i]
	return Ply{ply.Before, ply.Move, !ply.Move.IsPass()}
}

func (g twoPlayer) Unplayed() []int {
	if g.Pending() == 0 {
		return nil
	}
	return []int{g.Pending()}
}

func (g twoPlayer) ParseMove(text string) (LegalMove, error) {
	return g.Game.Position().ParseMove(g.Pending(), text)
}

func (g twoPlayer) Forced() LegalMove {
	if moves := g.Moves(); len(moves) == 1 && moves[0].IsPass() {
		return moves[0]
	}
	return nil
}
