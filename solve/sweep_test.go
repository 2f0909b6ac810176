package solve

import (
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
					t.Fatalf("%s, sweep %d: change %d, want %d", rules, pass, got, want)
				}
			}
			for i, want := range slow.phases {
				if got := fast.phases[i]; !slices.Equal(got.nodes, want.nodes) || !slices.Equal(got.lines, want.lines) {
					t.Fatalf("%s, free %v: phase %d differs", rules, free, i)
				}
			}
		}
	}
}
