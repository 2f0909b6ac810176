// Package estimate judges a position at a glance, without looking ahead. It counts
// what a player would (beads, threats, the way home), in terms that do not depend
// on the size of the game, and weighs them with small neural networks fitted to
// solved tables.
package estimate

import (
	"math"

	"github.com/puluc-game/puluc"
)

//go:generate go run ../../cmd/fit -o weights.go

// Win estimates the mover's chance before throwing, in a game that is not over.
func Win(p *puluc.Position) float64 { return Logistic(Odds(p)) }

// Odds is [Win] as the logarithm of the odds.
func Odds(p *puluc.Position) float64 {
	var (
		features Features
		hidden   [Hidden]float32
	)
	features.Read(p)
	return float64(fitted[Kind(p)].Forward(&features, &hidden))
}

// Logistic turns the logarithm of the odds into a chance.
func Logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// Kinds is the number of networks.
const Kinds = 6

// Kind says which network judges a position. The way that stacks travel, and who
// throws next and after that, change what every feature is worth.
func Kind(p *puluc.Position) int {
	kind := 3*int(p.Rules().Carry()) + p.Rules().Throws() - 1
	if p.SecondThrow() {
		kind++
	}
	return kind
}
