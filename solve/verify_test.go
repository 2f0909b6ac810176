package solve

import (
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func TestVerifyPassesASoundTableAndFindsOneWrongValue(t *testing.T) {
	for _, text := range []string{"beads=2", "sapper,beads=2", "bell,rows=6,beads=3"} {
		rules := testkit.Rules(t, text)
		s := newSolver(rules)
		verify := func() float64 {
			table, err := s.inMemory(t.Context(), Options{})
			if err != nil {
				t.Fatal(err)
			}
			var done int64
			residual, err := table.Verify(t.Context(), Options{Progress: func(n, _ int64) { done = n }})
			if err != nil || done != table.Positions() {
				t.Fatalf("%s: checked %d of %d positions, error %v", rules, done, table.Positions(), err)
			}
			return residual
		}
		if residual := verify(); residual <= 0 || residual > MaxResidual {
			t.Errorf("%s: residual %g in a sound table", rules, residual)
		}
		s.values[s.planeSize/50] += certain / 10_000
		if residual := verify(); residual <= MaxResidual {
			t.Errorf("%s: residual %g after a value moved by 1e-4", rules, residual)
		}
	}
}
