package text

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/team"
)

// TeamGame returns the name of a team game, such as "The ants".
func (l Language) TeamGame(kind team.Kind) string { return l.T(teamGameKey(kind)) }

// TeamGameAbout says in a line what sets a team game apart.
func (l Language) TeamGameAbout(kind team.Kind) string { return l.T(teamGameKey(kind) + ".about") }

func teamGameKey(kind team.Kind) string {
	return "teams.game." + strings.ReplaceAll(kind.String(), "-", "_")
}

// OwnName returns what a team game's own players call it. It is the same in every language.
func OwnName(kind team.Kind) string {
	return [...]string{"Aj sayil", "Aj t’iwil", "Aj sina’anil", "Aj sakakil", "A k’aak’il", "Boolik"}[kind]
}

// TeamGameInFull gives both names: "Aj sayil · The ants".
func (l Language) TeamGameInFull(kind team.Kind) string {
	return strings.Join(slices.Compact([]string{OwnName(kind), l.TeamGame(kind)}), " · ")
}

// TeamRulesName names a team rule set in a line: "The ants, 3 a team, 2 beads each".
func (l Language) TeamRulesName(rules team.Rules) string {
	return l.T("teams.rules_name", Args{"Game": l.TeamGame(rules.Kind()), "Players": rules.Players(), "Beads": l.Beads(rules.Beads())})
}

// TeamEquipment describes the teams, the beads and the road.
func (l Language) TeamEquipment(rules team.Rules) string {
	return l.T("teams.equipment", Args{"Count": rules.Players(), "Beads": l.Beads(rules.Beads()), "Rows": rules.Rows()})
}

// TeamRule is one rule of a team game. Ruling is any part of it that the sources leave open, and we settled.
type TeamRule struct {
	Rule
	Topic  string `json:"-"`
	Ruling string `json:"ruling,omitempty"`
}

// TeamRules explains the nine rules as they are in one game, and then any that is its own.
func (l Language) TeamRules(rules team.Rules) (list []TeamRule) {
	own := "." + strings.TrimPrefix(teamGameKey(rules.Kind()), "teams.game.")
	sentence := func(key string) string {
		if l.Has(key + own) {
			key += own
		} else if !l.Has(key) {
			return ""
		}
		return l.T(key, Args{"Row": rules.FireRow()})
	}
	for _, topic := range []string{"teams", "order", "turn", "runner", "far_end", "teammates", "capture", "home", "end", "own"} {
		key := "teams.rule." + topic
		if text := sentence(key); text != "" {
			ruling := sentence(key + ".ruling")
			if l.Has(key+own) && !l.Has(key+".ruling"+own) {
				ruling = "" // it settles a rule that this game does not have
			}
			list = append(list, TeamRule{Rule{len(list) + 1, sentence(key + ".title"), text}, topic, ruling})
		}
	}
	return list
}

// TeamRulesWithRulings is [Language.TeamRules] with each ruling, marked as ours, at the end of its rule.
func (l Language) TeamRulesWithRulings(rules team.Rules) (list []Rule) {
	for _, rule := range l.TeamRules(rules) {
		if rule.Ruling != "" {
			rule.Text += " " + l.T("teams.ruling") + " " + rule.Ruling
		}
		list = append(list, rule.Rule)
	}
	return list
}

// TeamMove tells a move of p.
func (l Language) TeamMove(p team.Position, m team.Move, nameOf func(team.Player) string) string {
	name := nameOf(m.By())
	if m.IsPass() {
		return l.T("teams.move.pass", Args{"Name": name, "Throw": m.Throw()})
	}
	action := "game.move.advance"
	switch {
	case m.From() == puluc.Base:
		action = "game.move.enter"
	case m.To() == puluc.Base && m.Claimed() > 0:
		action = "game.move.claim"
	case m.To() == puluc.Base:
		action = "teams.move.leave"
	case m.Stung():
		action = "teams.move.sting"
	case m.Turned():
		action = "teams.move.turn"
	case m.Wrapped():
		action = "game.move.wrap"
	}
	where := Args{"Name": name, "From": m.From(), "To": m.To(), "Count": m.Claimed()}
	sentence := l.withCapture("game.move.", Args{"Name": name, "Action": l.T(action, where)}, m.Captured(), m.Rescued())
	switch {
	case m.Player() != m.By():
		return l.T("teams.move.helps", Args{"Name": name, "Player": m.Player().Number}) + " " + sentence
	case m.Burnt() > 0:
		return sentence + " " + l.T("teams.move.burn", Args{"Count": m.Burnt()})
	case m.Captured() > 0 && p.Rules().Kind() == team.Eagle:
		return sentence + " " + l.T("teams.move.strike")
	}
	return sentence
}

// TeamChoice offers a way to play a turn by what comes of it: "Capture 1 bead, stop on row 5".
func (l Language) TeamChoice(turn team.Turn) string {
	var parts []string
	var last team.Move
	add := func(key string, count int) {
		if count > 0 {
			parts = append(parts, l.T("teams.choice."+key, Args{"Count": count, "Beads": l.Beads(count), "Row": last.To()}))
		}
	}
	for _, m := range turn.Moves {
		if m.IsPass() {
			continue
		}
		if last = m; m.Stung() {
			add("sting", m.Captured())
		} else {
			add("capture", m.Captured())
		}
		add("rescue", m.Rescued())
		add("burn", m.Burnt())
		if m.To() == puluc.Base {
			add("claim", m.Claimed())
		}
	}
	switch {
	case last.To() == puluc.Base && last.Claimed() == 0:
		add("leave", 1)
	case last.Burnt() == 0 && last.Claimed() == 0 && last.To() != puluc.Base:
		add("stop", 1)
	}
	text := strings.Join(parts, ", ")
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// TeamOutcome says how a team game ended, at a position. The team that runs out of
// beads may be the winner.
func (l Language) TeamOutcome(p team.Position, result puluc.Result, ending puluc.Ending, score [2]int, names [2]string) string {
	winner, won := result.Winner()
	args := Args{"Name": names[winner], "Won": score[winner], "Lost": score[winner.Other()]}
	if won && (ending == puluc.Resigned || ending == puluc.Abandoned) {
		return l.T("teams.ending."+ending.String(), Args{"Name": names[winner.Other()]}) + " " + l.T("teams.ending.wins", args)
	} else if ending != puluc.PlayedOut {
		return l.Outcome(result, ending, score, names)
	}
	reason := l.T("teams.ending.both")
	for _, side := range []puluc.Side{puluc.South, puluc.North} {
		if !p.Exhausted(side.Other()) {
			reason = l.T("teams.ending.played", Args{"Name": names[side]})
		}
	}
	if !won {
		return reason + " " + l.T("teams.ending.draw", args)
	}
	return reason + " " + l.T("game.ending.wins", args)
}

func (l Language) explainTeam(err error) (sentence string, ok bool) {
	if e, ok := errors.AsType[*team.MoveError](err); ok {
		sentence = l.T("teams.error.move."+e.Reason.String(), Args{"Throw": e.Throw})
		return sentence + l.legalMoves(fmt.Sprint(e.Legal)), true
	}
	if e, ok := errors.AsType[*team.RulesError](err); ok {
		return l.T("teams.error.rules."+cmp.Or(e.Option, "unknown"), Args{"Players": team.MaxPlayers, "Beads": team.MaxBeads, "Min": puluc.MinRows, "Max": puluc.MaxRows}), true
	}
	if _, ok := errors.AsType[*team.PositionError](err); ok {
		return l.T("teams.error.position", Args{"Example": team.Ants.Rules().Start(puluc.South).String()}), true
	}
	return "", false
}
