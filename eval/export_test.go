package eval

import (
	"context"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

const MaxOpen = maxOpen

// FailSolves makes every solve fail, until mend is called and the wait to retry is over.
func (e *Evaluator) FailSolves(cause error) (mend func()) {
	e.tables.get = func(context.Context, puluc.Rules, solve.Options) (*solve.Table, error) { return nil, cause }
	return func() {
		e.tables.get = e.tables.cache.Get
		for _, job := range e.tables.jobs {
			job.failedAt = time.Now().Add(-retryAfter)
		}
	}
}

func (e *Evaluator) TablesHeld() (held int) {
	e.tables.mu.RLock()
	defer e.tables.mu.RUnlock()
	for _, slot := range e.tables.slots {
		if slot.table != nil {
			held++
		}
	}
	return held
}
