package class

import (
	"context"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/figures/skill"
	"github.com/puluc-game/puluc/internal/progress"
)

// tableWait is the time between looks for a table that is being solved.
const tableWait = time.Second

// measureSkill reviews a finished game, if there is a table to do that exactly.
func (cs *Classes) measureSkill(ctx context.Context, v *View, p *Pairing) error {
	g, err := cs.host.Glance(ctx, p.Game)
	if err != nil {
		return err
	}
	evaluator := cs.host.EvaluatorOf(g)
	rules, _ := g.Rules.Coached() // a class plays no other kind
	switch status := evaluator.Status(rules); {
	case status == eval.Pending:
		evaluator.Prepare(rules)
		v.wakeAt(v.now.Add(tableWait))
		return nil
	case status != eval.Solved || len(g.Aids) > 0:
		p.Skill = new([2]skill.Sample)
		return nil
	}
	rec, err := cs.host.Record(ctx, p.Game)
	if err != nil {
		return err
	}
	report, err := progress.Review(ctx, evaluator, rec)
	if err == nil && report.Exact {
		p.Skill = &[2]skill.Sample{skill.Of(rules, report, puluc.South), skill.Of(rules, report, puluc.North)}
	}
	return err
}
