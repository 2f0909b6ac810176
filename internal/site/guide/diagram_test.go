package guide

import (
	"fmt"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/text"
)

// extremeRuleSets returns every playable mix of options, on the least and most rows and beads.
func extremeRuleSets() (all []puluc.Rules) {
	notations := []string{"standard"}
	for _, option := range puluc.Standard().Options() {
		values := option.Values
		if n := len(values); n > 3 {
			values = []string{values[0], values[1], values[n-1]}
		}
		var longer []string
		for _, notation := range notations {
			for _, value := range values {
				longer = append(longer, fmt.Sprintf("%s,%s=%s", notation, option.Name, value))
			}
		}
		notations = longer
	}
	for _, notation := range notations {
		if rules, err := puluc.ParseRules(notation); err == nil {
			all = append(all, rules)
		}
	}
	return all
}

func TestEachDiagramShowsItsRule(t *testing.T) {
	shows := map[string]func(d diagram) bool{
		"move":      func(d diagram) bool { return d.After != nil && d.Arrow.To > d.Arrow.From && d.Arrow.Captured == 0 },
		"end":       func(d diagram) bool { return d.After != nil && (d.Arrow.RanOff || d.Arrow.Wrapped) },
		"own_row":   func(d diagram) bool { return d.After == nil && d.Board.Rows[d.Arrow.To-1].Top == puluc.South },
		"capture":   func(d diagram) bool { return d.After != nil && d.Arrow.Captured == 1 && d.Arrow.Rescued == 0 },
		"rescue":    func(d diagram) bool { return d.After != nil && d.Arrow.Rescued == 1 },
		"carry":     func(d diagram) bool { return d.After != nil && d.After.Rows[d.Arrow.To-1].North == 1 },
		"overshoot": func(d diagram) bool { return d.Arrow == nil },
		"claim":     func(d diagram) bool { return d.After != nil && d.Arrow.Claimed == 1 },
		"win":       func(d diagram) bool { return d.After != nil && d.Arrow.Captured == 1 && d.After.Base.North == 0 },
	}
	sets := extremeRuleSets()
	if len(sets) < 100 {
		t.Fatalf("only %d rule sets", len(sets))
	}
	for _, rules := range sets {
		diagrams := diagramsFor(rules, text.Language{})
		for _, d := range diagrams {
			if !shows[d.Name](d) || d.Caption == "" {
				t.Errorf("%v: %s shows %s: %q", rules, d.Name, d.Board.Position, d.Caption)
			}
		}
		want := len(scenesFor(rules))
		if rules.Beads() == 1 {
			want = 4 // there are no stacks, and no two beads of a side
		}
		if len(diagrams) != want {
			t.Errorf("%v has %d diagrams, want %d", rules, len(diagrams), want)
		}
	}
}

func TestEveryThrowIsPictured(t *testing.T) {
	for dice, want := range map[puluc.Dice]string{
		puluc.Die:   "1[1] 2[2] 3[3] 4[4] 5[5] ",
		puluc.Corn:  "1[1 0 0 0] 2[1 1 0 0] 3[1 1 1 0] 4[1 1 1 1] 5[0 0 0 0] ",
		puluc.Alike: "2[1 1 0 0] 3[1 0 0 0] 3[1 1 1 0] 4[1 1 1 1] 5[0 0 0 0] ",
	} {
		var got string
		for _, throw := range throwsOf(dice) {
			for _, way := range throw.Ways {
				got += fmt.Sprintf("%d%v ", throw.Value, way.Faces)
			}
		}
		if got != want {
			t.Errorf("%v: got %s, want %s", dice, got, want)
		}
	}
}
