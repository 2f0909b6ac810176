package eval

import (
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/engine/tablekey"
	"github.com/puluc-game/puluc/solve"
)

// Policy says which missing tables an evaluator solves without being asked.
type Policy uint8

// The policies. Under each, one table is solved at a time.
const (
	SolveSmall   Policy = iota // those of at most 25 million positions
	SolvePresets               // those of the presets alone, as a public server should
	SolveNothing               // none: only tables that are already cached are used
)

const smallTable = 25_000_000

// target returns the rule set whose table the policy solves to cover a game.
func (p Policy) target(rules puluc.Rules) (_ puluc.Rules, ok bool) {
	switch p {
	case SolveSmall:
		return rules.Unnamed(), solve.Estimate(rules).Positions <= smallTable
	case SolvePresets:
		key := tablekey.Of(rules)
		for _, preset := range puluc.Presets() {
			if key.Includes(preset) && preset.Beads() >= rules.Beads() {
				return preset.Unnamed(), true
			}
		}
	}
	return rules, false
}

// Status says how well an evaluator knows a rule set.
type Status uint8

// The statuses.
const (
	Estimated Status = iota // answers come from search, but for endgames that a smaller table covers
	Pending                 // the table will be solved when needed; search answers until then
	Solved                  // every answer is exact
)

// String returns "estimated", "pending" or "solved".
func (s Status) String() string { return [...]string{"estimated", "pending", "solved"}[s] }

// Status reports how well e knows a rule set. It never solves.
func (e *Evaluator) Status(rules puluc.Rules) Status {
	if e.tables == nil {
		return Estimated
	}
	return e.tables.status(rules)
}

// Prepare looks in the cache afresh for a rule set's table, starts solving it if it
// is [Pending], and returns at once. Call it when a game begins.
func (e *Evaluator) Prepare(rules puluc.Rules) {
	if e.tables != nil {
		e.tables.prepare(rules)
	}
}

// Settle is [Evaluator.Prepare], but waits until the rule set is no longer
// [Pending]. Answers for it then repeat: even a table found damaged later is solved
// again before the answer is given.
//
// While it waits it calls progress, unless that is nil. If ctx ends first, the solve
// goes on in the background. After any error, search answers.
func (e *Evaluator) Settle(ctx context.Context, rules puluc.Rules, progress func(done, total int64)) error {
	if e.tables == nil {
		return ctx.Err()
	}
	return e.tables.settle(ctx, rules, progress)
}

// Close stops any solve and releases the tables, for e and every evaluator that
// shares them. Questions in progress finish; later ones are answered by search.
func (e *Evaluator) Close() error {
	if e.tables != nil {
		e.tables.close()
	}
	return nil
}
