// Package modeltest holds the test that drives every feature against every other. A few
// people on a few devices take steps through the API, in a seeded random order, and the
// invariants are checked after each. A failure is told as a story, cut down if it can be.
//
// To add an action, give it a line in actions. To add a route that writes, write a step
// that calls it, and give that a line in steps.
package modeltest
