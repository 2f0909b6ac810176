package bot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/figures/arena"
	"github.com/puluc-game/puluc/internal/testkit"
)

var ladder = []string{"random", "easy", "medium", "hard", "perfect"}

func play(t *testing.T, e *eval.Evaluator, rules puluc.Rules, a, b string, games int) *arena.Result {
	t.Helper()
	result, err := arena.Play(t.Context(), arena.Options{
		Bots: [2]bot.Bot{newBot(t, a, e), newBot(t, b, e)}, Start: rules.Start(puluc.South), Games: games, Seed: 1, Judge: e,
	})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheLadderIsInOrderInEveryPreset(t *testing.T) {
	for _, preset := range puluc.Presets() {
		rules := testkit.Rules(t, fmt.Sprint(preset, ",beads=", testkit.Sized(3, 5)))
		e, above := quick(t, rules), 1.0
		for _, name := range ladder {
			loss := play(t, e, rules, name, "perfect", testkit.Sized(150, 2000)).Loss[0].Mean()
			if loss.Value >= above {
				t.Errorf("%s: %s loses %.3f a game, and the bot below it %.3f", rules, name, loss.Value, above)
			}
			above = loss.Value
		}
		if above != 0 {
			t.Errorf("%s: perfect loses %v a game", rules, above)
		}
	}
}

func TestTheLadderIsInOrderWithTenBeads(t *testing.T) {
	testkit.SkipUnlessLong(t)
	rules := testkit.Rules(t, "standard,beads=10")
	for i, name := range ladder[1:] {
		if rate := play(t, quick(t, rules), rules, name, ladder[i], 2000).WinRate(0); rate.Low <= 0.5 {
			t.Errorf("%s beats %s %+v", name, ladder[i], rate)
		}
	}
}

func TestEachLevelWinsItsShareAgainstPerfect(t *testing.T) {
	testkit.SkipUnlessLong(t)
	e := quick(t, puluc.Standard())
	for name, band := range map[string][2]float64{"random": {0.11, 0.126}, "easy": {0.17, 0.25}, "medium": {0.29, 0.37}, "hard": {0.42, 0.47}} {
		if rate := play(t, e, puluc.Standard(), name, "perfect", 100_000).WinRate(0); rate.Low < band[0] || rate.High > band[1] {
			t.Errorf("%s wins %+v, want %v", name, rate, band)
		}
	}
}

// The evaluation was fitted on no game with bul's options.
func TestSearchGivesLittleAway(t *testing.T) {
	for _, preset := range []string{"standard", "bul"} {
		rules := testkit.Rules(t, fmt.Sprint(preset, ",beads=", testkit.Sized(3, 5)))
		e := quick(t, rules).With(eval.Limits{Nodes: testkit.Sized(500, 5000)})
		if loss := play(t, e, rules, "search", "perfect", testkit.Sized(40, 300)).Loss[0].Mean(); loss.High > 0.01 {
			t.Errorf("%s: search loses %+v a game", rules, loss)
		}
	}
}

// BenchmarkChoose times the turns that offer a choice, and reports the slowest too.
func BenchmarkChoose(b *testing.B) {
	for _, rules := range []string{"standard", "bul", "standard,rows=30,beads=15", "sapper,rows=30,beads=15"} {
		var turns []bot.Turn
		for seed := uint64(0); len(turns) < 2000; seed++ {
			for _, ply := range testkit.RandomGame(b, testkit.Rules(b, rules), seed).Plies() {
				if turn := turnAt(ply.Before, ply.Move.Throw(), 1); len(turn.Moves) > 1 {
					turns = append(turns, turn)
				}
			}
		}
		for _, name := range []string{"hard", "search"} {
			b.Run(name+"/"+rules, func(b *testing.B) {
				player, slowest := newBot(b, name, nil), time.Duration(0)
				for i := 0; b.Loop(); i++ {
					began := time.Now()
					// A stride keeps one search from warming the next.
					choose(b, player, turns[i*37%len(turns)])
					slowest = max(slowest, time.Since(began))
				}
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			})
		}
	}
}
