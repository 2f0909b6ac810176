// Package solve computes the chance of winning from every position of a rule set
// under best play, and keeps the results as tables on disk.
//
// Most programs want [Cache.Get], which solves a rule set once and afterwards
// opens its table at no cost, and then [Table.Win]. Chances are within 1e-5 of the
// true ones, and a table's bytes are the same on every machine.
//
// The method and the file format are described in docs/solver.md.
package solve
