package solve_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

// everyPosition lists all that the notation allows with a bead a side alive.
func everyPosition(t testing.TB, rules puluc.Rules) (all []puluc.Position) {
	t.Helper()
	rows := make([]puluc.Row, rules.Rows())
	var fill func(row, south, north int)
	fill = func(row, south, north int) {
		for s := range south + 1 {
			for n := range north + 1 {
				if row == len(rows) {
					all = append(all, withEachMover(t, rules, puluc.Setup{Rows: rows, InBase: [2]int{s, n}})...)
					continue
				}
				for _, top := range []puluc.Side{puluc.South, puluc.North} {
					r := puluc.Row{Beads: [2]int{s, n}, Top: top}
					if r == (puluc.Row{}) || r.Beads[top] == 1 || r.Beads[top] > 1 && r.IsStack() {
						rows[row] = r
						fill(row+1, south-s, north-n)
					}
				}
			}
		}
	}
	fill(0, rules.Beads(), rules.Beads())
	return all
}

func withEachMover(t testing.TB, rules puluc.Rules, setup puluc.Setup) (list []puluc.Position) {
	t.Helper()
	for turn := range 2 * rules.Throws() {
		setup.Mover, setup.SecondThrow = puluc.Side(turn%2), turn >= 2
		if p, err := puluc.NewPosition(rules, setup); err == nil && p.Alive(puluc.South) > 0 && p.Alive(puluc.North) > 0 {
			list = append(list, p)
		}
	}
	return list
}

// slowSolve returns South's chance in each position, by plain value iteration
// over package puluc's moves.
func slowSolve(positions []puluc.Position) []float64 {
	type throw struct {
		chance float64
		after  []*float64
	}
	south, number := make([]float64, len(positions)), map[puluc.Position]int{}
	for i, p := range positions {
		number[p] = i
	}
	valueOf := func(p puluc.Position) *float64 {
		if winner, over := p.Winner(); over {
			return &[]float64{1, 0}[winner]
		}
		return &south[number[p]]
	}
	throws := make([][]throw, len(positions))
	for i, p := range positions {
		south[i] = *valueOf(p)
		for _, t := range p.Rules().Dice().Throws() {
			if moves := p.Moves(t); len(moves) > 0 {
				next := throw{chance: p.Rules().Dice().Chance(t)}
				for _, m := range moves {
					next.after = append(next.after, valueOf(p.Play(m)))
				}
				throws[i] = append(throws[i], next)
			}
		}
	}
	for change := 1.; change > 1e-9; {
		change = 0
		for i, p := range positions {
			if throws[i] == nil {
				continue
			}
			sum, forSouth := 0., p.Mover() == puluc.South
			for _, t := range throws[i] {
				best := *t.after[0]
				for _, v := range t.after[1:] {
					if *v > best == forSouth {
						best = *v
					}
				}
				sum += t.chance * best
			}
			change, south[i] = max(change, math.Abs(sum-south[i])), sum
		}
	}
	return south
}

func agreeEverywhere(t *testing.T, rules puluc.Rules) {
	t.Run(rules.String(), func(t *testing.T) {
		t.Parallel()
		table, positions := mustSolve(t, rules), everyPosition(t, rules)
		// The table holds a position and its mirror image once.
		if got := table.Positions(); 2*got != int64(len(positions)) || got != solve.Estimate(rules).Positions {
			t.Errorf("%d entries, %d estimated, for %d positions", got, solve.Estimate(rules).Positions, len(positions))
		}
		for i, want := range slowSolve(positions) {
			if positions[i].Mover() == puluc.North {
				want = 1 - want
			}
			wantWin(t, table, positions[i], want)
		}
	})
}

func TestASlowSolverAgreesOnEveryPosition(t *testing.T) {
	testkit.SkipIfRacing(t)
	for _, rules := range testkit.Combinations(testkit.Rules(t, "rows=6,beads=2")) {
		agreeEverywhere(t, rules)
	}
	// Three beads allow stacks that differ in what they hold.
	for i, rules := range testkit.Combinations(testkit.Rules(t, "rows=6,beads=3")) {
		if i%17 == 0 || testkit.Long() {
			agreeEverywhere(t, rules)
		}
	}
	for _, text := range []string{"rows=30,beads=1", "sapper,rows=30,beads=1", "bell,rows=12,beads=2"} {
		agreeEverywhere(t, testkit.Rules(t, text))
	}
}

func TestASlowSolverAgreesOnLargerGames(t *testing.T) {
	testkit.SkipUnlessLong(t)
	testkit.SkipIfRacing(t)
	for _, preset := range puluc.Presets() {
		for _, size := range []string{"rows=7,beads=4", "beads=3", "rows=30,beads=2"} {
			agreeEverywhere(t, testkit.Rules(t, fmt.Sprintf("%s,%s", preset, size)))
		}
	}
}
