package coach

import (
	"context"
	"net/http"

	"golang.org/x/sync/semaphore"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/plumbing/keyed"
)

// A queue lets requests work one at a time. Each address has only its first request
// in the shared line, so addresses take turns however much one of them asks.
type queue struct {
	addresses keyed.Semaphore
	line      *semaphore.Weighted
}

func newQueue() *queue { return &queue{line: semaphore.NewWeighted(1)} }

// inTurn does a request's work in its turn, or gives up if that is too long coming.
func inTurn(r *http.Request, q *queue, work func() (any, error)) (any, error) {
	waiting, cancel := context.WithTimeoutCause(r.Context(), turnWait, errBusy)
	defer cancel()
	release, err := q.addresses.Acquire(waiting, reply.Client(r))
	if err != nil {
		return nil, context.Cause(waiting)
	}
	defer release()
	if q.line.Acquire(waiting, 1) != nil {
		return nil, context.Cause(waiting)
	}
	defer q.line.Release(1)
	return work()
}

// fewAtOnce bounds the requests that one address has in a handler, from reading the
// body to sending the answer, since a client can be as slow as it likes at both.
func fewAtOnce(most int, next reply.Handler) reply.Handler {
	addresses := &keyed.Semaphore{Size: most}
	return func(w http.ResponseWriter, r *http.Request) error {
		waiting, cancel := context.WithTimeoutCause(r.Context(), turnWait, errBusy)
		defer cancel()
		release, err := addresses.Acquire(waiting, reply.Client(r))
		if err != nil {
			return context.Cause(waiting)
		}
		defer release()
		return next(w, r)
	}
}
