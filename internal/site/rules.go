package site

import (
	"net/http"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
)

// ruleChoice is the rule set that a page was asked for by "?rules=".
type ruleChoice struct {
	Rules   puluc.Rules
	Problem string // why the standard rules stand in for those asked for
}

func chosenRules(r *http.Request, l text.Language) (choice ruleChoice) {
	if rules, err := reply.ParseRules(reply.Query(r).Get("rules")); err != nil {
		choice.Problem = l.Error(err)
	} else {
		choice.Rules = rules
	}
	return choice
}

// Query returns the query that asks for a rule set.
func (ruleChoice) Query(rules puluc.Rules) string { return "?rules=" + rules.String() }

// Presets lists the rule sets that have a name.
func (ruleChoice) Presets() []puluc.Rules { return puluc.Presets() }

// Throws lists what the dice can give.
func (c ruleChoice) Throws() []diceThrow { return throwsOf(c.Rules.Dice()) }

type rulesPage struct {
	ruleChoice
	Start    diagram
	Diagrams []diagram
}

func newRulesPage(r *http.Request, l text.Language) (any, error) {
	choice := chosenRules(r, l)
	start := diagram{Board: view.NewBoard(choice.Rules.Start(puluc.South)), Name: "start", Caption: l.T("rules.caption.start")}
	return rulesPage{choice, start, diagramsFor(choice.Rules, l)}, nil
}

// Questions names the questions that the page answers.
func (rulesPage) Questions() []string {
	return []string{"base", "who_captures", "prisoner", "pass", "count"}
}

// Limits gives the bounds of the options to their explanations.
func (rulesPage) Limits() text.Args {
	return text.Args{"MinRows": puluc.MinRows, "MaxRows": puluc.MaxRows, "MinBeads": puluc.MinBeads, "MaxBeads": puluc.MaxBeads}
}
