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
	Lang    string // the language, if the address named one, for links to keep
}

func chosenRules(r *http.Request, l text.Language) (choice ruleChoice) {
	query := r.URL.Query()
	if query.Has("lang") {
		choice.Lang = l.Tag()
	}
	if rules, err := reply.ParseRules(query.Get("rules")); err != nil {
		choice.Problem = l.Error(err)
	} else {
		choice.Rules = rules
	}
	return choice
}

// Query returns the query that asks for a rule set in the same language.
func (c ruleChoice) Query(rules puluc.Rules) string {
	if c.Lang == "" {
		return "?rules=" + rules.String()
	}
	return "?rules=" + rules.String() + "&lang=" + c.Lang
}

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
