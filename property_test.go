package puluc_test

import (
	"flag"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
)

// seedRapid makes the properties repeatable, unless flags ask for another run.
func seedRapid(t *testing.T) {
	t.Helper()
	settings := map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(testkit.Sized(12, 500)), "rapid.nofailfile": "true"}
	flag.Visit(func(given *flag.Flag) { delete(settings, given.Name) })
	for name, value := range settings {
		must(t, flag.Lookup(name).Value.Set(value))
	}
}

// drawPosition scatters beads on a board of any size.
func drawPosition(t *rapid.T, options puluc.Rules) puluc.Position {
	rules, err := options.With(
		fmt.Sprint("rows=", rapid.IntRange(puluc.MinRows, puluc.MaxRows).Draw(t, "rows")),
		fmt.Sprint("beads=", rapid.IntRange(puluc.MinBeads, puluc.MaxBeads).Draw(t, "beads")))
	if err != nil {
		t.Fatal(err)
	}
	setup := puluc.Setup{
		Rows:        make([]puluc.Row, rules.Rows()),
		Mover:       puluc.Side(rapid.IntRange(0, 1).Draw(t, "mover")),
		SecondThrow: rules.Throws() == 2 && rapid.Bool().Draw(t, "second"),
	}
	for bead := range 2 * rules.Beads() {
		side, n := puluc.Side(bead%2), rapid.IntRange(puluc.Base, rules.Rows()).Draw(t, "place")
		if n == puluc.Base || !setup.Rows[n-1].IsEmpty() && setup.Rows[n-1].Top == side {
			setup.InBase[side]++
			continue
		}
		setup.Rows[n-1].Top = side
		setup.Rows[n-1].Beads[side]++
	}
	p, err := puluc.NewPosition(rules, setup)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLawsHoldUnderEveryCombinationOfOptions(t *testing.T) {
	seedRapid(t)
	combinations := testkit.Combinations(puluc.Standard())
	if len(combinations) != 40 {
		t.Fatalf("%d combinations, want 40", len(combinations))
	}
	laws := []func(*rapid.T, puluc.Position, int){agreesWithTheTwin, conservesBeads, notationRoundTrips, sidesAreMirrorImages, explainsEveryBead, pathsLeadToTheLanding}
	for _, options := range combinations {
		t.Run(options.String(), rapid.MakeCheck(func(t *rapid.T) {
			p := drawPosition(t, options)
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			const endless = 100_000
			for ply := range endless {
				throw := p.Rules().Dice().Roll(random.IntN).Value()
				moves := p.Moves(throw)
				if ply < 4 || ply%32 == 0 || len(moves) == 0 {
					for _, law := range laws {
						law(t, p, throw)
					}
				}
				if len(moves) == 0 {
					return
				}
				p = p.Play(moves[random.IntN(len(moves))])
			}
			t.Fatalf("the game does not end: %s", p)
		}))
	}
}

func agreesWithTheTwin(t *rapid.T, p puluc.Position, throw int) {
	got, want := listMoves(p, throw), newTwin(p).moves(throw)
	if _, over := p.Winner(); !slices.Equal(got, want) || over != (want == nil) {
		t.Fatalf("%s, throw %d, over %v:\n got %q\nwant %q", p, throw, over, got, want)
	}
}

func conservesBeads(t *rapid.T, p puluc.Position, throw int) {
	me, foe := p.Mover(), p.Mover().Other()
	for _, m := range p.Moves(throw) {
		after, landing := p.Play(m), p.Row(m.To())
		if after.Alive(me) != p.Alive(me) || after.Alive(foe) != p.Alive(foe)-m.Claimed() || after.Claimed(me) != p.Claimed(me)+m.Claimed() {
			t.Fatalf("%s, %s claims %d and gives %s", p, m, m.Claimed(), after)
		}
		if m.Captured() != landing.Beads[foe] || m.Rescued() != landing.Beads[me] || m.Carried() != p.Row(m.From()).Beads[foe] ||
			m.Entered() != (after.InBase(me) < p.InBase(me)) || m.RanOff() != (after.InBase(me) > p.InBase(me) && m.Claimed() == 0) ||
			m.Side() != me || m.Throw() != throw || !p.IsLegal(m) {
			t.Fatalf("%s, %s describes itself wrongly", p, m)
		}
	}
}

func notationRoundTrips(t *rapid.T, p puluc.Position, throw int) {
	if rules, err := puluc.ParseRules(p.Rules().String()); err != nil || rules != p.Rules() {
		t.Fatalf("%s is read as %s: %v", p.Rules(), rules, err)
	}
	if again, err := puluc.ParsePosition(p.Rules(), p.String()); err != nil || again != p {
		t.Fatalf("%s is read as %s: %v", p, again, err)
	}
	for _, m := range p.Moves(throw) {
		if again, err := p.ParseMove(throw, m.String()); err != nil || again != m {
			t.Fatalf("%s, %s is read as %s: %v", p, m, again, err)
		}
	}
}

func sidesAreMirrorImages(t *rapid.T, p puluc.Position, throw int) {
	mirror := p.Mirror()
	same := slices.EqualFunc(p.Moves(throw), mirror.Moves(throw), func(m, image puluc.Move) bool { return p.Play(m).Mirror() == mirror.Play(image) })
	if !same || mirror.Mirror() != p || mirror.Mover() == p.Mover() {
		t.Fatalf("%s and %s differ with a throw of %d", p, mirror, throw)
	}
}

func explainsEveryBead(t *rapid.T, p puluc.Position, throw int) {
	if _, over := p.Winner(); over {
		return
	}
	origins := bits.OnesCount32(p.Occupied(p.Mover())) + min(p.InBase(p.Mover()), 1)
	moves := slices.DeleteFunc(p.Moves(throw), puluc.Move.IsPass)
	if len(moves)+len(p.Obstacles(throw)) != origins {
		t.Fatalf("%s, throw %d: moves %v and obstacles %+v", p, throw, moves, p.Obstacles(throw))
	}
	for _, obstacle := range p.Obstacles(throw) {
		if obstacle.Reason != puluc.Overshoot {
			continue
		}
		if m, err := p.MoveFrom(obstacle.From, obstacle.Need); err != nil || m.Claimed() == 0 {
			t.Fatalf("%s: %+v does not claim: %v", p, obstacle, err)
		}
	}
}

func pathsLeadToTheLanding(t *rapid.T, p puluc.Position, throw int) {
	for _, m := range slices.DeleteFunc(p.Moves(throw), puluc.Move.IsPass) {
		path := p.Path(m)
		end := path[len(path)-1] % (p.Rules().Rows() + 1)
		if end != m.To() || len(path) > throw || len(path) < throw && m.To() != puluc.Base {
			t.Fatalf("%s, %d:%s has the path %v", p, throw, m, path)
		}
	}
}
