package cli

import (
	"fmt"
	"time"

	"github.com/puluc-game/puluc/internal/text"
)

func formatCount(n int64) string { return text.GroupDigits(n, ",") }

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
