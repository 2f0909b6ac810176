package tui

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/record"
)

// gameScreen plays a game. Every change is made and saved at once; animations
// only replay it, so any key can cut one short.
type gameScreen struct {
	playScreen
	hints  []play.Hint // once asked for, for this throw
	chance eval.Chance // South's, if the bar is on

	// Once the game is over:
	verdict string
	earned  string // the next level

	asking bool // a program is choosing its move

	tumbles int // frames left of the dice tumbling
	told    int // how many events there were before that throw
	step    int // how far along its path the last move is shown, or 0
}

const (
	tumbleFrames = 5
	frameTime    = 65 * time.Millisecond
	throwPause   = 550 * time.Millisecond
	movePause    = 750 * time.Millisecond
	passPause    = 1800 * time.Millisecond // long enough to read why
)

func newGameScreen(a *app, s *play.Game) *gameScreen {
	a.game, a.Language = s, s.Language
	// A preset solves in moments, and then the first hint is exact.
	if rules := s.TwoPlayer().Rules(); rules == rules.Preset() {
		s.Evaluator.Prepare(rules)
	}
	return &gameScreen{playScreen: playScreen{app: a, s: s}}
}

func (g *gameScreen) enter() tea.Cmd { return g.changed(nil) }

// changed follows up an action, and its error if it had one.
func (g *gameScreen) changed(err error) tea.Cmd {
	if sentence, ok := g.Language.Explain(err); ok {
		g.notice, err = sentence, nil
	}
	if err == nil && g.s.Settings().Bar && !g.animating() {
		g.chance, err = g.s.SouthChance(g.ctx)
	}
	if err == nil && !g.animating() {
		err = g.judge()
	}
	if err != nil {
		return g.fail(err)
	}
	g.ticks++
	var wait time.Duration
	switch next := g.s.Next(); {
	case g.animating():
		wait = frameTime
	case g.question != nil:
		return nil
	case next == referee.BotThrows:
		wait = throwPause
	case next == referee.Forced:
		wait = passPause
	case next == referee.BotMoves:
		wait = movePause
	case g.playsUnasked():
		wait = throwPause
	default:
		return nil
	}
	return g.after(wait)
}

// judge works out what the ending says. It offers a faster pace after one game only.
func (g *gameScreen) judge() error {
	verdict, err := g.s.Verdict(g.ctx)
	g.verdict = verdict.Sentences()
	if _, g.earned = g.s.Earned(); g.auto == nil && g.s.TwoPlayer().Ending() == puluc.PlayedOut && g.s.Next() == referee.Finished {
		g.offersPace = true
		g.setAuto(false)
	}
	return err
}

// playsUnasked reports whether a person's next step is no choice, and they want it made for them.
func (g *gameScreen) playsUnasked() bool {
	return g.wantsAuto() && (g.s.Next() == referee.PersonThrows || len(g.choices()) == 1)
}

func (g *gameScreen) animating() bool { return g.tumbles > 0 || g.step > 0 }

func (g *gameScreen) update(msg tea.Msg) tea.Cmd {
	if g.asking {
		return g.awaitAnswer(msg)
	}
	if t, ok := msg.(tick); ok && t.id == g.ticks {
		return g.advance()
	}
	key := keyOf(msg)
	if key == "" {
		return nil
	}
	// Enter during the tumble only stops it: the moves have not been seen yet.
	unseen := g.tumbles > 0
	g.notice, g.tumbles, g.step = "", 0, 0
	if q := g.question; q != nil {
		if g.question = nil; isYes(g.Language, key) {
			return q.act()
		}
		return g.changed(nil)
	}
	switch {
	case key != "enter" && key != "space":
		return g.command(key)
	case unseen:
		return g.changed(nil)
	}
	return g.proceed()
}

