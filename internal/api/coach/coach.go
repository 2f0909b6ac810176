// Package coach is the part of the HTTP API that reviews games, analyses positions
// and sets puzzles. It keeps no state, and knows nothing of hosted games.
package coach

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api/reply"
)

// How long a request waits for a table that is being solved, and for its turn.
const (
	solveWait = 2 * time.Second
	turnWait  = 10 * time.Second
)

type coach struct {
	evaluator *eval.Evaluator
	// Each length of work has a queue, so that none waits behind a longer kind.
	lookUps, shortSearches, longSearches *queue
	solveWait                            time.Duration
	slowSolves                           bool
}

// Mount adds the routes under /api/coach/ to a mux. Between them they run one
// search at a time, which leaves the rest of e's to the bots. With slowSolves no
// request waits for a solve, and an analysis asked with in_play estimates meanwhile.
func Mount(mux *http.ServeMux, e *eval.Evaluator, slowSolves bool) {
	c := newCoach(e)
	c.slowSolves = slowSolves
	c.mount(mux)
}

func newCoach(e *eval.Evaluator) *coach {
	return &coach{e.With(eval.Limits{Searches: 1}), newQueue(), newQueue(), newQueue(), solveWait, false}
}

func (c *coach) routes() map[string]reply.Handler {
	return map[string]reply.Handler{
		"GET /api/coach/moves":    sendJSON(c.moves),
		"GET /api/coach/analysis": sendJSON(c.analysis),
		"GET /api/coach/puzzle":   sendJSON(c.puzzle),
		"POST /api/coach/verdict": fewAtOnce(maxReviewsAtOnce, sendJSON(c.verdict)),
		"POST /api/coach/review":  fewAtOnce(maxReviewsAtOnce, sendJSON(c.review)),
	}
}

func (c *coach) mount(mux *http.ServeMux) {
	for pattern, handler := range c.routes() {
		mux.Handle(pattern, withRetryAfter(handler))
	}
}

var (
	errSolving = errors.New("the table is being solved")
	errBusy    = reply.Problem{Status: http.StatusServiceUnavailable, Code: "busy", Key: "coach.error.busy"}
)

func sendJSON(answer func(http.ResponseWriter, *http.Request) (any, error)) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		value, err := answer(w, r)
		if err == nil {
			reply.JSON(w, http.StatusOK, value)
		}
		return err
	}
}

// withRetryAfter tells a client that must ask again when to do so.
func withRetryAfter(next reply.Handler) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := next(w, r)
		switch problem, _ := errors.AsType[reply.Problem](err); {
		case errors.Is(err, errSolving):
			w.Header().Set("Retry-After", "1")
			reply.JSON(w, http.StatusAccepted, map[string]any{"solving": true, "detail": reply.Language(r).T("coach.solving")})
			return nil
		case problem.Code == errBusy.Code:
			w.Header().Set("Retry-After", "5")
		}
		return err
	}
}

// settle waits a little for a table that is on its way, since an estimate now
// would differ from the exact answer in a moment.
func (c *coach) settle(ctx context.Context, rules puluc.Rules) error {
	brief, cancel := context.WithTimeout(ctx, c.solveWait)
	defer cancel()
	err := c.evaluator.Settle(brief, rules, func(_, _ int64) {
		if c.slowSolves {
			cancel()
		}
	})
	if err != nil && ctx.Err() == nil && brief.Err() != nil {
		return errSolving
	}
	return ctx.Err() // after a failed solve, search answers
}

// queueFor returns the queue of look-ups if a table covers a position, and so all that
// can follow it. Otherwise it returns the queue of searches that it is given.
func (c *coach) queueFor(p puluc.Position, searches *queue) *queue {
	_, over := p.Winner()
	alive, err := p.Rules().With("beads=" + strconv.Itoa(max(p.Alive(puluc.South), p.Alive(puluc.North))))
	if over || err == nil && c.evaluator.Status(alive) == eval.Solved {
		return c.lookUps
	}
	return searches
}
