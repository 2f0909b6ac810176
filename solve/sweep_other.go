//go:build !amd64 || purego

package solve

func sweep(phases []phase, runs []run, o *odds) value { return sweepPortably(phases, runs, o) }
