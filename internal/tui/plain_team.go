package tui

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/team"
)

// teamStep does the next thing that a team game in play needs.
func (p *plain) teamStep(ctx context.Context) error {
	if p.Next() != referee.PersonMoves {
		return p.GoOn()
	}
	if !p.briefed {
		p.briefed = true
		p.describeRoad()
		for i, turn := range p.Team().Choices() {
			p.line(fmt.Sprintf("  %d. %s (%s)", i+1, p.Language.TeamChoice(turn), turn))
		}
	}
	return p.converse(ctx, p.Language.T("terminal.team.ask", text.Args{"Name": p.Thrower()}), p.takeTurn)
}

// describeRoad says where every runner is, and the score.
func (p *plain) describeRoad() {
	game := p.Team()
	for _, runner := range game.Position().Runners() {
		way := "teams.road.out"
		if runner.Heading == runner.Side {
			way = "teams.road.home"
		}
		sentences := []string{p.Language.T(way, text.Args{"Row": runner.Row, "Name": p.NameOf(runner.Player)})}
		owners := map[bool][]string{}
		for _, owner := range runner.Carries {
			owners[owner.Side == runner.Side] = append(owners[owner.Side == runner.Side], p.NameOf(owner))
		}
		for i, key := range []string{"teams.road.prisoners", "teams.road.rescued"} {
			if names := owners[i == 1]; names != nil {
				sentences = append(sentences, p.Language.T(key, text.Args{"Count": len(names), "Names": strings.Join(names, ", ")}))
			}
		}
		p.line(strings.Join(sentences, " "))
	}
	for _, side := range referee.Sides {
		inHand := 0
		for _, who := range game.Rules().Team(side) {
			inHand += game.Position().InHand(who)
		}
		p.say("terminal.plain.side", text.Args{"Name": p.Names()[side], "Beads": p.Language.T("teams.in_hand", text.Args{"Count": inHand}), "Count": game.Score(side)})
	}
}

// takeTurn takes a choice's number or its notation.
func (p *plain) takeTurn(_ context.Context, answer string) error {
	choices := p.Team().Choices()
	if number, _ := strconv.Atoi(answer); number >= 1 && number <= len(choices) {
		answer = choices[number-1].String()
	}
	err := p.PlayTurn(answer)
	if illegal, ok := errors.AsType[*team.MoveError](err); ok && illegal.Reason == team.Unreadable {
		p.say("terminal.plain.unknown", text.Args{"Count": len(choices), "Move": choices[0].String()})
		return nil
	}
	return err
}
