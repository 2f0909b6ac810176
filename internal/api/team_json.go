package api

import (
	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
	"github.com/puluc-game/puluc/team"
)

// The fields of these types are described in openapi.json.

type teamJSON struct {
	Game    string                   `json:"game"`
	Label   string                   `json:"label"`
	OwnName string                   `json:"own_name"`
	About   string                   `json:"about"`
	Fire    int                      `json:"fire"`
	Throws  []int                    `json:"throws"`
	Players view.BySide[[]placeJSON] `json:"players"`
	Next    string                   `json:"next,omitempty"`
}

type placeJSON struct {
	Name     string `json:"name"`
	Label    string `json:"label"`
	Computer bool   `json:"computer"`
	Captures *int   `json:"captures,omitempty"`
}

// describeTeams adds what a team game has of its own.
func (v Viewer) describeTeams(g *host.Game, out *sharedJSON) {
	l, rules, nameOf := v.language, *g.Team, v.placeLabels(g)
	out.Rules, out.DiceKind = rules.String(), puluc.Corn.String()
	out.Team = &teamJSON{
		Game: rules.Kind().String(), Label: l.TeamGame(rules.Kind()), OwnName: text.OwnName(rules.Kind()), About: l.TeamGameAbout(rules.Kind()),
		Fire: rules.FireRow(), Throws: orEmpty(g.Unplayed),
		Players: view.ForSides(func(side puluc.Side) []placeJSON {
			return each(rules.Team(side), func(who team.Player) placeJSON {
				place := g.Seats[side].Places[who.Number-1]
				out := placeJSON{Name: place.Name, Label: nameOf(who), Computer: place.Computer}
				if g.Over() {
					out.Captures = &g.Captures[side][who.Number-1]
				}
				return out
			})
		}),
	}
	if m := g.Match(); m.Session && g.Over() && !m.Over() {
		out.Team.Next = l.TeamGame(rules.Session()[m.Played()].Kind())
	}
	if g.Next() == referee.TypedThrow {
		out.EnterThrow = puluc.Corn.Throws()
	}
	if p := g.Position.(team.Position); g.Phase == puluc.Moving {
		out.Moves = each(p.Choices(g.Unplayed...), func(turn team.Turn) view.Move {
			move := view.NewTurn(p, turn, false)
			move.Text = l.TeamChoice(turn)
			return move
		})
	}
}

func describeTeamRules(l text.Language, rules team.Rules) rulesJSON {
	return rulesJSON{
		Rules: rules.String(), Preset: rules.Kind().String(), Label: l.TeamRulesName(rules), About: l.TeamGameAbout(rules.Kind()),
		Equipment: l.TeamEquipment(rules), Summary: l.TeamRulesWithRulings(rules), Values: view.TeamOptionValues(rules),
		Board: view.NewTeamBoard(rules.Start(puluc.South)),
	}
}

// placeLabels returns what to call each player of a team game.
func (v Viewer) placeLabels(g *host.Game) func(team.Player) string {
	var labels [2][]string
	for _, side := range referee.Sides {
		labels[side] = g.Seats[side].Places.Labels(v.language, *g.Team, side, v.isReader(g, side))
	}
	return func(who team.Player) string { return labels[who.Side][who.Number-1] }
}

// boardOf describes a position of either kind.
func boardOf(p referee.Position) view.Board {
	if p, ok := p.(team.Position); ok {
		return view.NewTeamBoard(p)
	}
	return view.NewBoard(p.(puluc.Position))
}
