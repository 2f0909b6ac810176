package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/figures/strategy"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestEachRuleOfThumbChoosesWhatItSays(t *testing.T) {
	cases := map[string]struct {
		position string
		throw    int
		want     string
	}{
		"capture": {"2:.,n,s,.,ns,.,.,.,.,.:3:s", 2, "3x5"},
		"claim":   {"3:.,sn,.,.,.,s,.,.,.,.:4:s", 2, "2-S"},
		"carry":   {"2:.,.,.,sn,.,.,.,snn,.,.:2:s", 1, "8-7"},
		"safety":  {"4:.,.,.,.,.,.,.,s,.,.:5:s", 3, "8-S"},
		"enter":   {"4:.,s,.,.,.,.,.,.,.,.:5:s", 1, "S-1"},
	}
	for _, rule := range thumbs {
		c := cases[rule.id]
		p := testkit.Position(t, "standard", c.position)
		for seed := range dice.Seed(10) {
			turn := bot.Turn{Position: p, Throw: c.throw, Moves: p.Moves(c.throw), Rand: seed.Bot(0)}
			if m, _ := follower([]thumb{rule}).Choose(t.Context(), turn); m.String() != c.want {
				t.Fatalf("%s plays %s of %s, want %s", rule.id, m, turn.Moves, c.want)
			}
		}
	}
}

func TestTheFiguresHaveEveryRuleOfThumb(t *testing.T) {
	measured := strategy.Load().Advice.Thumbs
	if !slices.EqualFunc(thumbs, measured, func(a thumb, b strategy.Thumb) bool { return a.id == b.ID }) {
		t.Errorf("the figures have %v: run go generate ./internal/figures/strategy", measured)
	}
}

func TestARunRepeatsTheFigures(t *testing.T) {
	testkit.SkipUnlessLong(t)
	const beads, games = 4, 5000
	path := filepath.Join(t.TempDir(), "figures.json")
	if err := run(t.Context(), path, beads, games); err != nil {
		t.Fatal(err)
	}
	var fresh strategy.Figures
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &fresh)
	}
	if err != nil {
		t.Fatal(err)
	}
	for i, kept := range strategy.Load().Advice.Thumbs {
		got := fresh.Advice.Thumbs[i].WinRate
		if miss := got.Value - kept.WinRate.Value; max(miss, -miss) > 2*got.Margin() {
			t.Errorf("%s: %+v in %d games, but the figures have %+v", kept.ID, got, games, kept.WinRate)
		}
	}
}
