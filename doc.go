// Package puluc implements the rules of Puluc, the Q'eqchi' Maya game of chase,
// capture and rescue.
//
// [Rules] names a rule set, a [Position] is the state of the board under it, and
// a [Move] leads from one position to the next. All three are small comparable
// values, and listing and playing moves allocates nothing. A [Game] adds what
// surrounds the moves: the opening throws, undo, the ways to end and the score.
//
// The package has no randomness of its own: callers supply each throw, for
// example from package [github.com/puluc-game/puluc/dice].
//
// Rule numbers refer to docs/rules.md in the module's source.
package puluc
