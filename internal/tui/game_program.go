package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc/internal/referee"
)

// answer is the move that a program chose.
type answer struct {
	facts []referee.Fact
	err   error
}

// askProgram runs apart, so that a slow program cannot keep the player from leaving.
func (g *gameScreen) askProgram() tea.Cmd {
	g.asking = true
	return func() tea.Msg {
		facts, err := g.game.Think(g.ctx)
		return answer{facts, err}
	}
}

// awaitAnswer takes no key that would change the game under the program.
func (g *gameScreen) awaitAnswer(msg tea.Msg) tea.Cmd {
	got, answered := msg.(answer)
	switch {
	case answered && got.err != nil:
		return g.fail(got.err)
	case answered:
		g.asking = false
		return g.moved(g.game.Apply(got.facts...))
	case keyOf(msg) == "q":
		return tea.Quit
	}
	return nil
}
