package testkit

import (
	"embed"
	"encoding/json"
	"testing"

	"github.com/puluc-game/puluc"
)

//go:embed expected/*.json
var expectedFiles embed.FS

// Expected is what an independent float64 solver found for one rule set.
type Expected struct {
	Rules     puluc.Rules
	Perft     []uint64 // for depth 1, 2, … from the start, South to move
	FirstWins float64  `json:"first_wins"` // 0 where the game was not solved
	Samples   []struct {
		Position string
		Win      float64 // the mover's chance before throwing
		Throw    int
		Moves    []struct {
			Move, After string
			Win         float64 // the same side's chance after the move
		}
	}
	Games []struct {
		Record     string
		Loss, Luck [2]float64 // by side
	}
}

// AllExpected returns the independent results for every rule set that has them.
func AllExpected(t testing.TB) []Expected {
	t.Helper()
	files, err := expectedFiles.ReadDir("expected")
	if err != nil {
		t.Fatal(err)
	}
	all := make([]Expected, len(files))
	for i, file := range files {
		data, err := expectedFiles.ReadFile("expected/" + file.Name())
		if err == nil {
			err = json.Unmarshal(data, &all[i])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}
