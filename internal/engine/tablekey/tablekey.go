// Package tablekey says which rule sets share a solved table: those that differ at
// most in their beads, and in the preset that they are written from.
package tablekey

import (
	"strconv"

	"github.com/puluc-game/puluc"
)

// Key lists the rule sets that share a table, by their number of beads. It holds
// them whole and names no other option, so it cannot miss a new one.
type Key [puluc.MaxBeads + 1]puluc.Rules

// Of returns the key of a rule set. It takes microseconds, so keep it.
func Of(rules puluc.Rules) (key Key) {
	for beads := puluc.MinBeads; beads <= puluc.MaxBeads; beads++ {
		// Beads go with any other option, so this cannot fail.
		key[beads], _ = rules.Unnamed().With("beads=" + strconv.Itoa(beads))
	}
	return key
}

// Includes reports whether a rule set has this key.
func (k *Key) Includes(rules puluc.Rules) bool { return k[rules.Beads()] == rules.Unnamed() }
