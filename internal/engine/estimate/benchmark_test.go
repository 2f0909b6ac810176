package estimate

import (
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func BenchmarkWin(b *testing.B) {
	for _, name := range []string{"standard", "standard,rows=30,beads=15"} {
		b.Run(name, func(b *testing.B) {
			plies := testkit.RandomGame(b, testkit.Rules(b, name), 1).Plies()
			for i := 0; b.Loop(); i++ {
				Win(&plies[i%len(plies)].Before)
			}
		})
	}
}
