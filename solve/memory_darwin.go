package solve

import (
	"math"

	"golang.org/x/sys/unix"
)

// availableMemory is three quarters of the machine's memory, since macOS keeps
// little free and gives up the rest on demand.
func availableMemory() int64 {
	total, err := unix.SysctlUint64("hw.memsize")
	if err != nil {
		return math.MaxInt64
	}
	return int64(total / 4 * 3)
}
