package host_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

// sameGame compares all that is stored of two games.
func sameGame(t *testing.T, got, want *host.Game) {
	t.Helper()
	if a, b := got.Lasting(), want.Lasting(); !reflect.DeepEqual(a, b) {
		t.Fatalf("the games differ:\n%+v\n%+v", a, b)
	}
}

// Players do anything, allowed or not. Can must foretell each outcome, a refusal
// must store nothing, and the stored game must be the one that was played.
func TestRandomActions(t *testing.T) {
	t.Parallel()
	h := start(t, store.NewMemory(), host.Options{})
	for seed := range uint64(testkit.Sized(12, 400)) {
		random := rand.New(rand.NewPCG(seed, 0))
		setup := setupOf(t, puluc.Presets()[seed%4].String()+",rows=6,beads=2", "", "open")
		setup.AwaitEntropy = seed%2 == 0
		if seed%3 > 0 {
			setup.Seats[1].Player, setup.RealDice = "human", seed%3 == 2
		}
		south, err := h.Create(t.Context(), host.Caller{}, setup)
		must(t, err)
		g, callers := south.Game, []host.Caller{south.Caller}
		if g.ByLink {
			north := h.join(g.ID)
			g, callers = north.Game, append(callers, north.Caller)
		}
		for step := range 150 {
			c, a := callers[random.IntN(len(callers))], randomAction(random, g, step)
			after, err := h.Act(t.Context(), g.ID, c, a)
			if can := slices.Contains(h.Can(g, c), a.Kind); can != (err == nil) {
				t.Fatalf("seed %d: Can says %v of %+v, which gave %v", seed, can, a, err)
			}
			if err != nil {
				sameGame(t, h.game(g.ID), g)
			} else {
				g = after
			}
		}
		sameGame(t, start(t, h.store, host.Options{}).game(g.ID), g)
	}
}

func randomAction(random *rand.Rand, g *host.Game, step int) host.Action {
	a := next(g)
	if kind := host.ActionKinds[random.IntN(len(host.ActionKinds))]; random.IntN(3) == 0 && (step > 100 || kind != referee.Resign && kind != referee.Count) {
		a.Kind = kind
	}
	a.Entropy, a.Aid = host.NewID(8), record.Tutor
	if throws := g.Rules.Dice().Throws(); a.Kind == referee.Throw && g.Next() == referee.TypedThrow {
		a.Value = &throws[random.IntN(len(throws))]
	}
	return a
}
