package eval

import (
	"context"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

const MaxOpen = maxOpen

var Occupy = occupy

type failingSource struct {
	Source
	cause error
}

func (f failingSource) Get(context.Context, puluc.Rules, solve.Options) (*solve.Table, error) {
	return nil, f.cause
}

// FailSolves makes every solve fail, until mend is called and the wait to retry is over.
func (e *Evaluator) FailSolves(cause error) (mend func()) {
	sound := e.tables.source
	e.tables.source = failingSource{sound, cause}
	return func() {
		e.tables.source = sound
		time.Sleep(retryAfter)
	}
}

func (e *Evaluator) TablesHeld() int {
	e.tables.mu.RLock()
	defer e.tables.mu.RUnlock()
	return len(e.tables.open)
}
