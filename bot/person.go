package bot

import (
	"context"
	"math"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/engine/estimate"
)

// person is a player with a person's faults. It reads no table and searches
// nothing, so it plays alike on every machine and answers at once in any game.
// Moves are scored in beads, which keeps a fault the same size in a longer game.
type person struct {
	haste     float64 // the share of turns on which it never asks what the opponent can do next
	oversight float64 // the share of those on which it fails even to see its own captures
	greed     float64 // what the pleasure of a capture adds to its worth
	doubt     float64 // the standard deviation of its misjudgement of a move
}

var (
	easy   = person{haste: 0.95, oversight: 0.62, greed: 0.5, doubt: 0.1}
	medium = person{haste: 0.65, oversight: 0.28, greed: 0.3, doubt: 0.1}
	hard   = person{haste: 0.2, greed: 0.15, doubt: 0.08}
)

// choose never misses a move that wins the game.
func (who person) choose(_ context.Context, turn Turn) (puluc.Move, error) {
	hasty := turn.Rand.Float64() < who.haste
	seesCaptures := !hasty || turn.Rand.Float64() >= who.oversight
	best, bestScore := turn.Moves[0], math.Inf(-1)
	for _, m := range turn.Moves {
		after := turn.Position.Play(m)
		if _, over := after.Winner(); over {
			return m, nil
		}
		score := who.doubt * turn.Rand.NormFloat64()
		if seesCaptures && m.Captured() > 0 {
			score += who.greed
		}
		switch {
		case !hasty:
			score += standing(m.Side(), &after)
		case seesCaptures:
			score += float64(m.Claimed() + m.Captured() + m.Rescued())
		default:
			score += float64(m.Claimed())
		}
		if score > bestScore {
			best, bestScore = m, score
		}
	}
	return best, nil
}

// oddsPerBead is about what a lead of one bead adds to the logarithm of the odds,
// times the square root of the number alive.
const oddsPerBead = 2

// standing says how far ahead a side is, in beads, threats and all.
func standing(side puluc.Side, p *puluc.Position) float64 {
	lead := estimate.Odds(p) * math.Sqrt(float64(p.Alive(puluc.South)+p.Alive(puluc.North))) / oddsPerBead
	if p.Mover() != side {
		return -lead
	}
	return lead
}
