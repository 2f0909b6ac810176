package eval

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval/internal/search"
)

// occupy starts a search that runs, once it gets its turn, until ctx ends.
func occupy(ctx context.Context, e *Evaluator) {
	go func() {
		_ = e.search(ctx, nil, func(search.Options) error {
			<-ctx.Done()
			return nil
		})
	}()
	synctest.Wait()
}

func TestOneVisitorCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := New(Options{Limits: Limits{Nodes: 10, Searches: 2}})
		greedy := server.With(Limits{Searches: 1})
		for range 50 {
			occupy(t.Context(), greedy)
		}
		// If this had to wait, synctest would report the deadlock.
		if _, err := server.Position(t.Context(), puluc.Standard().Start(puluc.South)); err != nil {
			t.Error(err)
		}
	})
}

func TestASearchWaitsItsTurnUnlessCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := New(Options{Limits: Limits{Nodes: 10, Searches: 1}})
		visitor := server.With(Limits{Searches: 1}).WithoutTables()
		busy, finish := context.WithCancel(t.Context())
		occupy(busy, server)

		answers := make(chan error, 2)
		ask := func(ctx context.Context) {
			_, err := visitor.Position(ctx, puluc.Standard().Start(puluc.South))
			answers <- err
		}
		impatient, cancel := context.WithCancel(t.Context())
		go ask(impatient)
		synctest.Wait()
		go ask(t.Context())
		synctest.Wait()
		if len(answers) != 0 {
			t.Fatal("a search ran beyond the bound")
		}
		cancel()
		if err := <-answers; !errors.Is(err, context.Canceled) {
			t.Errorf("the cancelled search gave %v", err)
		}
		finish()
		if err := <-answers; err != nil {
			t.Errorf("the patient search gave %v", err)
		}
	})
}
