//go:build !purego

package solve

import "golang.org/x/sys/cpu"

func sweep(phases []phase, runs []run, o *odds) value {
	if cpu.X86.HasAVX2 {
		return sweepAVX2(phases, runs, o)
	}
	return sweepPortably(phases, runs, o)
}

// sweepAVX2 is sweepPortably with the five throws as the lanes of a vector. It
// reads, and ignores, up to three words past a node or a line.
//
//go:noescape
func sweepAVX2(phases []phase, runs []run, o *odds) value
