package cli

import (
	"bytes"
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
)

// exported returns each position's chance, and fails if one is repeated, finished or North's.
func exported(t *testing.T, rules puluc.Rules) map[puluc.Position]float64 {
	t.Setenv("PULUC_CACHE", t.TempDir())
	var output bytes.Buffer
	root := newRoot()
	root.SetArgs([]string{"export", "--rules", rules.String()})
	root.SetOut(&output)
	root.SetErr(io.Discard)
	if err := root.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&output).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	chances := map[puluc.Position]float64{}
	for _, row := range rows[1:] {
		p := testkit.Position(t, rules.String(), row[0])
		_, repeated := chances[p]
		if _, over := p.Winner(); over || repeated || p.Mover() != puluc.South {
			t.Fatalf("%s is exported", p)
		}
		chances[p], err = strconv.ParseFloat(row[1], 64)
		if err != nil {
			t.Fatal(err)
		}
	}
	return chances
}

// A reader who has only the file and the rules must be able to play perfectly from it.
func TestAnExportAgreesWithItselfOneMoveOn(t *testing.T) {
	testkit.SkipIfRacing(t)
	for _, name := range []string{"standard,rows=6,beads=3", "sapper,rows=7,beads=2", "bell,beads=2"} {
		rules := testkit.Rules(t, name)
		chances := exported(t, rules)
		southWins := func(p puluc.Position) float64 {
			if winner, over := p.Winner(); over {
				return float64(puluc.North - winner)
			}
			sign, offset := 1.0, 0.0
			if p.Mover() == puluc.North {
				p, sign, offset = p.Mirror(), -1, 1
			}
			chance, found := chances[p]
			if !found {
				t.Fatalf("%s: %s is missing", name, p)
			}
			return offset + sign*chance
		}
		southWins(rules.Start(puluc.South))
		for p, chance := range chances {
			stepped := 0.0
			for _, throw := range rules.Dice().Throws() {
				best := 0.0
				for _, m := range p.Moves(throw) {
					best = max(best, southWins(p.Play(m)))
				}
				stepped += rules.Dice().Chance(throw) * best
			}
			if math.Abs(stepped-chance) > 2e-5 {
				t.Fatalf("%s: %s has %v, but its moves give %v", name, p, chance, stepped)
			}
		}
	}
}
