package referee

import (
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/team"
)

// Turn is the move of a team game: both throws played, or one if the player so chooses.
type Turn struct{ team.Turn }

// Side returns the team that plays it.
func (t Turn) Side() puluc.Side { return t.Moves[0].By().Side }

// Throw returns the first throw that it plays.
func (t Turn) Throw() int { return t.Moves[0].Throw() }

// IsPass is false, since a player with nothing to move has no turn.
func (Turn) IsPass() bool { return false }

// teamGame is a team game as a [Game]. Its positions are [team.Position], and its moves [Turn].
type teamGame struct {
	*team.Game
	computer func(team.Player) bool
	turns    []playedTurn
}

type playedTurn struct {
	first  int // an index in the game's plies
	chosen bool
}

func newTeamGame(game *team.Game, computer func(team.Player) bool) *teamGame {
	g := &teamGame{Game: game, computer: computer}
	throws := game.Throws()[len(game.OpeningThrows()):game.ThrowCount()]
	for i := 0; i < len(game.Plies()); i += 2 {
		g.noteTurn(i, game.Plies()[i].Before, throws[i:min(i+2, len(throws))])
	}
	return g
}

func (g *teamGame) noteTurn(first int, p team.Position, throws []int) {
	g.turns = append(g.turns, playedTurn{first, g.computer != nil && !g.computer(p.Mover()) && len(p.Choices(throws...)) > 1})
}

// dropTurns forgets those that the game has taken back.
func (g *teamGame) dropTurns() {
	for len(g.turns) > 0 && g.turns[len(g.turns)-1].first >= len(g.Plies()) {
		g.turns = g.turns[:len(g.turns)-1]
	}
}

func (g *teamGame) Position() Position       { return g.Game.Position() }
func (g *teamGame) Dice() puluc.Dice         { return puluc.Corn }
func (g *teamGame) Unplayed() []int          { return g.Pending() }
func (g *teamGame) PlyCount() int            { return len(g.turns) }
func (g *teamGame) ComputersMove() LegalMove { return Turn{team.Choose(g.Choices())} }

func (g *teamGame) ComputersTurn() bool {
	return g.Phase() != puluc.Opening && g.computer(g.Game.Position().Mover())
}

func (g *teamGame) Forced() LegalMove {
	if choices := g.Choices(); len(choices) == 1 {
		return Turn{choices[0]}
	}
	return nil
}

func (g *teamGame) ParseMove(text string) (LegalMove, error) {
	turn, err := g.Game.Position().ParseTurn(text, g.Pending()...)
	return Turn{turn}, err
}

func (g *teamGame) Play(turn LegalMove) error {
	first, before, throws := len(g.Plies()), g.Game.Position(), g.Pending()
	for _, m := range turn.(Turn).Moves {
		if err := g.Game.Play(m); err != nil {
			return err // only the first can fail, since the turn was read in this position
		}
	}
	g.noteTurn(first, before, throws)
	return nil
}

func (g *teamGame) Ply(i int) Ply {
	plies := g.Plies()
	if i+1 < len(g.turns) {
		plies = plies[:g.turns[i+1].first]
	}
	plies = plies[g.turns[i].first:]
	var turn Turn
	for _, ply := range plies {
		turn.Moves, turn.After = append(turn.Moves, ply.Move), ply.Before.Play(ply.Move)
	}
	return Ply{plies[0].Before, turn, g.turns[i].chosen}
}

func (g *teamGame) Undo(side puluc.Side) error {
	defer g.dropTurns()
	for _, turn := range slices.Backward(g.turns) {
		if turn.chosen && g.Plies()[turn.first].Move.By().Side == side {
			return g.Rewind(turn.first)
		}
	}
	return puluc.ErrNothingToUndo
}

func (g *teamGame) TakeBackThrow() error {
	defer g.dropTurns()
	return g.Game.TakeBackThrow()
}
