package bot_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func newBot(t testing.TB, name string, e *eval.Evaluator) bot.Bot {
	t.Helper()
	b, err := bot.New(name, e)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func turnAt(p puluc.Position, throw int, seed dice.Seed) bot.Turn {
	return bot.Turn{Position: p, Throw: throw, Moves: p.Moves(throw), Rand: seed.Bot(0)}
}

func choose(t testing.TB, b bot.Bot, turn bot.Turn) puluc.Move {
	t.Helper()
	m, err := b.Choose(t.Context(), turn)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// quick returns an evaluator that has settled the rules, and searches briefly.
func quick(t testing.TB, rules puluc.Rules) *eval.Evaluator {
	t.Helper()
	e := eval.New(eval.Options{Cache: &solve.Cache{}, Limits: eval.Limits{Nodes: 200}})
	t.Cleanup(func() { e.Close() })
	if err := e.Settle(t.Context(), rules, nil); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestEveryBotMovesLegallyAndRepeatsInEveryRuleSet(t *testing.T) {
	e := eval.New(eval.Options{Limits: eval.Limits{Nodes: 100}})
	for _, size := range []string{"rows=6,beads=2", "rows=30,beads=15"} {
		for i, rules := range testkit.Combinations(testkit.Rules(t, "standard,"+size)) {
			plies := testkit.RandomGame(t, rules, uint64(i)).Plies()
			for _, name := range bot.Names() {
				for j := 0; j < len(plies); j += 1 + len(plies)/testkit.Sized(4, 100) {
					b, p, throw := newBot(t, name, e), plies[j].Before, plies[j].Move.Throw()
					m, again := choose(t, b, turnAt(p, throw, 7)), choose(t, b, turnAt(p, throw, 7))
					if !slices.Contains(p.Moves(throw), m) || m != again {
						t.Fatalf("%s in %s %s: %s, then %s", name, rules, p, m, again)
					}
				}
			}
		}
	}
}

func TestOnlyPerfectReadsTables(t *testing.T) {
	rules := testkit.Rules(t, "sapper,beads=3")
	e := quick(t, rules)
	for _, name := range bot.Names() {
		with, without, differs := newBot(t, name, e), newBot(t, name, e.WithoutTables()), false
		for seed := range uint64(20) {
			for _, ply := range testkit.RandomGame(t, rules, seed).Plies() {
				p, throw := ply.Before, ply.Move.Throw()
				differs = differs || choose(t, with, turnAt(p, throw, 1)) != choose(t, without, turnAt(p, throw, 1))
			}
		}
		if differs != (name == "perfect") {
			t.Errorf("%s plays differently with a table: %t", name, differs)
		}
	}
}

// share returns how often a bot plays a move.
func share(t *testing.T, name, position string, throw int, move string) float64 {
	const trials = 300
	b, p, played := newBot(t, name, nil), testkit.Position(t, "standard", position), 0
	for seed := range dice.Seed(trials) {
		if choose(t, b, turnAt(p, throw, seed)).String() == move {
			played++
		}
	}
	return float64(played) / trials
}

func TestMistakesAreAPersons(t *testing.T) {
	for _, name := range []string{"easy", "medium", "hard"} {
		if got := share(t, name, "3:.,.,s,.,n,.,s,.,.,.:0:s", 2, "3x5"); got != 1 {
			t.Errorf("%s takes a win %.0f%% of the time", name, 100*got)
		}
		if got := share(t, name, "3:.,snn,n,.,.,s,.,.,.,.:2:s", 2, "2-S"); got < 0.99 {
			t.Errorf("%s claims two threatened prisoners %.0f%% of the time", name, 100*got)
		}
	}
	// Moving on puts the bead in front of North's base, for nothing.
	const threat = "4:.,s,.,.,.,.,.,.,.,.:5:s"
	easy, medium, hard := share(t, "easy", threat, 5, "2-7"), share(t, "medium", threat, 5, "2-7"), share(t, "hard", threat, 5, "2-7")
	if easy <= medium || medium <= hard || hard == 0 {
		t.Errorf("easy, medium and hard miss a threat %.2f, %.2f and %.2f of the time", easy, medium, hard)
	}
}

func TestCancelledAndEmptyTurnsAreErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	p := testkit.Position(t, "standard", "4:.,s,.,.,.,.,.,.,.,.:5:s")
	for _, name := range bot.Names() {
		b := newBot(t, name, nil)
		if _, err := b.Choose(cancelled, turnAt(p, 1, 1)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", name, err)
		}
		if _, err := b.Choose(t.Context(), bot.Turn{}); err == nil {
			t.Errorf("%s chose from no moves", name)
		}
		if m := choose(t, b, bot.Turn{Position: p, Throw: 1, Moves: p.Moves(1)}); !p.IsLegal(m) {
			t.Errorf("%s, with no randomness given: %s", name, m)
		}
	}
}

func TestAnUnknownNameListsTheBots(t *testing.T) {
	newBot(t, " Hard ", nil)
	if _, err := bot.New("\x1b[2Jgood", nil); !errors.Is(err, bot.ErrUnknown) || !strings.Contains(err.Error(), "random, easy") || strings.Contains(err.Error(), "\x1b") {
		t.Errorf("got %q", err)
	}
}
