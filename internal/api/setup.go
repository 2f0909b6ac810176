package api

import (
	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/match"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
	"github.com/puluc-game/puluc/internal/view/palette"
	"github.com/puluc-game/puluc/team"
)

// The fields of these types are described in openapi.json.

type rulesJSON struct {
	Rules     string            `json:"rules"`
	Preset    string            `json:"preset"`
	Label     string            `json:"label"`
	About     string            `json:"about"`
	Equipment string            `json:"equipment"`
	Summary   []text.Rule       `json:"summary"`
	Values    map[string]string `json:"values"`
	Board     view.Board        `json:"board"`
	Exact     bool              `json:"exact"`
}

type optionJSON struct {
	Name   string       `json:"name"`
	Label  string       `json:"label"`
	Values []choiceJSON `json:"values"`
}

type choiceJSON struct {
	Value string `json:"value"`
	Label string `json:"label"`
	About string `json:"about,omitempty"`
	Fill  string `json:"fill,omitempty"`
	Ink   string `json:"ink,omitempty"`
	Mark  string `json:"mark,omitempty"`
}

func (a *API) describeRules(l text.Language, rules puluc.Rules) rulesJSON {
	return rulesJSON{
		Rules: rules.String(), Preset: rules.Preset().String(), Label: l.RulesName(rules), About: l.PresetAbout(rules),
		Equipment: l.Equipment(rules), Summary: l.Rules(rules), Values: view.OptionValues(rules),
		Board: view.NewBoard(rules.Start(puluc.South)), Exact: a.evaluator.Status(rules) != eval.Estimated,
	}
}

func (a *API) explainRules(w reply.Writer, r *reply.Request) error {
	notation := reply.Query(r).Get("rules")
	if team.IsNamed(notation) {
		rules, err := team.ParseRules(notation)
		if err == nil {
			reply.JSON(w, reply.StatusOK, describeTeamRules(reply.Language(r), rules))
		}
		return err
	}
	rules, err := reply.ParseRules(notation)
	if err != nil {
		return err
	}
	reply.JSON(w, reply.StatusOK, a.describeRules(reply.Language(r), rules))
	return nil
}

func (a *API) setup(w reply.Writer, r *reply.Request) error {
	l, shareURL := reply.Language(r), a.options.ShareURL
	if a.options.NetworkURL != nil {
		shareURL = a.options.NetworkURL()
	}
	reply.JSON(w, reply.StatusOK, map[string]any{
		"presets": each(puluc.Presets(), func(rules puluc.Rules) rulesJSON { return a.describeRules(l, rules) }),
		"options": each(puluc.Standard().Options(), func(o puluc.Option) optionJSON {
			return optionJSON{o.Name, l.Option(o.Name), each(o.Values, func(value string) choiceJSON {
				return choiceJSON{Value: value, Label: l.Value(o.Name, value)}
			})}
		}),
		"bots": each(bot.Names(), func(name string) choiceJSON {
			return choiceJSON{Value: name, Label: l.Bot(name, true), About: l.BotAbout(name, true)}
		}),
		"colours": each(palette.All(), func(c palette.Colour) choiceJSON {
			return choiceJSON{Value: c.ID, Label: l.Colour(c.ID), Fill: c.Fill, Ink: c.Ink, Mark: c.Mark}
		}),
		"matches":   match.Lengths,
		"max_name":  referee.MaxName,
		"local":     a.options.Local,
		"network":   a.options.NetworkURL != nil,
		"share_url": shareURL,
	})
	return nil
}
