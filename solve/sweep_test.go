package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

// Sweeping both ways from the same start must leave the same bits.
func TestTheAssemblyMatchesItsPortableTwin(t *testing.T) {
	for _, text := range []string{"standard", "bell", "sapper", "standard,end=wrap", "bul,throws=2"} {
		rules := testkit.Rules(t, text+",rows=7,beads=3")
		s := newSolver(rules)
		if _, err := s.inMemory(t.Context(), Options{Workers: 1}); err != nil {
			t.Fatal(err)
		}
		for _, free := range [][2]int{{0, 2}, {1, 2}, {2, 2}} {
			compareSweeps(t, s, free)
		}
	}
}

// The portable sweep has a copy for each number of movers, and one for all the rest.
func TestTheTwinsMatchForEveryNumberOfMovers(t *testing.T) {
	testkit.SkipIfRacing(t)
	s := newSolver(testkit.Rules(t, "rows=6,beads=7"))
	if err := s.share(t.Context(), Options{}); err != nil {
		t.Fatal(err)
	}
	// Any values will do for the blocks that these lead to, and solving them takes long.
	random := rand.New(rand.NewPCG(1, 2))
	for i := range s.values {
		s.values[i] = 1 + random.Uint32N(certain-1)
	}
	for free := range mostUnrolled + 1 {
		compareSweeps(t, s, [2]int{free, free + 1})
	}
}

func compareSweeps(t *testing.T, s *solver, free [2]int) {
	t.Helper()
	b := block{free: free}
	b.land(4, ourBead+theirBead)
	pair, p := [2]block{b, b.mirror(s.rows)}, s.plans[s.section(&b).shape]()
	fast, slow := s.newWorker(), s.newWorker()
	for _, w := range []*worker{fast, slow} {
		w.prepare(p, &pair)
		w.gather(p, &pair)
	}
	for pass := range 4 {
		got, want := sweep(fast.phases, p.runs, &s.odds), sweepPortably(slow.phases, p.runs, &s.odds)
		if got != want || pass == 0 && got == 0 {
			t.Fatalf("%s, free %v, sweep %d: change %d, want %d", s.rules, free, pass, got, want)
		}
	}
	for i, want := range slow.phases {
		if got := fast.phases[i]; !slices.Equal(got.nodes, want.nodes) || !slices.Equal(got.lines, want.lines) {
			t.Fatalf("%s, free %v: phase %d differs", s.rules, free, i)
		}
	}
}
