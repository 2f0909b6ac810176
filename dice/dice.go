// Package dice supplies a game's throws: from a seed, to repeat a game, or from a
// committed secret, so that players can check them afterwards.
//
// In both, a throw depends only on the source and the throw's index in the game,
// so undoing or resuming a game meets the same throws again. The generators are
// specified in docs/dice.md and never change.
package dice

import "github.com/puluc-game/puluc"

// Source gives the throws of one game.
type Source interface {
	// Roll returns throw k of the game, counted from 0 at the first opening throw.
	Roll(d puluc.Dice, k int) puluc.Roll
}

// Throw makes the game's next throw from a source, and returns it.
func Throw(game *puluc.Game, source Source) (puluc.Roll, error) {
	roll := source.Roll(game.Rules().Dice(), game.ThrowCount())
	return roll, game.Throw(roll.Value())
}