func (g *gameScreen) advance() tea.Cmd {
	switch last := g.s.LastPly(); {
	case g.tumbles > 0:
		g.tumbles--
	case g.step > 0:
		g.step = (g.step + 1) % (len(last.Before.Path(last.Move)) + 1)
	default:
		return g.proceed()
	}
	return g.changed(nil)
}

// proceed does the next thing that the game needs.
func (g *gameScreen) proceed() tea.Cmd {
	switch g.s.Next() {
	case referee.PersonThrows, referee.BotThrows:
		if !g.s.Settings().RealDice {
			g.tumbles, g.told = tumbleFrames, len(g.s.Events())
		}
		return g.changed(g.s.Throw())
	case referee.TypedThrow:
		g.enterTyped()
	case referee.BotMoves, referee.Forced:
		if g.s.Settings().Seats[g.s.TwoPlayer().Turn()].Player == referee.Program {
			return g.askProgram()
		}
		m, err := g.s.Choose(g.ctx)
		if err != nil {
			return g.fail(err)
		}
		return g.play(m)
	case referee.PersonMoves:
		m := g.choices()[g.selected]
		warning, err := g.s.Warning(g.ctx, m)
		if err != nil {
			return g.fail(err)
		}
		if warning != "" {
			return g.ask(warning, func() tea.Cmd { return g.play(m) })
		}
		return g.play(m)
	}
	return g.changed(nil)
}

func (g *gameScreen) play(m puluc.Move) tea.Cmd {
	g.selected, g.hints, g.undone = 0, nil, false
	if !m.IsPass() {
		g.step = 1
	}
	return g.changed(g.s.Play(m))
}

func (g *gameScreen) ask(text string, act func() tea.Cmd) tea.Cmd {
	g.question = &question{text, act}
	return g.changed(nil)
}

// choices returns a person's moves as they are listed: best first after a hint.
func (g *gameScreen) choices() []puluc.Move {
	if g.s.Next() != referee.PersonMoves {
		return nil
	}
	moves := g.s.TwoPlayer().Moves()
	for i, hint := range g.hints {
		moves[i] = hint.Move
	}
	return moves
}

func (g *gameScreen) command(key string) tea.Cmd {
	if key == "u" || key == "x" {
		g.hints = nil
	}
	if cmd, taken := g.commonCommand(key, g.changed); taken {
		return cmd
	}
	var err error
	switch {
	case key == "?":
		return g.show(newHelpScreen(g.app, g.s.TwoPlayer().Rules()))
	case key == "v" && g.s.Next() == referee.Finished:
		return studies{app: g.app, back: g, source: g.s.Moments(), colours: g.s.Colours()}.next()
	case key == "t":
		g.notice = g.s.Toggle(record.Tutor)
	case key == "b":
		g.s.Toggle(record.Bar)
	case key == "h" && g.s.Next() == referee.PersonMoves:
		g.selected = 0
		g.hints, err = g.s.Hints(g.ctx)
	case key == "h" && g.s.Next() == referee.PersonThrows:
		err = puluc.ErrMustThrow
	default:
		g.choose(key)
	}
	return g.changed(err)
}

// choose takes a key that picks a move, or types a real throw.
func (g *gameScreen) choose(key string) {
	digit, _ := strconv.Atoi(key)
	moves := g.choices()
	if g.typeThrow(key); len(moves) == 0 {
		return
	}
	// Left and right go along the board, whatever the order of the list.
	along := g.s.TwoPlayer().Moves()
	if g.s.TwoPlayer().Turn() == puluc.North {
		slices.Reverse(along)
	}
	m := moves[g.selected]
	switch key {
	case "up", "k", "shift+tab":
		m = turned(moves, m, -1)
	case "down", "j", "tab":
		m = turned(moves, m, 1)
	case "left":
		m = turned(along, m, -1)
	case "right":
		m = turned(along, m, 1)
	default:
		if digit >= 1 && digit <= len(moves) {
			m = moves[digit-1]
		}
	}
	g.selected = slices.Index(moves, m)
}
