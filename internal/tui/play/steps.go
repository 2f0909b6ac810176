package play

import (
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
)

// Next returns what the game needs next: TypeThrow, Play, or else GoOn.
func (g *Game) Next() referee.Step { return g.referee.Next() }

// act has the referee take an action for some sides.
func (g *Game) act(sides []puluc.Side, a referee.Action) error {
	fact, err := g.referee.Decide(sides, a)
	if err != nil || fact == (referee.Fact{}) {
		return err
	}
	return g.Apply(fact)
}

// Apply makes what was decided happen, then tells of it and saves.
func (g *Game) Apply(facts ...referee.Fact) error {
	version := g.referee.Version()
	for _, fact := range facts {
		if err := g.referee.Apply(fact); err != nil {
			return err
		}
	}
	for _, event := range g.referee.Since(version) {
		g.follow(event)
	}
	g.save()
	return nil
}

// GoOn takes a step that is no choice of a person's: a throw, a forced move or the computer's.
func (g *Game) GoOn(ctx context.Context) error {
	switch g.Next() {
	case referee.Forced:
		fact, _ := g.referee.Automatic()
		return g.Apply(fact)
	case referee.BotMoves:
		facts, err := g.Think(ctx)
		if err != nil {
			return err
		}
		return g.Apply(facts...)
	}
	return g.Apply(referee.Fact{Type: referee.FactThrow, Throw: g.referee.NextThrow()})
}

// Think returns the computer's move, for Apply. It changes nothing, so it may run apart.
func (g *Game) Think(ctx context.Context) ([]referee.Fact, error) {
	turn, err := g.referee.ComputersTurn()
	if err != nil {
		return nil, err
	}
	side := g.referee.Turn
	chooser := kind.Chooser{Bot: g.referee.Bots[side], Evaluator: g.Evaluator, Seed: g.settings.Seed}
	if g.AsksProgram() {
		chooser.Program = g.settings.Programs[side].Bot
	}
	return turn.Play(ctx, chooser, turn.HasChoice() && !g.isSolved())
}

// AsksProgram reports whether the next step is the move of a [Program], which may be slow.
func (g *Game) AsksProgram() bool {
	return g.Next() == referee.BotMoves && g.settings.Seats[g.referee.Turn].Player == referee.Program
}

// TypeThrow makes the next throw with what the real dice show.
func (g *Game) TypeThrow(throw int) error {
	return g.act(referee.Sides, referee.Action{Kind: referee.Throw, Value: &throw})
}

// Play makes a person's move.
func (g *Game) Play(m kind.Move) error {
	return g.act(referee.Sides, referee.Action{Kind: referee.Move, Move: m.String()})
}

// Undo takes back the last move that a person chose, and all since.
func (g *Game) Undo() error {
	if len(g.humans()) == 0 {
		return puluc.ErrNothingToUndo
	}
	return g.act(g.humans(), referee.Action{Kind: referee.Undo})
}

// FarUndo returns how many moves Undo would take back, and whether that is more than a move
// and its reply in a game that several people share.
func (g *Game) FarUndo() (moves int, far bool) {
	people := 0
	for _, side := range g.humans() {
		people += max(g.settings.Seats[side].Lineup.People(g.settings.Rules), 1)
	}
	if people < 2 {
		return 0, false
	}
	moves = g.referee.Undoes(g.humans())
	return moves, moves > 2
}

// Resign gives the game up for the person at the keyboard.
func (g *Game) Resign() error { return g.act(g.humans(), referee.Action{Kind: referee.Resign}) }

// Count stops the game and counts the claimed beads. A bot always agrees.
func (g *Game) Count() error { return g.act(referee.Sides, referee.Action{Kind: referee.Count}) }
