package main

import (
	"context"
	"math"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/figures/arena"
	"github.com/puluc-game/puluc/internal/figures/strategy"
)

// advice measures the rules of thumb, adding one at a time.
func advice(ctx context.Context, e *eval.Evaluator, rules puluc.Rules, games int) (strategy.Advice, error) {
	advice := strategy.Advice{Rules: rules, Games: games}
	before, err := winRate(ctx, e, rules, games, nil)
	if err != nil {
		return advice, err
	}
	advice.Random = interval(before.Value, before.Margin())
	for i, thumb := range thumbs {
		rate, err := winRate(ctx, e, rules, games, thumbs[:i+1])
		if err != nil {
			return advice, err
		}
		advice.Thumbs = append(advice.Thumbs, strategy.Thumb{
			ID:      thumb.id,
			WinRate: interval(rate.Value, rate.Margin()),
			Adds:    interval(rate.Value-before.Value, math.Hypot(rate.Margin(), before.Margin())),
		})
		before = rate
	}
	return advice, nil
}

// winRate plays a follower of some rules against the perfect bot. Each number of
// rules has a seed of its own, so that their errors are independent.
func winRate(ctx context.Context, e *eval.Evaluator, rules puluc.Rules, games int, followed []thumb) (arena.Estimate, error) {
	perfect, err := bot.New("perfect", e)
	if err == nil {
		err = e.Settle(ctx, rules, nil)
	}
	if err != nil {
		return arena.Estimate{}, err
	}
	result, err := arena.Play(ctx, arena.Options{
		Bots: [2]bot.Bot{follower(followed), perfect}, Start: rules.Start(puluc.South),
		Games: games, Seed: dice.Seed(len(followed)), Judge: e,
	})
	if err != nil {
		return arena.Estimate{}, err
	}
	return result.RateFromLoss(), nil
}

func interval(value, margin float64) arena.Estimate {
	return arena.Estimate{Value: rounded(value), Low: rounded(value - margin), High: rounded(value + margin)}
}
