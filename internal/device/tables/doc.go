// Package tables gives the static site its solved tables. They are solved in a Worker
// of their own and kept in IndexedDB, by the scripts named tables and solver in
// internal/site/static/device. docs/solver.md says what a player can count on.
package tables
