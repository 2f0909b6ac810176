//go:build js

// Solver solves one table, in a Worker of the static site. It is a program of its own because a
// second copy of the engine would take memory just when the solve needs it.
package main
