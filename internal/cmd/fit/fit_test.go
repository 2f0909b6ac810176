package main

import (
	"bytes"
	"go/format"
	"slices"
	"testing"

	"github.com/puluc-game/puluc/internal/engine/estimate"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func TestFittingLearnsAndRepeats(t *testing.T) {
	table, err := solve.Solve(t.Context(), testkit.Rules(t, "standard,beads=2"), solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var seen, unseen [estimate.Kinds][]example
	for seed, examples := range []*[estimate.Kinds][]example{&seen, &unseen} {
		if err := draw(table, 3000, uint64(seed), examples); err != nil {
			t.Fatal(err)
		}
	}
	first, second := train(slices.Clone(seen[0]), 6), train(slices.Clone(seen[0]), 6)
	if first != second {
		t.Error("two fits to the same examples differ")
	}
	if before, after := rmsError(&estimate.Network{}, unseen[0]), rmsError(&first, unseen[0]); after > before/4 {
		t.Errorf("the error fell only from %.3f to %.3f", before, after)
	}
	text := source([]estimate.Network{first})
	if formatted, err := format.Source(text); err != nil || !bytes.Equal(formatted, text) {
		t.Errorf("the weights are not formatted Go: %v", err)
	}
}

func TestBulIsHeldOutAtEverySize(t *testing.T) {
	bul := testkit.Rules(t, "bul")
	for _, rules := range fittedRules() {
		if rules.Dice() == bul.Dice() && rules.Throws() == bul.Throws() && rules.Carry() == bul.Carry() && rules.Exact() == bul.Exact() && rules.End() == bul.End() {
			t.Errorf("%s is fitted", rules)
		}
	}
}
