package solve_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

const accuracy = 1e-5

func mustSolve(t testing.TB, rules puluc.Rules) *solve.Table {
	t.Helper()
	table, err := solve.Solve(t.Context(), rules, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func wantWin(t testing.TB, table *solve.Table, p puluc.Position, want float64) {
	t.Helper()
	got, err := table.Win(p)
	if err != nil || math.Abs(got-want) > accuracy {
		t.Fatalf("%s, %s: chance %.7f, error %v; want %.7f", p.Rules(), p, got, err, want)
	}
}

func TestChancesMatchTheIndependentSolver(t *testing.T) {
	for _, expected := range testkit.AllExpected(t) {
		if expected.FirstWins == 0 {
			continue
		}
		t.Run(expected.Rules.String(), func(t *testing.T) {
			if solve.Estimate(expected.Rules).Positions > 1e6 {
				testkit.SkipIfRacing(t)
			}
			table := mustSolve(t, expected.Rules)
			wantWin(t, table, expected.Rules.Start(puluc.South), expected.FirstWins)
			for _, sample := range expected.Samples {
				p := testkit.Position(t, expected.Rules.String(), sample.Position)
				wantWin(t, table, p, sample.Win)
				for _, move := range sample.Moves {
					after, want := testkit.Position(t, expected.Rules.String(), move.After), move.Win
					if after.Mover() != p.Mover() {
						want = 1 - want
					}
					wantWin(t, table, after, want)
				}
			}
		})
	}
}

// The digests pin the bytes across thread counts, processors and versions. If they
// must change, so must the format's version.
func TestATablesBytesAreAlwaysTheSame(t *testing.T) {
	digests := map[string]string{"sapper,beads=3": "f6fd7d68c437478d"}
	if !testkit.Racing {
		digests["standard,beads=4"] = "cd5482b9a92dadc7"
	}
	if testkit.Long() {
		digests["standard"] = "949fc05aa65d608c"
	}
	for rules, want := range digests {
		for _, workers := range []int{1, 2, 7} {
			table, err := solve.Cache{Dir: t.TempDir()}.Get(t.Context(), testkit.Rules(t, rules), solve.Options{Workers: workers})
			if err != nil {
				t.Fatal(err)
			}
			data, err := os.ReadFile(table.Path())
			if got := fmt.Sprintf("%.8x", sha256.Sum256(data)); err != nil || got != want {
				t.Errorf("%s on %d workers: digest %s, error %v; want %s", rules, workers, got, err, want)
			}
			_ = table.Close()
		}
	}
}

func TestATableIsReadBackFromItsBytes(t *testing.T) {
	rules := testkit.Rules(t, "beads=2")
	file, err := os.Create(filepath.Join(t.TempDir(), "table"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(solve.Write(t.Context(), file, rules, solve.Options{}), file.Close()); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(file.Name())
	table, err := solve.FromBytes(rules, data)
	if err != nil || table.Check() != nil {
		t.Fatalf("error %v, or it fails its check", err)
	}
	want, _ := mustSolve(t, rules).Win(rules.Start(puluc.South))
	wantWin(t, table, rules.Start(puluc.South), want)

	flipped := slices.Clone(data)
	flipped[len(flipped)/2]++
	for name, bad := range map[string][]byte{"empty": nil, "short": data[:len(data)-1], "flipped": flipped} {
		if table, err = solve.FromBytes(rules, bad); err == nil {
			err = table.Check()
		}
		if !errors.Is(err, solve.ErrDamaged) {
			t.Errorf("%s: error %v", name, err)
		}
	}
	if _, err := solve.FromBytes(testkit.Rules(t, "beads=2,dice=corn"), data); !errors.Is(err, solve.ErrDamaged) {
		t.Errorf("under other rules: error %v", err)
	}
}

func TestATableAnswersTheEndgamesOfLargerGames(t *testing.T) {
	table := mustSolve(t, testkit.Rules(t, "beads=2"))
	const endgame = "1:.,.,sn,.,.,.,.,n,.,.:0:s"
	want, err := table.Win(testkit.Position(t, "beads=2", endgame))
	if p := testkit.Position(t, "beads=15", endgame); err != nil || !table.Covers(p) {
		t.Fatalf("not covered, error %v", err)
	} else {
		wantWin(t, table, p, want)
	}
	for _, p := range []puluc.Position{
		testkit.Position(t, "beads=15", "2:.,.,sn,.,.,.,.,n,.,.:0:s"),
		testkit.Position(t, "beads=2,dice=corn", endgame),
	} {
		if _, err := table.Win(p); table.Covers(p) || !errors.Is(err, solve.ErrNotCovered) {
			t.Errorf("%s, %s: error %v", p.Rules(), p, err)
		}
	}
}

func TestOnlyAFinishedGameIsCertain(t *testing.T) {
	rules := testkit.Rules(t, "sapper,rows=6,beads=2")
	table := mustSolve(t, rules)
	for _, p := range everyPosition(t, rules) {
		win, _ := table.Win(p)
		if _, over := p.Winner(); over != (win == 0 || win == 1) {
			t.Fatalf("%s: chance %v", p, win)
		}
	}
}

func TestLookingUpAllocatesNothing(t *testing.T) {
	table, p := mustSolve(t, testkit.Rules(t, "beads=2")), testkit.Position(t, "beads=2", "1:.,.,sn,.,.,.,.,n,.,.:0:s")
	if allocations := testing.AllocsPerRun(10, func() { _, _ = table.Win(p) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestEstimateCountsThePositions(t *testing.T) {
	for rules, want := range map[string]int64{
		"beads=3": 130_539, "standard": 17_533_071, "beads=7": 938_121_407, "beads=8": 5_470_429_128, "rows=14,beads=6": 2_412_818_150,
		"rows=30,beads=15": math.MaxInt64,
	} {
		if got := solve.Estimate(testkit.Rules(t, rules)).Positions; got != want {
			t.Errorf("%s: %d positions, want %d", rules, got, want)
		}
	}
}

func TestWhatCannotFitIsRefused(t *testing.T) {
	for _, rules := range []string{"beads=12", "rows=30,beads=15"} {
		_, err := solve.Solve(t.Context(), testkit.Rules(t, rules), solve.Options{})
		if refusal, ok := errors.AsType[*solve.TooLargeError](err); !ok || refusal.Cost.Memory <= refusal.Available {
			t.Errorf("%s: error %v", rules, err)
		}
	}
}
