package tablekey_test

import (
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/engine/tablekey"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestEveryOptionButBeadsChangesTheKey(t *testing.T) {
	for _, rules := range append(testkit.Combinations(puluc.Standard()), puluc.Presets()...) {
		key := tablekey.Of(rules)
		for _, option := range rules.Options() {
			for _, value := range option.Values {
				changed, err := rules.With(option.Name + "=" + value)
				if err != nil {
					continue // alike dice with exact=yes
				}
				want := option.Name == "beads" || value == option.Value
				if key.Includes(changed) != want || (tablekey.Of(changed) == key) != want {
					t.Errorf("%s and %s: want sharing a table to be %v", rules, changed, want)
				}
			}
		}
	}
}

func TestThePresetDoesNotChangeTheKey(t *testing.T) {
	if tablekey.Of(testkit.Rules(t, "bell")) != tablekey.Of(testkit.Rules(t, "bul,carry=onward,beads=2")) {
		t.Error("bell by another name has another key")
	}
}
