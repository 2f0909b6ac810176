package solve

import (
	"strings"

	"github.com/puluc-game/puluc"
)

const tableSuffix = ".table"

// spelledOut gives every option, so that rule sets which play alike share a table
// whatever preset they are written from.
func spelledOut(rules puluc.Rules) string {
	var parts []string
	for _, option := range rules.Options() {
		parts = append(parts, option.Name+"="+option.Value)
	}
	return strings.Join(parts, ",")
}

// rulesOfFile returns the rule set that a table's file name is for, written from
// the preset that is nearest to it.
func rulesOfFile(name string) (rules puluc.Rules, ok bool) {
	options, isTable := strings.CutSuffix(name, tableSuffix)
	for _, preset := range puluc.Presets() {
		candidate, err := preset.With(strings.Split(options, ",")...)
		if err != nil || !isTable || spelledOut(candidate) != options {
			return rules, false
		}
		if !ok || strings.Count(candidate.String(), ",") < strings.Count(rules.String(), ",") {
			rules, ok = candidate, true
		}
	}
	return rules, ok
}
