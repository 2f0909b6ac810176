package tui

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
)

func plainGame(t *testing.T, south string, in string, out io.Writer) error {
	t.Helper()
	env := play.Env{Evaluator: eval.New(eval.Options{}), File: play.NewFile("", os.DevNull)}
	settings := versus("easy")
	settings.Seats[puluc.South].Player = south
	s, err := play.New(env, settings)
	if err != nil {
		t.Fatal(err)
	}
	_, err = RunPlain(t.Context(), s, strings.NewReader(in), out)
	return err
}

func TestPlainStopsWhenItsOutputFails(t *testing.T) {
	reader, out := io.Pipe()
	reader.Close()
	if err := plainGame(t, "easy", "", out); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestPlainRefusesAnEndlessLine(t *testing.T) {
	err := plainGame(t, referee.Human, strings.Repeat("1", 1<<17), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "longer than 65536 bytes") {
		t.Errorf("got %v", err)
	}
}
