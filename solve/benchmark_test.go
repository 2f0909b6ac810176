package solve_test

import (
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func BenchmarkSolve(b *testing.B) {
	for _, rules := range puluc.Presets() {
		b.Run(rules.String(), func(b *testing.B) {
			for b.Loop() {
				if _, err := solve.Solve(b.Context(), rules, solve.Options{Workers: 1}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(solve.Estimate(rules).Positions), "ns/position")
		})
	}
}

func BenchmarkWin(b *testing.B) {
	table := mustSolve(b, puluc.Standard())
	var positions []puluc.Position
	for seed := range uint64(200) {
		for _, ply := range testkit.RandomGame(b, puluc.Standard(), seed).Plies() {
			positions = append(positions, ply.Before)
		}
	}
	for i := 0; b.Loop(); i++ {
		if _, err := table.Win(positions[i%len(positions)]); err != nil {
			b.Fatal(err)
		}
	}
}
