//go:build race

package testkit

// Racing reports whether the race detector is on, which slows a solve some twenty times.
const Racing = true
