package eval

import (
	"cmp"
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval/internal/search"
)

// leastDoubt keeps an estimate off 0 and 1, which are for finished games.
const leastDoubt = 1e-6

func estimated(win float64) Chance { return Chance{Win: min(max(win, leastDoubt), 1-leastDoubt)} }

// searchMoves fills in the chances that are not exact.
func (e *Evaluator) searchMoves(ctx context.Context, table *openTable, p puluc.Position, ranked []Ranked) error {
	moves := make([]puluc.Move, len(ranked))
	for i, r := range ranked {
		moves[i] = r.Move
	}
	return e.search(ctx, table, func(options search.Options) error {
		wins, err := search.Moves(ctx, p, moves, options)
		for i, win := range wins {
			if !ranked[i].Exact {
				ranked[i].Chance = estimated(win)
			}
		}
		return err
	})
}

// search runs a search in its turn, with the table for the endgames that it reaches.
func (e *Evaluator) search(ctx context.Context, table *openTable, run func(search.Options) error) error {
	for _, bound := range e.bounds {
		if err := bound.Acquire(ctx, 1); err != nil {
			return err
		}
		defer bound.Release(1)
	}
	options := search.Options{Nodes: e.limits.Nodes, Time: e.limits.Time}
	if options.Nodes == 0 && options.Time == 0 {
		options.Nodes = defaultNodes
	}
	var damage error
	if table != nil {
		options.Known = func(p puluc.Position) (win float64, ok bool) {
			if damage != nil || !table.Covers(p) {
				return 0, false
			}
			win, damage = table.Win(p)
			return win, damage == nil
		}
	}
	err := run(options)
	return cmp.Or(err, damage)
}
