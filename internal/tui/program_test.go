package tui

import (
	"context"
	"errors"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/play"
)

// asked returns a game whose program has been asked for a move, and what waits for it.
func asked(t *testing.T, program bot.Func) (terminal, tea.Cmd) {
	settings := versus(referee.Program)
	settings.Position = "5:.,.,.,.,.,.,.,n,.,.:4:n"
	settings.RealDice = true
	settings.Programs[puluc.North] = play.Program{Name: "exec:mine", Bot: program}
	term := newTerminal(t, text.Language{}, settings)
	term.shows("exec:mine")
	s, err := play.New(term.Env, settings)
	if err != nil {
		t.Fatal(err)
	}
	term.show(newGameScreen(term.app, s))
	term.press("2 enter")
	_, wait := term.Update(tick{term.ticks})
	return term, wait
}

func TestAProgramThinksWithoutHoldingTheScreen(t *testing.T) {
	term, wait := asked(t, func(_ context.Context, turn bot.Turn) (puluc.Move, error) { return turn.Moves[1], nil })
	term.press("x r y enter")
	if _, cmd := term.Update(tea.KeyPressMsg{Code: 'q', Text: "q"}); cmd == nil || cmd() != tea.Quit() {
		t.Error("q does not leave")
	}
	term.Update(wait())
	term.press("enter")
	term.shows("exec:mine moves from row 8 to row 6.")
}

func TestAProgramsFailureEndsTheSitting(t *testing.T) {
	failure := errors.New("no answer")
	term, wait := asked(t, func(context.Context, bot.Turn) (puluc.Move, error) { return puluc.Move{}, failure })
	term.Update(wait())
	if !errors.Is(term.err, failure) {
		t.Fatal(term.err)
	}
}
