package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/puluc-game/puluc/internal/tui/play"
)

func TestAGameOpenInATerminalIsLeftAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no SIGHUP")
	}
	// Under nohup the terminal would otherwise inherit a deaf ear, and never end.
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stop()
	t.Setenv("PULUC_CACHE", t.TempDir())
	t.Setenv("PULUC_DATA", t.TempDir())
	path := filepath.Join(t.TempDir(), "game.puluc")
	terminal := exec.CommandContext(t.Context(), "puluc", "play", "--plain", "--rules", "beads=2", "--save", path)
	_, inErr := terminal.StdinPipe()
	out, outErr := terminal.StdoutPipe()
	if err := errors.Join(inErr, outErr, terminal.Start()); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if _, err := os.Stat(path); err == nil {
			break
		}
	}
	run := func(args ...string) error {
		root := newRoot()
		root.SetArgs(append(args, path))
		root.SetOut(io.Discard)
		root.SetErr(io.Discard)
		return root.ExecuteContext(t.Context())
	}
	for _, command := range []string{"review --annotate", "match easy easy --rules beads=2 --games 1 --save"} {
		if err := run(strings.Fields(command)...); !errors.Is(err, play.ErrInUse) {
			t.Errorf("%s: %v", command, err)
		}
	}

	// A hang-up ends the game in good order, as an interrupt does.
	_ = terminal.Process.Signal(syscall.SIGHUP)
	if err := terminal.Wait(); terminal.ProcessState.ExitCode() != 130 {
		t.Errorf("after SIGHUP: %v", err)
	}
	if err := run("review", "--annotate"); err != nil {
		t.Error(err)
	}
}

func TestAnInterruptedMatchSavesItsGamesIfItHasAny(t *testing.T) {
	for written, want := range map[string]string{"": "old", "new": "new"} {
		path := filepath.Join(t.TempDir(), "games.puluc")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := saveRecords(path, func(w io.Writer) error {
			_, _ = io.WriteString(w, written)
			return context.Canceled
		})
		if got, _ := os.ReadFile(path); string(got) != want || !errors.Is(err, context.Canceled) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
