package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc/internal/text"
)

// waitingScreen stands in for one that is slow to prepare, such as one that needs a
// table solved, and then says why if it cannot be shown.
type waitingScreen struct {
	*app
	back    screen // nil to leave
	prepare func(context.Context) (screen, error)
	cancel  context.CancelFunc
	failure string
}

// prepared is what a waitingScreen waits for.
type prepared struct {
	by     *waitingScreen
	screen screen
	err    error
}

// await shows the screen that prepare returns. That runs apart, and must not touch the app.
func (a *app) await(back screen, prepare func(context.Context) (screen, error)) tea.Cmd {
	return a.show(&waitingScreen{app: a, back: back, prepare: prepare})
}

func (w *waitingScreen) enter() tea.Cmd {
	ctx, cancel := context.WithCancel(w.ctx)
	w.cancel = cancel
	return func() tea.Msg {
		defer cancel()
		next, err := w.prepare(ctx)
		return prepared{w, next, err}
	}
}

func (w *waitingScreen) update(msg tea.Msg) tea.Cmd {
	done, _ := msg.(prepared)
	switch key := keyOf(msg); {
	case done.by == w && done.err == nil:
		return w.show(done.screen)
	case done.by == w:
		w.failure = text.Printable(done.err.Error())
	case key == "esc", key == "q":
		w.cancel()
		return w.show(w.back)
	}
	return nil
}

func (w *waitingScreen) view() []string {
	width := min(w.width, 64)
	lines := wrap(w.t("coach.review.working"), width, w.quiet)
	if w.failure != "" {
		lines = wrap(w.failure, width, w.alarm)
	}
	return append(lines, "", w.keys(width, w.key("Esc", "back")))
}
