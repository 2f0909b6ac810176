package referee

import (
	"fmt"

	"github.com/puluc-game/puluc"
)

// Game is a game of any kind that two sides play by throwing and moving. Methods
// that [puluc.Game] has too mean the same. A turn may hold any number of throws and
// moves, in any order: the referee goes by Phase and Turn alone.
type Game interface {
	Phase() puluc.Phase
	Turn() puluc.Side
	Position() Position

	Dice() puluc.Dice
	Throw(value int) error
	ThrowCount() int
	OpeningThrows() []int
	Pending() int
	Kept() int
	TakeBackThrow() error

	// ParseMove reads a move that is legal now, or says why it is not.
	ParseMove(text string) (LegalMove, error)
	// ForcedPass returns the pass if nothing else can be played, or else nil.
	ForcedPass() LegalMove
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
}

// TwoPlayer returns the two-player game as a [Game]. Its positions are
// [puluc.Position] and its moves [puluc.Move].
func TwoPlayer(game *puluc.Game) Game { return twoPlayer{game} }

type twoPlayer struct{ *puluc.Game }

func (g twoPlayer) Position() Position     { return g.Game.Position() }
func (g twoPlayer) Dice() puluc.Dice       { return g.Rules().Dice() }
func (g twoPlayer) Play(m LegalMove) error { return g.Game.Play(m.(puluc.Move)) }
func (g twoPlayer) PlyCount() int          { return len(g.Plies()) }
func (g twoPlayer) Ply(i int) Ply          { return Ply{g.Plies()[i].Before, g.Plies()[i].Move} }

func (g twoPlayer) ParseMove(text string) (LegalMove, error) {
	return g.Game.Position().ParseMove(g.Pending(), text)
}

func (g twoPlayer) ForcedPass() LegalMove {
	if moves := g.Moves(); len(moves) == 1 && moves[0].IsPass() {
		return moves[0]
	}
	return nil
}
