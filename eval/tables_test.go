package eval_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func TestPoliciesSayWhatWillBeSolved(t *testing.T) {
	for rules, want := range map[string][3]eval.Status{
		"standard":                  {eval.Pending, eval.Pending, eval.Estimated},
		"sapper":                    {eval.Pending, eval.Pending, eval.Estimated},
		"bul,carry=onward":          {eval.Pending, eval.Pending, eval.Estimated}, // bell by another name
		"standard,beads=3":          {eval.Pending, eval.Pending, eval.Estimated}, // within a preset's table
		"standard,rows=9":           {eval.Pending, eval.Estimated, eval.Estimated},
		"standard,beads=6":          {eval.Estimated, eval.Estimated, eval.Estimated},
		"standard,rows=30,beads=15": {eval.Estimated, eval.Estimated, eval.Estimated},
	} {
		for i, policy := range []eval.Policy{eval.SolveSmall, eval.SolvePresets, eval.SolveNothing} {
			if got := newEvaluator(t, solve.Cache{}, policy).Status(testkit.Rules(t, rules)); got != want[i] {
				t.Errorf("%s under policy %d is %s, want %s", rules, policy, got, want[i])
			}
		}
	}
}

// unkept is a source with no folder.
type unkept struct{}

func (unkept) Open(puluc.Rules) (*solve.Table, error) { return nil, solve.ErrNoTable }

func (unkept) Get(ctx context.Context, rules puluc.Rules, o solve.Options) (*solve.Table, error) {
	return solve.Solve(ctx, rules, o)
}

func TestASourceTakesThePlaceOfTheCache(t *testing.T) {
	cache, rules := solve.Cache{Dir: t.TempDir()}, testkit.Rules(t, "beads=2")
	e := eval.New(eval.Options{Cache: &cache, Source: unkept{}})
	defer e.Close()
	if err := e.Settle(t.Context(), rules, nil); err != nil || e.Status(rules) != eval.Solved {
		t.Fatalf("%s, error %v", e.Status(rules), err)
	}
	if kept, _ := cache.List(); len(kept) > 0 {
		t.Errorf("the cache holds %v", kept)
	}
}

type refusing struct{ unkept }

func (refusing) Open(puluc.Rules) (*solve.Table, error) { return nil, errors.New("no room") }

func TestWhatASourceRefusesIsEstimated(t *testing.T) {
	e, rules := eval.New(eval.Options{Source: refusing{}}), testkit.Rules(t, "bell,beads=2")
	defer e.Close()
	if got := e.Status(rules); got != eval.Estimated {
		t.Errorf("it is %s", got)
	}
	if err := e.Settle(t.Context(), rules, nil); err != nil || chanceIn(t, e, rules.Start(puluc.South)).Exact {
		t.Errorf("it was solved all the same, error %v", err)
	}
}

// cached solves a rule set into a cache, and returns its file.
func cached(t *testing.T, cache solve.Cache, rules puluc.Rules) string {
	t.Helper()
	table, err := cache.Get(t.Context(), rules, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer table.Close()
	return table.Path()
}

// holdSolve makes any solve of a rule set wait, as if another process were at it.
func holdSolve(t *testing.T, cache solve.Cache, rules puluc.Rules) (release func()) {
	t.Helper()
	path := cached(t, cache, rules)
	lock := flock.New(path + ".lock")
	if err := errors.Join(os.Remove(path), lock.Lock()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { lock.Close() })
	return func() { lock.Close() }
}

// awaitSolved lets a second of synctest's time pass, which it does only once no
// solve is at work.
func awaitSolved(t *testing.T, e *eval.Evaluator, rules puluc.Rules) {
	t.Helper()
	time.Sleep(time.Second)
	if got := e.Status(rules); got != eval.Solved {
		t.Fatalf("%s is still %s", rules, got)
	}
}

func TestNobodyWaitsForASolve(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, rules := solve.Cache{Dir: t.TempDir()}, testkit.Rules(t, "standard,beads=2")
		release := holdSolve(t, cache, rules)
		e := newEvaluator(t, cache, eval.SolveSmall)
		if got := chanceIn(t, e, rules.Start(puluc.South)); got.Exact || e.Status(rules) != eval.Pending {
			t.Errorf("during the solve: %+v, %s", got, e.Status(rules))
		}
		release()
		awaitSolved(t, e, rules)
		if got := chanceIn(t, e, rules.Start(puluc.South)); !got.Exact {
			t.Errorf("after the solve: %+v", got)
		}
	})
}

func TestASolveOutlivesAnImpatientCallerButNotClose(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, rules := solve.Cache{Dir: t.TempDir()}, testkit.Rules(t, "standard,beads=2")
		release := holdSolve(t, cache, rules)
		kept, closed := newEvaluator(t, cache, eval.SolveSmall), newEvaluator(t, cache, eval.SolveSmall)
		for _, e := range []*eval.Evaluator{kept, closed} {
			ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
			if err := e.Settle(ctx, rules, nil); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("Settle gave %v", err)
			}
			cancel()
		}
		closed.Close()
		release()
		awaitSolved(t, kept, rules)
		if got := chanceIn(t, closed, rules.Start(puluc.South)); got.Exact || closed.Status(rules) != eval.Estimated {
			t.Errorf("after Close: %+v, %s", got, closed.Status(rules))
		}
	})
}

