package tui

import (
	"context"
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/session"
)

// screen is one of the pages of the full-screen game.
type screen interface {
	// enter is called whenever the screen comes to the front.
	enter() tea.Cmd
	update(tea.Msg) tea.Cmd
	view() []string
}

// app holds what the screens share, and shows one of them.
type app struct {
	session.Env
	theme
	ctx           context.Context
	width, height int
	screen        screen
	session       *session.Session // the latest game, if one has begun
	err           error            // what ended the program
	ticks         int              // the id of the tick that is awaited
}

// Play shows a game full screen until the player leaves, and returns the last one.
func Play(ctx context.Context, s *session.Session) (*session.Session, error) {
	a := newApp(ctx, s.Env)
	a.screen = newGameScreen(a, s)
	return a.run()
}

// SetUp is like Play, but begins with the set-up screen. If the player leaves from
// there, it returns no game.
func SetUp(ctx context.Context, env session.Env, settings session.Settings) (*session.Session, error) {
	a := newApp(ctx, env)
	a.screen = newSetupScreen(a, settings)
	return a.run()
}

func newApp(ctx context.Context, env session.Env) *app {
	return &app{Env: env, theme: newTheme(true), ctx: ctx, width: 80, height: 24}
}

func (a *app) run() (*session.Session, error) {
	// The context carries the signals, so that they end every command alike.
	_, err := tea.NewProgram(a, tea.WithContext(a.ctx), tea.WithoutSignalHandler()).Run()
	return a.session, errors.Join(a.err, err)
}

func (a *app) show(s screen) tea.Cmd {
	a.screen = s
	return s.enter()
}

func (a *app) fail(err error) tea.Cmd {
	a.err = err
	return tea.Quit
}

func (a *app) t(key string, args ...text.Args) string { return a.Language.T(key, args...) }

// key pairs a key with the label of an action.
func (a *app) key(key, action string) keyHelp { return keyHelp{key, a.t("terminal.key." + action)} }

func (a *app) enterKey(action string) keyHelp { return a.key(a.t("terminal.enter"), action) }

func (a *app) title(rules puluc.Rules) string {
	return a.accent.Render("P U L U C") + "   " + a.quiet.Render(a.Language.RulesName(rules))
}

func (a *app) Init() tea.Cmd { return tea.Batch(tea.RequestBackgroundColor, a.screen.enter()) }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			a.width, a.height = msg.Width, msg.Height
		}
	case tea.BackgroundColorMsg:
		a.theme = newTheme(msg.IsDark())
	case tea.KeyPressMsg:
		switch msg.String() {
		case "ctrl+c":
			return a, tea.Quit
		case "ctrl+z":
			return a, tea.Suspend
		case "ctrl+l":
			return a, tea.ClearScreen
		}
	}
	return a, a.screen.update(msg)
}

// View centres the screen's lines in the window.
func (a *app) View() tea.View {
	lines := a.screen.view()
	lines = lines[:min(len(lines), a.height)]
	margin := strings.Repeat(" ", max(a.width-lipgloss.Width(strings.Join(lines, "\n")), 0)/2)
	for i, line := range lines {
		lines[i] = clip(margin+line, a.width)
	}
	view := tea.NewView(strings.Repeat("\n", (a.height-len(lines))/2) + strings.Join(lines, "\n"))
	view.AltScreen, view.WindowTitle = true, "Puluc"
	return view
}

// keyOf names a key press, whatever the state of Shift or Caps Lock.
func keyOf(msg tea.Msg) string {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		return strings.ToLower(press.String())
	}
	return ""
}
