package puluc_test

import (
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestPerftMatchesTheIndependentCounts(t *testing.T) {
	for _, want := range testkit.AllExpected(t) {
		for i, nodes := range want.Perft {
			if got := want.Rules.Start(puluc.South).Perft(i + 1); got != nodes {
				t.Errorf("%s, depth %d: %d nodes, want %d", want.Rules, i+1, got, nodes)
			}
		}
	}
}

func TestMovesMatchTheIndependentSamples(t *testing.T) {
	for _, expected := range testkit.AllExpected(t) {
		for _, sample := range expected.Samples {
			p := testkit.Position(t, expected.Rules.String(), sample.Position)
			var got, want []string
			for _, m := range p.Moves(sample.Throw) {
				got = append(got, m.String()+" "+p.Play(m).String())
			}
			for _, m := range sample.Moves {
				want = append(want, m.Move+" "+m.After)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s, %s, throw %d:\n got %q\nwant %q", expected.Rules, p, sample.Throw, got, want)
			}
		}
	}
}
