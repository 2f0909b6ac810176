// Package coach is the part of the HTTP API that reviews games, analyses positions
// and sets puzzles. It keeps no state, and knows nothing of hosted games.
package coach

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api/reply"
)

//go:embed openapi.json
var openAPI []byte

// How long a request waits for a table that is being solved, and for its turn.
const (
	solveWait = 2 * time.Second
	turnWait  = 10 * time.Second
)

type coach struct {
	evaluator *eval.Evaluator
	// Reviews by search take the slow queue, so that hints do not wait behind them.
	quick, slow *semaphore.Weighted
	solveWait   time.Duration
	turnWait    time.Duration
}

// Mount adds the routes under /api/coach/ to a mux. Between them they run one
// search at a time, which leaves the rest of e's to the bots.
func Mount(mux *http.ServeMux, e *eval.Evaluator) { newCoach(e).mount(mux) }

func newCoach(e *eval.Evaluator) *coach {
	return &coach{e.With(eval.Limits{Searches: 1}), semaphore.NewWeighted(1), semaphore.NewWeighted(1), solveWait, turnWait}
}

// An answerer returns what to send as JSON.
type answerer func(http.ResponseWriter, *http.Request) (any, error)

func (c *coach) routes() map[string]answerer {
	return map[string]answerer{
		"GET /api/coach/moves":    c.moves,
		"GET /api/coach/analysis": c.analysis,
		"GET /api/coach/puzzle":   c.puzzle,
		"POST /api/coach/review":  c.review,
	}
}

func (c *coach) mount(mux *http.ServeMux) {
	for pattern, answer := range c.routes() {
		mux.Handle(pattern, reply.Handler(answer.send))
	}
	mux.HandleFunc("GET /api/coach/openapi.json", func(w http.ResponseWriter, r *http.Request) {
		reply.Bytes(w, r, http.StatusOK, "application/json", openAPI)
	})
}

var (
	errSolving = errors.New("the table is being solved")
	errBusy    = reply.Problem{Status: http.StatusServiceUnavailable, Code: "busy", Key: "coach.error.busy"}
)

func (answer answerer) send(w http.ResponseWriter, r *http.Request) error {
	value, err := answer(w, r)
	switch problem, _ := errors.AsType[reply.Problem](err); {
	case err == nil:
		reply.JSON(w, r, http.StatusOK, value)
	case errors.Is(err, errSolving):
		w.Header().Set("Retry-After", "1")
		reply.JSON(w, r, http.StatusAccepted, map[string]any{"solving": true, "detail": reply.Language(r).T("coach.solving")})
		return nil
	case problem.Code == errBusy.Code:
		w.Header().Set("Retry-After", "5")
	}
	return err
}

// settle waits a little for a table that is on its way, since an estimate now
// would differ from the exact answer in a moment.
func (c *coach) settle(ctx context.Context, rules puluc.Rules) error {
	brief, cancel := context.WithTimeout(ctx, c.solveWait)
	defer cancel()
	err := c.evaluator.Settle(brief, rules, nil)
	if err != nil && ctx.Err() == nil && brief.Err() != nil {
		return errSolving
	}
	return err
}

// inTurn does a request's work once those that came to the queue before it are done.
func (c *coach) inTurn(ctx context.Context, queue *semaphore.Weighted, work func() (any, error)) (any, error) {
	waiting, cancel := context.WithTimeoutCause(ctx, c.turnWait, errBusy)
	defer cancel()
	if queue.Acquire(waiting, 1) != nil {
		return nil, context.Cause(waiting)
	}
	defer queue.Release(1)
	return work()
}
