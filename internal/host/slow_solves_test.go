package host_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/solve"
)

// slowSource takes three seconds to load a table, or an hour to solve one.
type slowSource struct{ kept bool }

func (slowSource) Open(puluc.Rules) (*solve.Table, error) { return nil, solve.ErrNoTable }

func (s slowSource) Get(ctx context.Context, rules puluc.Rules, o solve.Options) (*solve.Table, error) {
	wait := 3 * time.Second
	if !s.kept {
		o.Progress(0, 1)
		wait = time.Hour
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
	return solve.Solve(ctx, rules, solve.Options{Workers: 1})
}

func TestWithSlowSolvesABotWaitsOnlyForAKeptTable(t *testing.T) {
	for kept, limit := range map[bool]time.Duration{true: 4 * time.Second, false: 100 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			e := eval.New(eval.Options{Source: slowSource{kept}, Limits: eval.Limits{Nodes: 200}})
			defer e.Close()
			h := testHost{host.New(store.NewMemory(), host.SystemClock, e, host.Options{SlowSolves: true}), nil, t}
			defer h.Close()
			setup := setupOf(t, "beads=2", "2:.,.,.,.,.,.,.,.,n,.:1:n", "perfect")
			setup.RealDice = true
			me, err := h.Create(t.Context(), host.Caller{}, setup)
			must(t, err)
			throw := action(me.Game, referee.Throw)
			throw.Value = new(3)
			g := h.act(me.Game, me.Caller, throw)
			pass(limit)
			if now := h.game(g.ID); now.Version() == g.Version() || now.Guessed[puluc.North] == kept {
				t.Errorf("kept %t: the bot has made %d moves, and guessed %v", kept, now.Version()-g.Version(), now.Guessed)
			}
		})
	}
}
