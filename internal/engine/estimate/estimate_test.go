package estimate

import (
	"math"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

// everyShape plays a random game with each combination of options, on the smallest,
// a middling and the largest board.
func everyShape(t *testing.T, visit func(p puluc.Position)) {
	for _, size := range []string{"rows=6,beads=1", "rows=6,beads=15", "rows=11,beads=5", "rows=30,beads=15"} {
		for i, rules := range testkit.Combinations(testkit.Rules(t, "standard,"+size)) {
			plies := testkit.RandomGame(t, rules, uint64(i)).Plies()
			for j := 0; j < len(plies); j += 1 + len(plies)/testkit.Sized(20, 2000) {
				visit(plies[j].Before)
			}
		}
	}
}

// The bit sets stand in for the rules, so they are held to the rules' own captures.
func TestThreatsAreTheRulesCaptures(t *testing.T) {
	everyShape(t, func(p puluc.Position) {
		var want [puluc.MaxRows + 1]distances
		possible := distances(0)
		for _, throw := range p.Rules().Dice().Throws() {
			possible |= 1 << (throw - 1)
			for _, m := range p.Moves(throw) {
				want[m.To()] |= 1 << (throw - 1)
			}
		}
		b := board{position: &p, rows: p.Rules().Rows()}
		b.muster(p.Mover())
		for n := 1; n <= b.rows; n++ {
			if got := b.attackersOf[p.Mover()].aimedAt(n) & possible; p.Occupied(p.Mover().Other())>>n&1 != 0 && got != want[n] {
				t.Fatalf("%s %s: row %d is open to throws %05b, want %05b", p.Rules(), p, n, got, want[n])
			}
		}
	})
}

func TestEveryGameGetsAChanceThatFavoursNeitherSide(t *testing.T) {
	everyShape(t, func(p puluc.Position) {
		mirror := p.Mirror()
		if win := Win(&p); !(win >= 0 && win <= 1) || math.Abs(win-Win(&mirror)) > 1e-4 {
			t.Fatalf("%s %s: %v, and %v turned round", p.Rules(), p, win, Win(&mirror))
		}
	})
}

func TestMoreBeadsAreBetterInTheLargestGames(t *testing.T) {
	for _, rules := range testkit.Combinations(testkit.Rules(t, "standard,rows=30,beads=15")) {
		last := 0.0
		for beads := 3; beads <= puluc.MaxBeads; beads += 2 {
			p, err := puluc.NewPosition(rules, puluc.Setup{Rows: make([]puluc.Row, rules.Rows()), InBase: [2]int{beads, 9}})
			if err != nil {
				t.Fatal(err)
			}
			win := Win(&p)
			if win <= last || beads == 9 && math.Abs(win-0.5) > 0.15 {
				t.Errorf("%s: %d beads against 9 win %.3f, and two fewer %.3f", rules, beads, win, last)
			}
			last = win
		}
	}
}

// This fails if the features change and the weights are not fitted again.
func TestTheWeightsFitTablesThatTheyHaveNotSeen(t *testing.T) {
	for _, preset := range puluc.Presets() {
		rules := testkit.Rules(t, preset.String()+",rows=11,beads=3")
		table, err := solve.Solve(t.Context(), rules, solve.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var misses, positions float64
		for seed := range uint64(50) {
			for _, ply := range testkit.RandomGame(t, rules, seed).Plies() {
				truth, err := table.Win(ply.Before)
				if err != nil {
					t.Fatal(err)
				}
				misses, positions = misses+math.Abs(Win(&ply.Before)-truth), positions+1
			}
		}
		// A turn of two throws can do more than a glance sees.
		if mean := misses / positions; mean > 0.025*float64(rules.Throws()) {
			t.Errorf("%s: the mean error is %.1f points", rules, 100*mean)
		}
	}
}

func TestJudgingAllocatesNothing(t *testing.T) {
	p := testkit.RandomGame(t, puluc.Standard(), 1).Plies()[10].Before
	if n := testing.AllocsPerRun(10, func() { Win(&p) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
