package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/text"
)

// brief gives the board in words and lists the moves, once for each throw.
func (p *plain) brief(ctx context.Context) error {
	if p.briefed {
		return nil
	}
	p.briefed = true
	position, names := p.TwoPlayer().Position(), p.Names()
	for side, name := range names {
		p.line(describeSide(p.Language, position, puluc.Side(side), name))
	}
	if p.Settings().Bar {
		south, err := p.SouthChance(ctx)
		if err != nil {
			return err
		}
		p.say("terminal.plain.chances", text.Args{
			"South": names[puluc.South], "SouthChance": p.Percent(south),
			"North": names[puluc.North], "NorthChance": p.Percent(eval.Chance{Win: 1 - south.Win, Exact: south.Exact}),
		})
	}
	for i, m := range p.TwoPlayer().Moves() {
		p.line(fmt.Sprintf("  %d. %s (%s)", i+1, p.Language.Choice(m), m))
	}
	return nil
}

// describeSide says where every bead under a side's control is.
func describeSide(l text.Language, p puluc.Position, side puluc.Side, name string) string {
	parts := []string{l.T("terminal.plain.in_base", text.Args{"Count": p.InBase(side)})}
	for n := 1; n <= p.Rules().Rows(); n++ {
		switch row := p.Row(n); {
		case row.IsEmpty() || row.Top != side:
		case row.IsStack():
			parts = append(parts, l.T("terminal.plain.stack", text.Args{"Row": n, "Own": l.Beads(row.Beads[side]), "Count": row.Beads[side.Other()]}))
		default:
			parts = append(parts, l.T("terminal.plain.lone", text.Args{"Row": n}))
		}
	}
	return l.T("terminal.plain.side", text.Args{"Name": name, "Beads": strings.Join(parts, ", "), "Count": p.Claimed(side)})
}

// hint ranks the moves, each under the number that plays it.
func (p *plain) hint(ctx context.Context) error {
	hints, err := p.Hints(ctx)
	if err != nil {
		return err
	}
	p.say("terminal.plain.hints", nil)
	for i, hint := range hints {
		line := fmt.Sprintf("  %d. %s (%s): %s.", slices.Index(p.TwoPlayer().Moves(), hint.Move)+1, p.Language.Choice(hint.Move), hint.Move, p.Percent(hint.Chance))
		if i > 0 && hint.Reason != "" {
			line += " " + hint.Reason
		}
		p.line(line)
	}
	return nil
}
