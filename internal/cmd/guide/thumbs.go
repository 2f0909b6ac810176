package main

import (
	"context"
	"math"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
)

// thumb is a rule of thumb: it prefers the moves that score highest.
type thumb struct {
	id    string
	score func(before puluc.Position, m puluc.Move) float64
}

// thumbs are for rules with one throw a turn, and are described at [strategy.Thumb].
var thumbs = []thumb{
	{"capture", func(_ puluc.Position, m puluc.Move) float64 { return float64(m.Captured() + m.Rescued()) }},
	{"claim", func(_ puluc.Position, m puluc.Move) float64 { return float64(m.Claimed()) }},
	{"carry", func(_ puluc.Position, m puluc.Move) float64 { return float64(m.Carried()) }},
	{"safety", func(p puluc.Position, m puluc.Move) float64 { return -exposure(p.Play(m)) }},
	{"enter", func(_ puluc.Position, m puluc.Move) float64 {
		if m.Entered() {
			return 1
		}
		return 0
	}},
}

// exposure returns how many beads the mover can land on, on average over the throws.
func exposure(p puluc.Position) (beads float64) {
	dice := p.Rules().Dice()
	for _, throw := range dice.Throws() {
		most := 0
		for _, m := range p.Moves(throw) {
			most = max(most, m.Captured()+m.Rescued())
		}
		beads += dice.Chance(throw) * float64(most)
	}
	return beads
}

// follower returns a bot that applies the rules in order, and then chooses at random.
func follower(rules []thumb) bot.Bot {
	return bot.Func(func(_ context.Context, turn bot.Turn) (puluc.Move, error) {
		moves := turn.Moves
		for _, rule := range rules {
			if len(moves) > 1 {
				moves = rule.favourites(turn.Position, moves)
			}
		}
		return moves[turn.Rand.IntN(len(moves))], nil
	})
}

func (t thumb) favourites(p puluc.Position, moves []puluc.Move) (liked []puluc.Move) {
	const rounding = 1e-9
	best := math.Inf(-1)
	for _, m := range moves {
		switch score := t.score(p, m); {
		case score > best+rounding:
			best, liked = score, append(liked[:0], m)
		case score > best-rounding:
			liked = append(liked, m)
		}
	}
	return liked
}
