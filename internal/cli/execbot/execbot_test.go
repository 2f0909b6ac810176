//go:build unix

package execbot

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/figures/arena"
	"github.com/puluc-game/puluc/internal/testkit"
)

// choice offers S-2 and 3-5.
func choice(t testing.TB) bot.Turn {
	p := testkit.Position(t, "standard", "4:.,.,s,.,.,.,.,.,.,.:5:s")
	return bot.Turn{Position: p, Throw: 2, Moves: p.Moves(2), Rand: dice.Seed(1).Bot(0)}
}

// withChild returns a bot whose program first starts another, and what waits until
// both are gone: they hold a pipe open, which ends only then.
func withChild(t *testing.T, script string) (_ *Bot, started, gone func()) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	opened := make(chan struct{})
	ended := make(chan error, 1)
	go func() {
		file, err := os.Open(pipe)
		close(opened)
		if err == nil {
			_, err = io.Copy(io.Discard, file)
			file.Close()
		}
		ended <- err
	}()
	b := &Bot{Command: "exec 9>'" + pipe + "'; sleep 600 >/dev/null 2>&1 & " + script, Timeout: time.Minute}
	t.Cleanup(b.Close)
	return b, func() { <-opened }, func() {
		t.Helper()
		select {
		case err := <-ended:
			if err != nil {
				t.Fatal(err)
			}
		case <-time.After(time.Minute):
			t.Fatal("the program, or one that it started, is still running")
		}
	}
}

func TestAnAnswerIsReadAsPeopleWriteIt(t *testing.T) {
	for _, answer := range []string{`3-5\n`, `3-5\r\n`, `  3x5 \n`, `\357\273\2773-5\n`, `3-5`} {
		b := &Bot{Command: "read -r line; printf '" + answer + "'"}
		move, err := b.Choose(t.Context(), choice(t))
		b.Close()
		if err != nil || move.String() != "3-5" {
			t.Errorf("%s gave %v, %v", answer, move, err)
		}
	}
}

func TestAFailureShowsTheExchangeAndLeavesNothingRunning(t *testing.T) {
	for _, c := range []struct {
		script string
		says   []string
	}{
		{`read -r line; echo 4-6; wait`, []string{`answered "4-6"; want one of S-2, 3-5`, `received: "4-6"`}},
		{`read -r line; printf '\033[2Jhello\n'; wait`, []string{`"\x1b[2Jhello"`, "anything else on standard error"}},
		{`read -r line; echo broken >&2; exit 3`, []string{"ended without answering (exit status 3)", "received: nothing", "stderr:   broken"}},
		{`exec >&-; wait`, []string{"closed its output"}},
		{`yes | tr -d '\n'`, []string{"over 4096 bytes"}},
		{`no-such-program-here`, []string{"exit status 127", "not found"}},
	} {
		t.Run(c.script, func(t *testing.T) {
			t.Parallel()
			b, _, gone := withChild(t, c.script)
			_, err := b.Choose(t.Context(), choice(t))
			for _, part := range append(c.says, `sent:     {"rules":"standard","position":"4:.,.,s,.,.,.,.,.,.,.:5:s","throw":2,"moves":[{"move":"S-2"`) {
				if err == nil || !strings.Contains(err.Error(), part) {
					t.Errorf("want %q in: %v", part, err)
				}
			}
			gone()
		})
	}
}

func TestAProgramThatHangsIsGivenUp(t *testing.T) {
	b := &Bot{Command: "sleep 600", Timeout: 50 * time.Millisecond}
	defer b.Close()
	if _, err := b.Choose(t.Context(), choice(t)); err == nil || !strings.Contains(err.Error(), "gave no answer in 50ms") {
		t.Fatal(err)
	}
}

func TestAnInterruptEndsAProgramThatIgnoresSignals(t *testing.T) {
	b, started, gone := withChild(t, `trap '' TERM INT HUP; wait`)
	ctx, cancel := context.WithCancel(t.Context())
	go func() { started(); cancel() }()
	if _, err := b.Choose(ctx, choice(t)); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	gone()
}

func TestClosingEndsAProgramThatIsIdleOrStillThinking(t *testing.T) {
	t.Parallel()
	idle, _, gone := withChild(t, `read -r line; echo S-2; wait`)
	if _, err := idle.Choose(t.Context(), choice(t)); err != nil {
		t.Fatal(err)
	}
	idle.Close()
	gone()

	thinking, started, gone := withChild(t, `wait`)
	go func() { started(); thinking.Close() }()
	if _, err := thinking.Choose(t.Context(), choice(t)); err == nil {
		t.Error("a closed program chose a move")
	}
	gone()
}

// BenchmarkPython plays the example against easy. One operation is one game.
func BenchmarkPython(b *testing.B) {
	cpu := func() (seconds float64) {
		for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
			var usage syscall.Rusage
			if err := syscall.Getrusage(who, &usage); err != nil {
				b.Fatal(err)
			}
			seconds += time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
		}
		return seconds
	}
	program, before := &Bot{Command: "python3 ../../../examples/pybot/bot.py"}, cpu()
	easy, _ := bot.New("easy", nil)
	_, err := arena.Play(b.Context(), arena.Options{Bots: [2]bot.Bot{program, easy}, Start: puluc.Standard().Start(puluc.South), Games: b.N, Workers: 1})
	program.Close()
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(cpu()-before, "CPU-s")
}
