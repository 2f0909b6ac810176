package kind

import (
	"context"

	"github.com/puluc-game/puluc"
)

// Perft counts in pieces small enough that an interrupt is noticed at once.
func (p TwoPlayerPosition) Perft(ctx context.Context, depth int) (nodes uint64) {
	const piece = 4
	if ctx.Err() != nil {
		return 0
	}
	if depth <= piece {
		return p.Position.Perft(depth)
	}
	for _, throw := range p.Rules().Dice().Throws() {
		for _, m := range p.Moves(throw) {
			nodes += TwoPlayerPosition{p.Play(m)}.Perft(ctx, depth-1)
		}
	}
	return nodes
}

// Perft counts whole turns, in such pieces too.
func (p TeamPosition) Perft(ctx context.Context, turns int) (nodes uint64) {
	const piece = 2
	if ctx.Err() != nil {
		return 0
	}
	if turns <= piece {
		return p.Position.Perft(turns)
	}
	for _, throw := range puluc.Corn.Throws() {
		for _, m := range p.Moves(throw) {
			after := TeamPosition{p.Play(m)}
			if after.SecondMove() && after.Result() == puluc.Undecided {
				nodes += after.Perft(ctx, turns)
			} else {
				nodes += after.Perft(ctx, turns-1)
			}
		}
	}
	return nodes
}
