package eval

import "github.com/puluc-game/puluc"

// family is a rule set but for its beads. One table serves a whole family.
type family struct {
	rows, throws uint8
	dice         puluc.Dice
	carry        puluc.Carry
	end          puluc.End
	exact        bool
}

func familyOf(r puluc.Rules) family {
	return family{uint8(r.Rows()), uint8(r.Throws()), r.Dice(), r.Carry(), r.End(), r.Exact()}
}

// slot is what the shelf knows of a family. There are only a thousand families, so
// slots are kept even when their tables are not.
type slot struct {
	found   bool        // there is a table
	largest puluc.Rules // what the one with most beads was solved for
	table   *loan       // that table, or nil if it was closed to make room

	looked  uint16 // bit n: the cache was searched for a game of n beads
	asked   uint16 // bit n: any solve due for such a game was started
	settled bool   // questions wait for a damaged table to be solved again
}

func beadBit(rules puluc.Rules) uint16 { return 1 << rules.Beads() }

func (s slot) covers(rules puluc.Rules) bool { return s.found && s.largest.Beads() >= rules.Beads() }

// holding takes a table in place of any other.
func (s slot) holding(table *loan) slot {
	if s.found && s.largest.Beads() > table.beads() {
		s = s.forgotten() // the larger table has left the cache
	}
	s.table.giveBack()
	s.found, s.largest, s.table = true, table.Rules(), table
	return s
}

// shut gives the table back. One that is not on disk is lost with that.
func (s slot) shut() slot {
	if s.table.Path() == "" {
		return s.forgotten()
	}
	s.table.giveBack()
	s.table = nil
	return s
}

// forgotten drops the table for good, so that the next question looks afresh.
func (s slot) forgotten() slot {
	s.table.giveBack()
	return slot{settled: s.settled}
}
