package eval_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func newEvaluator(t testing.TB, cache solve.Cache, policy eval.Policy) *eval.Evaluator {
	e := eval.New(eval.Options{Cache: &cache, Unasked: policy, Limits: eval.Limits{Nodes: 300}})
	t.Cleanup(func() { e.Close() })
	return e
}

func settle(t testing.TB, e *eval.Evaluator, rules puluc.Rules) {
	t.Helper()
	if err := e.Settle(t.Context(), rules, nil); err != nil {
		t.Fatal(err)
	}
}

func chanceIn(t *testing.T, e *eval.Evaluator, p puluc.Position) eval.Chance {
	t.Helper()
	chance, err := e.Position(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return chance
}

func rank(t *testing.T, e *eval.Evaluator, p puluc.Position, throw int) []eval.Ranked {
	t.Helper()
	ranked, err := e.Moves(t.Context(), p, throw)
	if err != nil {
		t.Fatal(err)
	}
	return ranked
}

func TestTablesGiveTheIndependentSolversChances(t *testing.T) {
	testkit.SkipIfRacing(t)
	e := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
	for _, expected := range testkit.AllExpected(t) {
		if expected.FirstWins == 0 || expected.Rules.Beads() > testkit.Sized(3, 5) {
			continue
		}
		settle(t, e, expected.Rules)
		for _, sample := range expected.Samples {
			p := testkit.Position(t, expected.Rules.String(), sample.Position)
			if got := chanceIn(t, e, p); !got.Exact || math.Abs(got.Win-sample.Win) > 1e-5 {
				t.Errorf("%s %s: %+v, want %v", expected.Rules, p, got, sample.Win)
			}
			want := map[string]float64{}
			for _, m := range sample.Moves {
				want[m.Move] = m.Win
			}
			for _, got := range rank(t, e, p, sample.Throw) {
				if !got.Exact || math.Abs(got.Win-want[got.Move.String()]) > 1e-5 {
					t.Errorf("%s %s: %s has %+v, want %v", expected.Rules, p, got.Move, got.Chance, want)
				}
			}
		}
	}
}

func TestMovesComeBestFirstAndThenInOrder(t *testing.T) {
	rules := testkit.Rules(t, "sapper,beads=3")
	e := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
	settle(t, e, rules)
	ties := 0
	for seed := range uint64(30) {
		for _, ply := range testkit.RandomGame(t, rules, seed).Plies() {
			moves, ranked := ply.Before.Moves(ply.Move.Throw()), rank(t, e, ply.Before, ply.Move.Throw())
			if len(ranked) != len(moves) {
				t.Fatalf("%s: ranked %v of %v", ply.Before, ranked, moves)
			}
			for i := 1; i < len(ranked); i++ {
				a, b := ranked[i-1], ranked[i]
				if a.Win == b.Win {
					ties++
				}
				if a.Win < b.Win || a.Win == b.Win && slices.Index(moves, a.Move) > slices.Index(moves, b.Move) {
					t.Fatalf("%s: %v", ply.Before, ranked)
				}
			}
		}
	}
	if ties == 0 {
		t.Error("no tie was met")
	}
}

func TestOnlyAFinishedGameIsCertainWithoutATable(t *testing.T) {
	e := eval.New(eval.Options{Limits: eval.Limits{Nodes: 300}})
	p := testkit.Position(t, "standard,beads=15", "14:.,.,s,.,n,.,.,.,.,.:0:s")
	ranked := rank(t, e, p, 2)
	if won := ranked[0]; won.Move.String() != "3x5" || won.Chance != (eval.Chance{Win: 1, Exact: true}) {
		t.Errorf("the winning move is ranked %v", ranked)
	}
	if other := ranked[1]; other.Exact || other.Win >= 1 || other.Win < 0.9 {
		t.Errorf("the other move has %+v", other.Chance)
	}
	over := p.Play(ranked[0].Move)
	if got := chanceIn(t, e, over); got != (eval.Chance{Win: 0, Exact: true}) || len(rank(t, e, over, 1)) != 0 {
		t.Errorf("the loser has %+v and %v", got, rank(t, e, over, 1))
	}
}

func TestAnEstimateIsTheMeanOfItsThrows(t *testing.T) {
	testkit.SkipIfRacing(t)
	e := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
	settle(t, e, testkit.Rules(t, "standard,beads=2")) // so that some moves are exact
	for i, rules := range testkit.Combinations(testkit.Rules(t, "standard,beads=8")) {
		plies := testkit.RandomGame(t, rules, uint64(i)).Plies()
		for n := len(plies) - 1; n >= 0; n -= 11 {
			p, mean := plies[n].Before, 0.0
			for _, throw := range rules.Dice().Throws() {
				mean += rules.Dice().Chance(throw) * rank(t, e, p, throw)[0].Win
			}
			if got := chanceIn(t, e, p); math.Abs(got.Win-mean) > solve.MaxResidual {
				t.Errorf("%s %s: %+v, but its throws give %v", rules, p, got, mean)
			}
		}
	}
}

// On this board one search pass gives the first player 49%, and the next 51.6%.
func TestEstimatesDoNotSwingWithTheDepth(t *testing.T) {
	const solved = 0.49923
	start := testkit.Rules(t, "bul,rows=14").Start(puluc.South)
	for _, nodes := range []int{6000, 40_000} {
		if got := chanceIn(t, eval.New(eval.Options{Limits: eval.Limits{Nodes: nodes}}), start); math.Abs(got.Win-solved) > 0.006 {
			t.Errorf("%d nodes give %v, want about %v", nodes, got.Win, solved)
		}
	}
}

func TestASmallerTableAnswersEndgames(t *testing.T) {
	cache := solve.Cache{Dir: t.TempDir()}
	settle(t, newEvaluator(t, cache, eval.SolveSmall), testkit.Rules(t, "standard,beads=2"))
	e := newEvaluator(t, cache, eval.SolveSmall)
	const large = "standard,beads=10"
	small := chanceIn(t, e, testkit.Position(t, "standard,beads=2", "1:.,.,s,.,.,.,.,.,.,.:2:n"))
	if got := chanceIn(t, e, testkit.Position(t, large, "1:.,.,s,.,.,.,.,.,.,.:2:n")); got != small || !got.Exact {
		t.Errorf("an endgame has %+v, want %+v", got, small)
	}

	// Claiming leaves two beads a side; entering leaves North three.
	p := testkit.Position(t, large, "1:.,sn,.,.,.,.,.,.,.,.:2:s")
	if got := chanceIn(t, e, p); got.Exact || e.Status(p.Rules()) != eval.Estimated {
		t.Errorf("a position beyond the table has %+v, and its rules are %s", got, e.Status(p.Rules()))
	}
	p = testkit.Position(t, large, "0:.,sn,.,s,.,.,.,.,.,.:2:s")
	for _, r := range rank(t, e, p, 2) {
		if r.Exact != (r.Move.Claimed() > 0) {
			t.Errorf("%s has %+v", r.Move, r.Chance)
		}
	}
}

func TestSearchReadsTheTableAtItsLeaves(t *testing.T) {
	// Every throw claims, and so reaches the two-bead table.
	const position = "0:snn,.,.,.,.,.,.,.,.:1:s"
	whole := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
	p := testkit.Position(t, "bul,beads=3", position)
	settle(t, whole, p.Rules())
	e := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
	settle(t, e, testkit.Rules(t, "bul,beads=2"))
	got, want := chanceIn(t, e, testkit.Position(t, "bul,beads=10", position)), chanceIn(t, whole, p)
	if got.Exact || math.Abs(got.Win-want.Win) > 3e-5 {
		t.Errorf("got %+v, want an estimate of %v", got, want.Win)
	}
}

func TestWithoutTablesReadsNone(t *testing.T) {
	rules := testkit.Rules(t, "standard,beads=2")
	e := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
	settle(t, e, rules)
	start, plain := rules.Start(puluc.South), eval.New(eval.Options{Limits: eval.Limits{Nodes: 300}})
	if got, want := chanceIn(t, e.WithoutTables(), start), chanceIn(t, plain, start); got != want || got.Exact {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBadQuestionsAreErrors(t *testing.T) {
	e, start := eval.New(eval.Options{}), testkit.Rules(t, "sapper").Start(puluc.South)
	if _, err := e.Moves(t.Context(), start, 1); !errors.As(err, new(*puluc.ThrowError)) {
		t.Errorf("an impossible throw: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := e.Position(ctx, start); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled question: %v", err)
	}
}

func BenchmarkMovesFromATable(b *testing.B) {
	e := newEvaluator(b, solve.Cache{}, eval.SolveSmall)
	settle(b, e, puluc.Standard())
	var plies []puluc.Ply
	for seed := range uint64(1000) {
		plies = append(plies, testkit.RandomGame(b, puluc.Standard(), seed).Plies()...)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		ply := plies[i%len(plies)]
		if _, err := e.Moves(b.Context(), ply.Before, ply.Move.Throw()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheZeroEvaluatorHasTheDefaultBudget(t *testing.T) {
	testkit.SkipIfRacing(t)
	start := puluc.Standard().Start(puluc.South)
	if got, want := chanceIn(t, new(eval.Evaluator), start), chanceIn(t, eval.New(eval.Options{}), start); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
