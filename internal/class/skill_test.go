package class_test

import (
	"math"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/solve"
)

// chooser picks the worst move whenever its losses then stay within a share of a random player's.
type chooser struct{ share, loss, randomLoss float64 }

func (c *chooser) choose(ranked []eval.Ranked) puluc.Move {
	best, worst := ranked[0], ranked[len(ranked)-1]
	for _, move := range ranked {
		c.randomLoss += (best.Win - move.Win) / float64(len(ranked))
	}
	if c.loss+best.Win-worst.Win > c.share*c.randomLoss {
		return best.Move
	}
	c.loss += best.Win - worst.Win
	return worst.Move
}

func (c *chooser) skill() float64 { return 100 * (1 - c.loss/c.randomLoss) }

// playOut plays the game of a shared device to its end, with a chooser for each pupil's name.
func (d *device) playOut(pupils map[string]*chooser) {
	for id := d.now().Game; !d.game(id).Over(); {
		g := d.game(id)
		if can := d.host.Can(g, d.caller); slices.Contains(can, host.Entropy) {
			must(d.t, d.act(id, host.Entropy))
			continue
		} else if slices.Contains(can, referee.Throw) {
			must(d.t, d.act(id, referee.Throw))
			continue
		}
		position := g.Position.(kind.TwoPlayerPosition).Position
		ranked, err := d.evaluator.Moves(d.t.Context(), position, g.Throw)
		must(d.t, err)
		move := pupils[g.Seats[position.Mover()].Name].choose(ranked)
		action := host.Action{Action: referee.Action{Kind: referee.Move, Move: move.String()}, Version: new(g.Version())}
		_, err = d.host.Act(d.t.Context(), id, d.caller, action)
		must(d.t, err)
	}
}

// playUntilTheyDiffer has Ana play perfectly, and Ben lose at most half of what a random player would.
func playUntilTheyDiffer(s *school) map[string]*chooser {
	pupils := map[string]*chooser{"Ana": {}, "Ben": {share: 0.5}}
	tablet := s.come("Ana", "Ben")
	for pupils["Ana"].randomLoss < 0.01 || pupils["Ben"].loss < 0.01 || pupils["Ben"].skill() > 90 {
		tablet.playOut(pupils)
		tablet.wish("partner")
	}
	return pupils
}

func TestSkillRunsFromRandomPlayToPerfect(t *testing.T) {
	s := newSchool(t, func(s *school) { s.evaluator = eval.New(eval.Options{Cache: &solve.Cache{Dir: t.TempDir()}}) })
	must(t, s.evaluator.Settle(t.Context(), s.class.Rules, nil))
	pupils := playUntilTheyDiffer(s)
	standings := s.view().Standings()
	equal(t, "pupils", len(standings), 2)
	for _, row := range standings {
		if row.Skill() == nil {
			t.Fatalf("%s has no skill", row.Pupil.Name)
		}
		if got, want := *row.Skill(), pupils[row.Pupil.Name].skill(); math.Abs(float64(got)-want) > 1 {
			t.Errorf("%s has a skill of %d, want %.1f", row.Pupil.Name, got, want)
		}
	}
}

func TestSkillIsGivenOnlyWhereItIsExact(t *testing.T) {
	s := newSchool(t)
	playUntilTheyDiffer(s)
	standings := s.view().Standings()
	equal(t, "the skills", []*int{standings[0].Skill(), standings[1].Skill()}, []*int{nil, nil})
}
