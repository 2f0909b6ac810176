package eval

import (
	"time"

	"golang.org/x/sync/semaphore"
)

// defaultNodes takes some milliseconds in any game.
const defaultNodes = 40_000

// Limits bound an evaluator's searches. Looking in a table is never limited.
type Limits struct {
	// Nodes is the number of positions after which a search stops. Without Time, a
	// search gives the same answer every time. With neither, there is a node budget
	// of some milliseconds' work.
	Nodes int
	// Time is the longest that one search runs.
	Time time.Duration
	// Searches is the most that run at once, if it is not 0. The rest wait their
	// turn in order.
	Searches int
}

// With returns an evaluator that shares e's tables, under other limits. Nodes and
// Time replace e's if either is set. Searches applies as well as e's bound, so a
// server that gives each kind of work or each visitor an evaluator of its own
// keeps any one of them from filling the queue.
func (e *Evaluator) With(limits Limits) *Evaluator {
	limited := *e
	if limits.Nodes > 0 || limits.Time > 0 {
		limited.limits = Limits{Nodes: max(limits.Nodes, 0), Time: max(limits.Time, 0)}
	}
	if limits.Searches > 0 {
		limited.bounds = append([]*semaphore.Weighted{semaphore.NewWeighted(int64(limits.Searches))}, e.bounds...)
	}
	return &limited
}
