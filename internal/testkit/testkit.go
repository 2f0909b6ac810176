// Package testkit holds what the tests of several packages share.
package testkit

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/puluc-game/puluc"
)

// Long reports whether the exhaustive and long tests were asked for.
func Long() bool { return os.Getenv("PULUC_LONG") != "" }

// Sized returns ordinary, or long in a long run.
func Sized[T any](ordinary, long T) T {
	if Long() {
		return long
	}
	return ordinary
}

// SkipUnlessLong skips a test in an ordinary run.
func SkipUnlessLong(t testing.TB) {
	t.Helper()
	if !Long() {
		t.Skip("a long test: run scripts/test --long")
	}
}

// SkipIfRacing leaves a heavy test that shares nothing between goroutines to the run
// without the race detector, unless PULUC_RACE_ALL is set. Call it in the test itself,
// where scripts/test looks for it.
func SkipIfRacing(t testing.TB) {
	t.Helper()
	if Racing && os.Getenv("PULUC_RACE_ALL") == "" {
		t.Skip("left to the run without the race detector")
	}
}

// Rules parses a rule set that must be valid.
func Rules(t testing.TB, text string) puluc.Rules {
	t.Helper()
	rules, err := puluc.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Position parses a position that must be valid.
func Position(t testing.TB, rules, text string) puluc.Position {
	t.Helper()
	p, err := puluc.ParsePosition(Rules(t, rules), text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Combinations returns base with every playable combination of the options other
// than rows and beads.
func Combinations(base puluc.Rules) []puluc.Rules {
	changes := [][]string{nil}
	for _, option := range base.Options() {
		if option.Name == "rows" || option.Name == "beads" {
			continue
		}
		var longer [][]string
		for _, start := range changes {
			for _, value := range option.Values {
				longer = append(longer, append([]string{option.Name + "=" + value}, start...))
			}
		}
		changes = longer
	}
	var all []puluc.Rules
	for _, change := range changes {
		if rules, err := base.With(change...); err == nil {
			all = append(all, rules)
		}
	}
	return all
}

// RandomGame plays a game of random moves to its end, the same one for a seed.
func RandomGame(t testing.TB, rules puluc.Rules, seed uint64) *puluc.Game {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	game := puluc.NewGame(rules)
	for game.Phase() != puluc.Over {
		var err error
		if moves := game.Moves(); moves != nil {
			err = game.Play(moves[random.IntN(len(moves))])
		} else {
			err = game.Throw(rules.Dice().Roll(random.IntN).Value())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}
