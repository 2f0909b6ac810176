package team_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

func read(t *testing.T, text string) *team.Game {
	t.Helper()
	rec, err := record.NewReader(strings.NewReader(text)).WithTeams().Read()
	testkit.Must(t, err)
	return rec.Team
}

// Two independent programs agree on testdata/expected.json.
func TestIndependentCountsAndGames(t *testing.T) {
	var all []struct {
		Rules team.Rules
		Perft []uint64
		Games []struct {
			Record string
			Result puluc.Result
			Score  struct{ South, North int }
		}
	}
	data, err := os.ReadFile("testdata/expected.json")
	testkit.Must(t, err)
	testkit.Must(t, json.Unmarshal(data, &all))
	for _, expected := range all {
		for i, want := range expected.Perft[:len(expected.Perft)-testkit.Sized(1, 0)] {
			if got := expected.Rules.Start(puluc.South).Perft(i + 1); got != want {
				t.Errorf("%s: %d turns in %d ways, want %d", expected.Rules, i+1, got, want)
			}
		}
		for i, want := range expected.Games {
			game := read(t, want.Record)
			if game.Result() != want.Result || game.Score(puluc.South) != want.Score.South || game.Score(puluc.North) != want.Score.North {
				t.Errorf("%s, game %d: %s at %s, want %s %v", expected.Rules, i+1, game.Result(), game.Position(), want.Result, want.Score)
			}
		}
	}
}
