package tui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/internal/tui/saved"
)

// playScreen is what the screens of both kinds of game have.
type playScreen struct {
	*app
	s *play.Game

	selected   int    // among choices
	typed      string // a real throw that waits for Enter
	question   *question
	undone     bool // the last step was taken back
	notice     string
	offersPace bool
}

// question waits for yes or no.
type question struct {
	text string
	act  func() tea.Cmd
}

// tick moves an animation or a bot on. Only the one last asked for counts.
type tick struct{ id int }

// after asks for the tick that has been counted last.
func (g *playScreen) after(wait time.Duration) tea.Cmd {
	id := g.ticks
	return tea.Tick(wait, func(time.Time) tea.Msg { return tick{id} })
}

// commonCommand takes a key that means the same in every game. changed follows it up.
func (g *playScreen) commonCommand(key string, changed func(error) tea.Cmd) (_ tea.Cmd, taken bool) {
	_, playing := g.s.Person()
	over := g.s.Next() == referee.Finished
	var err error
	switch {
	case key == "q":
		return tea.Quit, true
	case key == "n":
		settings := g.s.NextSettings()
		if side, level := g.s.Earned(); level != "" {
			settings.Seats[side].Player = level
		}
		return g.show(newSetupScreen(g.app, settings, false)), true
	case key == "m" && over:
		next, err := g.s.Rematch()
		if err != nil {
			return g.fail(err), true
		}
		return g.show(screenFor(g.app, next)), true
	case key == "a":
		on := g.auto == nil || !*g.auto
		g.notice, g.offersPace = g.t(map[bool]string{true: "terminal.on.auto", false: "terminal.off.auto"}[on]), false
		g.setAuto(on)
	case key == "u":
		g.selected, g.typed, g.undone = 0, "", true
		err = g.s.Undo()
	case key == "x":
		g.selected, g.typed = 0, ""
		err = g.s.Correct()
	case key == "r" && playing && !over:
		g.question = &question{resignQuestion(g.s), func() tea.Cmd { return changed(g.s.Resign()) }}
	case key == "c" && !over:
		g.question = &question{countQuestion(g.s), func() tea.Cmd { return changed(g.s.Count()) }}
	default:
		return nil, false
	}
	return changed(err), true
}

func (g *playScreen) setAuto(on bool) {
	g.auto = &on
	if err := g.Folder.Note(func(n *saved.Notes) { n.Auto = &on }); err != nil {
		g.notice = text.Printable(err.Error())
	}
}

// wantsAuto is false after an undo, when it would only play the same move again.
func (g *playScreen) wantsAuto() bool { return g.auto != nil && *g.auto && !g.undone }

// typeThrow takes a key that types a real throw, if one is wanted.
func (g *playScreen) typeThrow(key string) {
	if _, err := strconv.Atoi(key); g.s.Next() == referee.TypedThrow && (err == nil || key == "backspace") {
		g.typed = strings.TrimPrefix(key, "backspace")
	}
}

func (g *playScreen) enterTyped() {
	if throw, err := strconv.Atoi(g.typed); err == nil {
		if g.typed, err = "", g.s.TypeThrow(throw); err != nil {
			g.notice = throwError(g.s, throw, err)
		}
	}
}

// notes gives the most pressing of a failed save, a notice and a detail.
func (g *playScreen) notes(detail string, width int) []string {
	switch {
	case g.notice != "":
		return wrap(g.notice, width, g.accent)
	case g.s.SaveError() != nil:
		return wrap(g.t("terminal.not_saved", text.Args{"Cause": text.Printable(g.s.SaveError().Error())}), width, g.alarm)
	case detail != "":
		return wrap(detail, width, g.quiet)
	}
	return nil
}

// keyHelps leaves out of a team game the keys that need chances of winning.
func (g *playScreen) keyHelps() []keyHelp {
	return slices.DeleteFunc(g.allKeyHelps(), func(k keyHelp) bool { return g.s.Team() != nil && slices.Contains([]string{"h", "t", "b", "v"}, k.key) })
}

func (g *playScreen) allKeyHelps() []keyHelp {
	var keys []keyHelp
	_, playing := g.s.Person()
	switch next := g.s.Next(); {
	case g.question != nil:
		yes, _, _ := strings.Cut(g.t("terminal.word.yes"), " ")
		return []keyHelp{{yes, g.t("terminal.yes")}, {"n", g.t("terminal.no")}}
	case next == referee.Finished:
		again := g.key("m", "rematch")
		if g.s.MatchGoesOn() {
			again = g.key("m", "next_game")
		}
		return []keyHelp{again, g.key("v", "review"), g.key("n", "new"), g.key("u", "undo"), g.key("?", "rules"), g.key("q", "quit")}
	case next == referee.PersonThrows:
		keys = []keyHelp{g.enterKey("throw")}
	case next == referee.TypedThrow:
		keys = []keyHelp{g.enterKey("confirm")}
	case next == referee.PersonMoves:
		keys = []keyHelp{g.enterKey("move"), g.key("↑↓", "choose"), g.key("h", "hint")}
	default:
		keys = []keyHelp{g.enterKey("hurry")}
	}
	if g.s.CanCorrect() {
		keys = append(keys, g.key("x", "correct"))
	}
	if playing {
		keys = append(keys, g.key("u", "undo"), g.key("r", "resign"), g.key("c", "count"), g.key("t", "tutor"))
	}
	return append(keys, g.key("b", "bar"), g.key("a", "auto"), g.key("?", "help"), g.key("q", "quit"))
}
