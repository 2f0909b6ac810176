package puluc_test

import (
	"math/rand/v2"
	"testing"

	"github.com/puluc-game/puluc"
)

// playRandomGame plays through the public API and returns the number of moves.
func playRandomGame(rules puluc.Rules, random *rand.Rand) (played int) {
	p, buffer := rules.Start(puluc.South), make([]puluc.Move, 0, puluc.MaxMoves)
	for ; ; played++ {
		moves := p.AppendMoves(buffer, rules.Dice().Roll(random.IntN).Value())
		if len(moves) == 0 {
			return played
		}
		p = p.Play(moves[random.IntN(len(moves))])
	}
}

func BenchmarkRandomGames(b *testing.B) {
	for _, rules := range puluc.Presets() {
		b.Run(rules.String(), func(b *testing.B) {
			random, moves := rand.New(rand.NewPCG(1, 2)), 0
			b.ReportAllocs()
			for b.Loop() {
				moves += playRandomGame(rules, random)
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds()/1e6, "Mmoves/s")
		})
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range puluc.Presets() {
		if allocations := testing.AllocsPerRun(50, func() { playRandomGame(rules, random) }); allocations != 0 {
			t.Errorf("%s: %v allocations a game", rules, allocations)
		}
	}
}
