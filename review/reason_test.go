package review_test

import (
	"math"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/review"
)

func TestExplain(t *testing.T) {
	tests := []struct {
		name, rules, position string
		throw                 int
		better, other         string
		want                  review.Reason
	}{
		{"last bead", "standard", "0:s,s,.,.,.,n,.,.,.,ssn:0:s", 5, "1x6", "2-7", review.Reason{Kind: review.Wins, Better: 1}},
		{"nothing beats a win", "standard", "0:s,s,.,.,.,n,.,.,.,ssn:0:s", 5, "2-7", "1x6", review.Reason{}},
		{"rescue", "standard", "3:.,.,.,.,.,s,.,n,ns,.:3:s", 3, "6x9", "S-3", review.Reason{Kind: review.Rescues, Better: 1}},
		{"capture", "standard", "4:.,.,.,.,s,.,.,n,.,n:3:s", 3, "5x8", "S-3", review.Reason{Kind: review.Captures, Better: 1}},
		{"claim", "standard", "2:snn,.,.,s,.,.,.,.,.,.:3:s", 1, "1-S", "4-5", review.Reason{Kind: review.Claims, Better: 2}},
		{"stack", "standard", "4:.,.,.,.,.,sn,.,.,.,.:4:s", 2, "6-4", "S-2", review.Reason{Kind: review.GuardsStack, Better: 0, Other: 1, OutOf: 5}},
		{"kernels", "bul", "4:.,.,.,.,.,.,s,.,.:5:s", 1, "S-1", "7-8", review.Reason{Kind: review.GuardsBeads, Better: 4, Other: 6, OutOf: 16}},
		{"the next throw is the mover's", "sapper", "4:.,.,.,s,.,.,.,.,.:5:s", 2, "S-2", "4-6", review.Reason{}},
		{"no difference", "standard", "4:s,.,.,.,.,.,.,.,.,.:5:s", 2, "S-2", "1-3", review.Reason{}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			p := testkit.Position(t, tt.rules, tt.position)
			if got := review.Explain(p, parseMove(t, p, tt.throw, tt.better), parseMove(t, p, tt.throw, tt.other)); got != tt.want {
				t.Errorf("got %+v, want %+v", got, tt.want)
			}
		})
	}
}

func parseMove(t testing.TB, p puluc.Position, throw int, text string) puluc.Move {
	t.Helper()
	m, err := p.ParseMove(throw, text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Every reason given for any pair of moves is counted again from the boards alone,
// without asking the moves what they do.
func TestReasonsAreTrue(t *testing.T) {
	seen, positions := map[review.Kind]int{}, 0
	for i, rules := range append(testkit.Combinations(puluc.Standard()), puluc.Presets()...) {
		for n := range testkit.Sized(3, 100) {
			for _, ply := range testkit.RandomGame(t, rules, uint64(1000*i+n)).Plies() {
				moves := ply.Before.Moves(ply.Move.Throw())
				if len(moves) > 1 {
					positions++
				}
				for _, other := range moves {
					reason := review.Explain(ply.Before, ply.Move, other)
					seen[reason.Kind]++
					checkReason(t, ply.Before, ply.Move, other, reason)
				}
			}
		}
	}
	for kind := review.NoReason; kind <= review.AimsAtBeads; kind++ {
		if seen[kind] < 10 {
			t.Errorf("only %d reasons of kind %q were checked", seen[kind], kind)
		}
	}
	if positions < 3000 {
		t.Errorf("only %d positions were checked", positions)
	}
	t.Logf("%d positions: %v", positions, seen)
}

func checkReason(t *testing.T, p puluc.Position, better, other puluc.Move, reason review.Reason) {
	t.Helper()
	if reason.Kind == review.NoReason {
		return
	}
	b, o := figure(t, reason.Kind, p, p.Play(better)), figure(t, reason.Kind, p, p.Play(other))
	scale := float64(max(reason.OutOf, 1))
	wantsFewer := reason.Kind == review.GuardsStack || reason.Kind == review.GuardsBeads
	if math.Abs(b*scale-float64(reason.Better)) > 1e-9 || math.Abs(o*scale-float64(reason.Other)) > 1e-9 ||
		reason.Better == reason.Other || (reason.Better < reason.Other) != wantsFewer {
		t.Fatalf("%s %s, %s over %s: got %s %+v, counted %v and %v", p.Rules(), p, better, other, reason.Kind, reason, b, o)
	}
}

// figure measures a move by the positions before and after it. Throws are a chance.
func figure(t *testing.T, kind review.Kind, before, after puluc.Position) float64 {
	me, you := before.Mover(), before.Mover().Other()
	switch kind {
	case review.Wins:
		if won(after, me) {
			return 1
		}
		return 0
	case review.Rescues:
		return float64(prisoners(before, me) - prisoners(after, me))
	case review.Captures:
		return float64(prisoners(after, you) + after.Claimed(me) - prisoners(before, you) - before.Claimed(me))
	case review.Claims:
		return float64(after.Claimed(me) - before.Claimed(me))
	case review.GuardsStack:
		return chanceThat(after, func(next puluc.Position) bool { return prisoners(next, you) < prisoners(after, you) })
	case review.GuardsBeads:
		return chanceThat(after, func(next puluc.Position) bool { return prisoners(next, me) > prisoners(after, me) })
	}
	text := after.String()
	again := testkit.Position(t, after.Rules().String(), text[:strings.LastIndex(text, ":")+1]+me.String()[:1])
	if kind == review.AimsAtStack {
		return chanceThat(again, func(next puluc.Position) bool { return prisoners(next, me) < prisoners(after, me) })
	}
	return chanceThat(again, func(next puluc.Position) bool { return prisoners(next, you) > prisoners(after, you) })
}

func won(p puluc.Position, s puluc.Side) bool {
	winner, over := p.Winner()
	return over && winner == s
}

func prisoners(p puluc.Position, s puluc.Side) (n int) {
	for i := 1; i <= p.Rules().Rows(); i++ {
		if row := p.Row(i); row.Top != s {
			n += row.Beads[s]
		}
	}
	return n
}

// chanceThat returns the chance of a throw with some move that leads to an outcome.
func chanceThat(p puluc.Position, outcome func(puluc.Position) bool) (chance float64) {
	for _, throw := range p.Rules().Dice().Throws() {
		for _, m := range p.Moves(throw) {
			if outcome(p.Play(m)) {
				chance += p.Rules().Dice().Chance(throw)
				break
			}
		}
	}
	return chance
}

func TestGradeOf(t *testing.T) {
	for loss, want := range map[float64]string{0: "good", 0.0199: "good", 0.02: "inaccuracy", 0.0399: "inaccuracy", 0.04: "mistake", 0.0799: "mistake", 0.08: "blunder", 1: "blunder"} {
		if got := review.GradeOf(loss).String(); got != want {
			t.Errorf("a loss of %v is %s, want %s", loss, got, want)
		}
	}
}