func TestAFailedSolveIsReportedOnceAndSearchAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var reports []error
		cache := solve.Cache{Dir: t.TempDir(), Report: func(err error) { reports = append(reports, err) }}
		e, rules := newEvaluator(t, cache, eval.SolveSmall), testkit.Rules(t, "standard,beads=2")
		start, cause := rules.Start(puluc.South), errors.New("out of memory")
		mend := e.FailSolves(cause)
		for range 2 {
			if err := e.Settle(t.Context(), rules, nil); !errors.Is(err, cause) {
				t.Fatalf("Settle gave %v", err)
			}
			if got := chanceIn(t, e, start); got != chanceIn(t, e.WithoutTables(), start) || e.Status(rules) != eval.Estimated {
				t.Errorf("after the failure: %+v, %s", got, e.Status(rules))
			}
		}
		if len(reports) != 1 || !errors.Is(reports[0], cause) {
			t.Errorf("reports: %v", reports)
		}
		mend()
		settle(t, e, rules)
		if got := chanceIn(t, e, start); !got.Exact {
			t.Errorf("after a second try: %+v", got)
		}
	})
}

func TestATableAddedLaterIsFoundByTheNextGame(t *testing.T) {
	cache, rules := solve.Cache{Dir: t.TempDir()}, testkit.Rules(t, "bell,beads=2")
	e := newEvaluator(t, cache, eval.SolveNothing)
	settle(t, e, rules)
	cached(t, cache, rules)
	if got := chanceIn(t, e, rules.Start(puluc.South)); got.Exact {
		t.Error("the tables changed in mid-game")
	}
	e.Prepare(rules)
	if got := e.Status(rules); got != eval.Solved {
		t.Errorf("the next game is %s", got)
	}
}

func TestADamagedTableIsReportedAndSolvedAgain(t *testing.T) {
	rules := testkit.Rules(t, "standard,beads=2")
	start := rules.Start(puluc.South)
	// The larger game meets the damage only at the leaves of a search.
	leaves := testkit.Position(t, "standard,beads=10", "1:.,sn,.,.,.,.,.,.,.,.:2:s")

	for name, c := range map[string]struct {
		policy  eval.Policy
		settled bool
		p       puluc.Position
	}{
		"settled":           {eval.SolveSmall, true, start},
		"in the background": {eval.SolveSmall, false, start},
		"at a leaf":         {eval.SolveSmall, true, leaves},
		"never solved":      {eval.SolveNothing, true, start},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				sound := newEvaluator(t, solve.Cache{}, eval.SolveSmall)
				settle(t, sound, rules)
				var reports atomic.Int32
				cache := solve.Cache{Dir: t.TempDir(), Report: func(error) { reports.Add(1) }}
				damage(t, cached(t, cache, rules))
				e := newEvaluator(t, cache, c.policy)
				if c.settled {
					settle(t, e, c.p.Rules())
				}
				got, want := chanceIn(t, e, c.p), chanceIn(t, sound, c.p)
				if c.policy == eval.SolveNothing || !c.settled && !got.Exact {
					want = chanceIn(t, sound.WithoutTables(), c.p)
				}
				if got != want || reports.Load() != 1 {
					t.Errorf("got %+v and %d reports, want %+v and 1", got, reports.Load(), want)
				}
				if c.policy != eval.SolveNothing {
					awaitSolved(t, e, rules)
				}
			})
		})
	}
}

func damage(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i := len(data) / 2; i < len(data); i++ {
		data[i] ^= 0x55
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestACacheThatCannotBeWrittenStillGivesExactAnswers(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	rules := testkit.Rules(t, "standard,beads=2")
	e := newEvaluator(t, solve.Cache{Dir: filepath.Join(file, "tables")}, eval.SolveSmall)
	settle(t, e, rules)
	if got := chanceIn(t, e, rules.Start(puluc.South)); !got.Exact {
		t.Errorf("got %+v", got)
	}
}

func TestALookUpNeverWaitsForASearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newEvaluator(t, solve.Cache{}, eval.SolveSmall).With(eval.Limits{Searches: 1})
		settle(t, e, testkit.Rules(t, "standard,beads=2"))
		eval.Occupy(t.Context(), e)
		// If these had to wait, synctest would report the deadlock.
		for _, rules := range []string{"standard,beads=2", "standard,beads=15"} {
			p := testkit.Position(t, rules, "1:.,.,s,.,.,.,.,.,.,.:2:s")
			if !chanceIn(t, e, p).Exact || !rank(t, e, p, 1)[0].Exact {
				t.Errorf("%s was searched", rules)
			}
		}
	})
}

// More tables are wanted than are held at once, so they are closed and opened again
// under their users' feet.
func TestManyRuleSetsAtOnce(t *testing.T) {
	cache := solve.Cache{Dir: t.TempDir()}
	var starts []puluc.Position
	for rows := puluc.MinRows; rows <= puluc.MaxRows; rows++ {
		rules := testkit.Rules(t, fmt.Sprint("standard,beads=1,rows=", rows))
		cached(t, cache, rules)
		starts = append(starts, rules.Start(puluc.South))
	}
	e := newEvaluator(t, cache, eval.SolveNothing)
	var visitors sync.WaitGroup
	for visitor := range 12 {
		visitors.Go(func() {
			for i := range 40 {
				p := starts[(i+1)*(visitor+1)%len(starts)]
				if got, err := e.Position(t.Context(), p); err != nil || !got.Exact {
					t.Errorf("%s: %+v, %v", p.Rules(), got, err)
				}
			}
		})
	}
	visitors.Wait()
	if held := e.TablesHeld(); held != eval.MaxOpen {
		t.Errorf("%d tables are held, want %d", held, eval.MaxOpen)
	}
}
