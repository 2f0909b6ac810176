// Package team has the rules of Puluc as Maya players were recorded playing it: two
// teams, each player with one bead at a time on a long road. There are six games. The
// first five, in order, make a Mopan session.
//
// It is in the manner of package puluc, whose sides, dice, phases, results and errors it
// shares, and likewise has no I/O, clock or randomness. Comments give the numbers of the
// rules in docs/teams.md in the module's source.
package team
