package cli

import (
	"fmt"
	"strconv"
	"time"
)

// formatCount groups the digits of a count in threes.
func formatCount(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func formatBytes(n int64) string {
	switch size := float64(n); {
	case size < 1e6:
		return fmt.Sprintf("%.0f kB", max(size/1e3, 1))
	case size < 1e9:
		return fmt.Sprintf("%.0f MB", size/1e6)
	default:
		return fmt.Sprintf("%.1f GB", size/1e9)
	}
}

func formatDuration(d time.Duration) string {
	switch {
	case d < 10*time.Second:
		return fmt.Sprintf("%.2g s", max(d.Round(100*time.Millisecond).Seconds(), 0.1))
	case d < 2*time.Minute:
		return fmt.Sprintf("%.0f s", d.Seconds())
	case d < 2*time.Hour:
		return fmt.Sprintf("%.0f min", d.Minutes())
	default:
		return fmt.Sprintf("%.0f h", d.Hours())
	}
}
