// Package contract has only tests: those that hold the whole module to its public
// Go API, its routes and the direction of its imports.
package contract
