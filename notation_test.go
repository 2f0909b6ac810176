package puluc_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestThePresetsHaveTheirPublishedOptions(t *testing.T) {
	var got []string
	for _, preset := range puluc.Presets() {
		line := preset.String()
		for _, option := range preset.Options() {
			line += " " + option.Value
		}
		got = append(got, line)
	}
	want := []string{"standard 10 5 die 1 home yes return", "bell 9 5 corn 1 onward no return", "bul 9 5 corn 1 home no return", "sapper 9 5 alike 2 home no wrap"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRulesAreWrittenCanonically(t *testing.T) {
	for text, want := range map[string]string{
		"Standard , DICE = Corn,beads=7": "standard,beads=7,dice=corn", "bell,rows=9": "bell", "beads=15,rows=30": "standard,rows=30,beads=15",
		"bul,rows=6,beads=1,rows=6": "bul,rows=6,beads=1", "dice=alike,exact=no": "standard,dice=alike,exact=no",
		"bell beads=7": "bell,beads=7", "bell;beads=7": "bell,beads=7", " bell ; beads =7\trows= 12, ": "bell,rows=12,beads=7",
	} {
		if got := testkit.Rules(t, text).String(); got != want {
			t.Errorf("%q is written %s", text, got)
		}
	}
	if bul, same := testkit.Rules(t, "bul"), testkit.Rules(t, "bell,carry=home"); bul == same || bul.Unnamed() != same.Unnamed() {
		t.Error("rule sets that play alike must be equal once unnamed, and only then")
	}
}

func TestBadRulesNameTheirFault(t *testing.T) {
	for text, want := range map[string]string{
		"": "no preset", "chess": "want one of standard, bell", "rows=5": "want 6 to 30", "rows=31": "want 6 to 30", "beads=0": "want 1 to 15",
		"beads=16": "want 1 to 15", "dice=coin": "die, corn or alike", "bell,speed=2": "no option", "rows=7,rows=8": "two different",
		"dice=alike": "stuck", "sapper,exact=yes": "stuck", strings.Repeat("x", 1001): "longer than",
	} {
		_, err := puluc.ParseRules(text)
		if bad, ok := errors.AsType[*puluc.RulesError](err); !ok || !strings.Contains(err.Error(), want) || bad.Stuck != (want == "stuck") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAStackIsReadInAnyOrder(t *testing.T) {
	if got := testkit.Position(t, "rows=6", " 2 : SNS, ., n,.,.,. :3: N ").String(); got != "2:ssn,.,n,.,.,.:3:n" {
		t.Errorf("written as %s", got)
	}
}

func TestBadPositionsNameTheirFault(t *testing.T) {
	for text, want := range map[string]puluc.PositionFault{
		"": puluc.FaultSyntax, "-1:.,.,.,.,.,.:5:s": puluc.FaultSyntax, "5:.,x,.,.,.,.:5:s": puluc.FaultSyntax, "5:.,,.,.,.,.:5:s": puluc.FaultSyntax,
		"5:.,.,.,.,.,.:5:e": puluc.FaultSyntax, "5:.,.,.,.,.:5:s": puluc.FaultRowCount, "3:ss,.,.,.,.,.:5:s": puluc.FaultOneColour,
		"5:s,.,.,.,.,.:5:s": puluc.FaultTooMany, "0:.,.,.,.,.,.:256:s": puluc.FaultTooMany, "0:.,.,.,.,.,.:0:s": puluc.FaultNoBeads,
		"5:.,.,.,.,.,.:5:s2": puluc.FaultSecondThrow, "0:" + strings.Repeat("sn", 16) + ",.,.,.,.,.:0:s": puluc.FaultTooMany,
	} {
		_, err := puluc.ParsePosition(testkit.Rules(t, "rows=6"), text)
		if bad, ok := errors.AsType[*puluc.PositionError](err); !ok || bad.Fault != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAMoveIsReadAsPeopleTypeIt(t *testing.T) {
	p := testkit.Position(t, "standard", "4:.,.,s,.,.,n,.,.,.,.:4:s")
	for _, text := range []string{"3x6", "3-6", " 3 × 6 ", "3–6", "3X6"} {
		if m, err := p.ParseMove(3, text); err != nil || m.String() != "3x6" {
			t.Errorf("%q is %s: %v", text, m, err)
		}
	}
}

func TestAnIllegalMoveNamesItsRule(t *testing.T) {
	p := testkit.Position(t, "standard", "0:.,sn,.,s,.,n,s,.,.,.:3:s")
	for _, c := range []struct {
		text, reason string
		rule         int
	}{
		{"hello", "unreadable", 0}, {"N-8", "wrong_side", 3}, {"S-3", "no_bead", 3}, {"5-8", "no_bead", 3}, {"200-S", "no_bead", 3}, {"6-9", "not_on_top", 3},
		{"7-9", "wrong_distance", 3}, {"pass", "must_move", 3}, {"4-7", "own_row", 4}, {"2-S", "overshoot", 6},
	} {
		_, err := p.ParseMove(3, c.text)
		illegal, ok := errors.AsType[*puluc.MoveError](err)
		if !ok || illegal.Reason.String() != c.reason || illegal.Reason.Rule() != c.rule || !strings.HasSuffix(err.Error(), "legal moves: 7-10") {
			t.Errorf("%s: %v", c.text, err)
		}
	}
	if _, err := testkit.Position(t, "rows=6", "1:.,.,.,.,.,.:0:s").MoveFrom(puluc.Base, 1); err == nil || !strings.Contains(err.Error(), "rule 8") {
		t.Errorf("in a finished game: %v", err)
	}
}

func TestValuesAreJSONStrings(t *testing.T) {
	var value struct {
		Rules  puluc.Rules
		Side   puluc.Side
		Result puluc.Result
	}
	const text = `{"Rules":"bell,beads=2","Side":"north","Result":"draw"}`
	must(t, json.Unmarshal([]byte(text), &value))
	if again, err := json.Marshal(value); err != nil || string(again) != text {
		t.Errorf("%s: %v", again, err)
	}
}

func FuzzParseRules(f *testing.F) {
	for _, seed := range []string{"standard", "Bell, beads=7", "sapper,exact=yes", "rows=30,end=wrap", ",="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := puluc.ParseRules(text)
		if err != nil {
			if _, ok := errors.AsType[*puluc.RulesError](err); !ok {
				t.Fatalf("an error of type %T", err)
			}
			return
		}
		if again := testkit.Rules(t, rules.String()); again != rules || rules.Start(puluc.South).Perft(1) == 0 {
			t.Fatalf("%s is read as %s, or cannot be played", rules, again)
		}
	})
}

func FuzzParsePosition(f *testing.F) {
	f.Add("standard", "5:.,.,.,.,.,.,.,.,.,.:5:s", "S-3")
	f.Add("sapper,rows=6,beads=15", "9:sns,.,n,.,s,nnss:1:n2", "3x6")
	f.Add("bell", "0:sn,.,.,.,.,.,.,.,.:0:n", "pass")
	f.Fuzz(func(t *testing.T, rulesText, text, move string) {
		rules, _ := puluc.ParseRules(rulesText)
		p, err := puluc.ParsePosition(rules, text)
		if err != nil {
			if _, ok := errors.AsType[*puluc.PositionError](err); !ok {
				t.Fatalf("an error of type %T", err)
			}
			return
		}
		if again := testkit.Position(t, rules.String(), p.String()); again != p {
			t.Fatalf("%s is read as %s", p, again)
		}
		for _, throw := range rules.Dice().Throws() {
			if got, want := listMoves(p, throw), newTwin(p).moves(throw); !slices.Equal(got, want) {
				t.Fatalf("%s, throw %d:\n got %q\nwant %q", p, throw, got, want)
			}
			if m, err := p.ParseMove(throw, move); err == nil && !slices.Contains(p.Moves(throw), m) {
				t.Fatalf("%s: %q is read as the illegal %s", p, move, m)
			}
		}
	})
}
