// Package tui is the game in a terminal: full screen, or line by line.
package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/team"
)

// RulesPage explains a rule set, a paragraph to a line.
func RulesPage(l text.Language, rules puluc.Rules) string {
	return rulesPage(l, rules, plainHeading)
}

func plainHeading(heading ...string) string { return heading[0] }

func rulesPage(l text.Language, rules puluc.Rules, heading func(...string) string) string {
	return listRules(fmt.Sprintf("%s (%s)\n\n%s\n", heading(l.RulesName(rules)), rules, l.Equipment(rules)), l.Rules(rules), heading)
}

// TeamRulesPage is [RulesPage] for a team game.
func TeamRulesPage(l text.Language, rules team.Rules) string {
	return teamRulesPage(l, rules, plainHeading)
}

func teamRulesPage(l text.Language, rules team.Rules, heading func(...string) string) string {
	return listRules(fmt.Sprintf("%s (%s)\n\n%s\n", heading(l.TeamGameInFull(rules.Kind())), rules, l.TeamEquipment(rules)), l.TeamRulesWithRulings(rules), heading)
}

func listRules(top string, rules []text.Rule, heading func(...string) string) string {
	var page strings.Builder
	page.WriteString(top)
	for _, rule := range rules {
		fmt.Fprintf(&page, "\n%s\n%s\n", heading(fmt.Sprintf("%d. %s", rule.Number, rule.Title)), rule.Text)
	}
	return page.String()
}

// Farewell tells where a game was saved and what can be done with it.
func Farewell(s *play.Game) string {
	l, path := s.Language, text.Printable(s.File.Path())
	argument := path
	if strings.ContainsAny(path, " '&()") {
		argument = `"` + path + `"`
	}
	if s.Next() == referee.Finished && !s.MatchGoesOn() {
		return l.T("terminal.saved.review") + "\n  puluc review " + argument
	}
	farewell := l.T("terminal.saved", text.Args{"Path": path}) + "\n" + l.T("terminal.saved.resume")
	if !s.File.IsLatest() {
		farewell += " " + argument
	}
	return farewell + programFlag(s, puluc.South) + programFlag(s, puluc.North)
}

// programFlag returns what gives a side its program again, if it has one.
func programFlag(s *play.Game, side puluc.Side) string {
	name := s.Settings().Programs[side].Name
	if s.Settings().Seats[side].Player != referee.Program {
		return ""
	} else if strings.ContainsAny(name, "\"$`\\!%") { // which shells quote in different ways
		name = play.ProgramPrefix + "…"
	}
	return fmt.Sprintf(` --%s "%s"`, side, name)
}

func countQuestion(s *play.Game) string {
	if s.IsHuman(puluc.South) && s.IsHuman(puluc.North) {
		return s.Language.T("terminal.ask.count.both")
	}
	return s.Language.T("terminal.ask.count")
}

func resignQuestion(s *play.Game) string {
	side, _ := s.Person()
	return s.Language.T("terminal.ask.resign", text.Args{"Name": s.Names()[side]})
}

// isYes takes "y" in any language, beside the language's own word or its initial.
func isYes(l text.Language, answer string) bool { return isWord(l, "yes", answer) }

// isWord reports whether a person typed one of the ways to say a command.
func isWord(l text.Language, command, typed string) bool {
	key := "terminal.word." + command
	words := l.T(key) + " " + text.Language{}.T(key)
	return typed != "" && slices.Contains(strings.Fields(words), strings.ToLower(typed))
}

// throwError explains why a typed throw was refused.
func throwError(s *play.Game, throw int, err error) string {
	switch dice := s.Dice(); {
	case dice == puluc.Die && throw == puluc.MaxThrow+1:
		return s.Language.T("terminal.throw_again")
	case dice != puluc.Die && throw == 0:
		return s.Language.T("terminal.no_marks")
	}
	return s.Language.Error(err)
}
