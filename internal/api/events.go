package api

import (
	"context"
	"math"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
)

// maxWait is in seconds. It is under the timeouts of common clients and proxies.
const maxWait = 25

// waitLimit returns a context that ends when a request has waited as long as it
// asked to, or the server is stopping.
func (a *API) waitLimit(r *reply.Request) (context.Context, context.CancelFunc, error) {
	seconds, err := reply.Number(r, "wait", maxWait)
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(r.Context(), time.Duration(min(seconds, maxWait))*time.Second)
	forget := context.AfterFunc(a.stopping, cancel)
	return ctx, func() { forget(); cancel() }, nil
}

func (a *API) events(w reply.Writer, r *reply.Request) error {
	after, err := reply.Number(r, "after", 0)
	if err != nil {
		return err
	}
	revision, err := reply.Number(r, "revision", math.MaxInt)
	if err != nil {
		return err
	}
	wait, cancel, err := a.waitLimit(r)
	if err != nil {
		return err
	}
	defer cancel()
	v := a.Viewer(r)
	changed := make(chan struct{}, 1)
	watcher, err := v.Watch(r, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return err
	}
	defer watcher.Close()

	for g := watcher.Game(); g != nil; g = watcher.Game() {
		if err := r.Follow(g.ID, g.Version()); err != nil {
			return err
		}
		if g.Version() > after || g.Revision > revision || wait.Err() != nil {
			w.Header().Set("Content-Type", "application/json")
			w.Header().Set("Cache-Control", "no-store")
			_ = v.WriteUpdate(w, g, after) // it fails only when the client has gone
			return nil
		}
		if err := r.Wait(func() {
			select {
			case <-changed:
			case <-wait.Done():
			}
		}); err != nil {
			return err
		}
	}
	return host.ErrNoGame
}
