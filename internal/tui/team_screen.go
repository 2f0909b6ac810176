package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/team"
)

// teamScreen plays a team game.
type teamScreen struct{ playScreen }

// secondThrowPause is short, since the two throws of a turn are one action.
const secondThrowPause = 300 * time.Millisecond

func newTeamScreen(a *app, s *play.Game) *teamScreen {
	a.game, a.Language = s, s.Language
	return &teamScreen{playScreen{app: a, s: s}}
}

func (g *teamScreen) enter() tea.Cmd { return g.changed(nil) }

// changed follows up an action, and its error if it had one.
func (g *teamScreen) changed(err error) tea.Cmd {
	if sentence, ok := g.Language.Explain(err); ok {
		g.notice = sentence
	} else if err != nil {
		return g.fail(err)
	}
	g.ticks++
	switch game := g.s.Team(); {
	case g.question != nil, !g.s.GoesOnUnasked() && (g.s.Next() != referee.PersonThrows || !g.wantsAuto()):
		return nil
	case game.Phase() == puluc.Throwing && len(game.Pending()) > 0:
		return g.after(secondThrowPause)
	}
	return g.after(movePause)
}

func (g *teamScreen) update(msg tea.Msg) tea.Cmd {
	if t, ok := msg.(tick); ok && t.id == g.ticks {
		return g.proceed()
	}
	key, asked := keyOf(msg), g.question
	if key == "" {
		return nil
	}
	g.notice, g.question = "", nil
	switch {
	case asked != nil && isYes(g.Language, key):
		return asked.act()
	case asked != nil:
		return g.changed(nil)
	case key == "enter", key == "space":
		return g.proceed()
	case key == "?":
		return g.show(newTeamHelpScreen(g.app, g.s.Team().Rules()))
	}
	if cmd, taken := g.commonCommand(key, g.changed); taken {
		return cmd
	}
	g.typeThrow(key)
	g.selected = pick(key, g.selected, len(g.choices()))
	return g.changed(nil)
}

// proceed does the next thing that the game needs.
func (g *teamScreen) proceed() tea.Cmd {
	switch g.s.Next() {
	case referee.Finished:
		return nil
	case referee.TypedThrow:
		g.enterTyped()
		return g.changed(nil)
	case referee.PersonMoves:
		turn := g.choices()[g.selected]
		g.selected, g.undone = 0, false
		return g.changed(g.s.PlayTurn(turn.String()))
	}
	return g.changed(g.s.GoOn())
}

// choices returns the ways that a person can play the turn.
func (g *teamScreen) choices() []team.Turn {
	if g.s.Next() != referee.PersonMoves {
		return nil
	}
	return g.s.Team().Choices()
}
