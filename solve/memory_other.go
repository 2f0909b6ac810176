//go:build !linux && !darwin && !windows

package solve

// availableMemory is a guess, on systems where it is not asked for.
func availableMemory() int64 { return 8 << 30 }
