package main

import (
	"fmt"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
)

// sizes are small enough to solve in moments, and between them stretch both the
// board and the number of beads. Each rule set is fitted at one from each group.
var sizes = [][]struct{ rows, beads int }{
	{{10, 4}, {9, 4}, {12, 4}},
	{{6, 7}, {20, 3}, {8, 5}, {7, 6}, {15, 3}},
}

// heldOut is the preset whose options are left out at every size, so that it can
// show how the fit does in a game that it has not seen.
const heldOut = "bul"

// fittedRules returns the rule sets to learn from: the other presets, and every
// other combination of options.
func fittedRules() []puluc.Rules {
	all := slices.DeleteFunc(puluc.Presets(), isHeldOut)
	for i, rules := range slices.DeleteFunc(testkit.Combinations(puluc.Standard()), isHeldOut) {
		for _, group := range sizes {
			size := group[i%len(group)]
			all = append(all, resized(rules, size.rows, size.beads))
		}
	}
	return all
}

func isHeldOut(rules puluc.Rules) bool {
	held := must(puluc.ParseRules(heldOut))
	return resized(rules, held.Rows(), held.Beads()).Unnamed() == held.Unnamed()
}

func resized(rules puluc.Rules, rows, beads int) puluc.Rules {
	return must(rules.With(fmt.Sprint("rows=", rows), fmt.Sprint("beads=", beads)))
}

func must(rules puluc.Rules, err error) puluc.Rules {
	if err != nil {
		panic(err)
	}
	return rules
}
