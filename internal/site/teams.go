package site

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/pace"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
	"github.com/puluc-game/puluc/team"
)

// turnSeconds is how long a team's turn takes in a browser: 2.4 s of movement at the usual speed, and a moment to press.
const turnSeconds = 4

func teamSetupData(*http.Request, text.Language) (any, error) {
	var session []string
	for _, rules := range team.Ants.Rules().Session() {
		session = append(session, rules.Kind().String())
	}
	return map[string]any{"turns": pace.Table(), "session": session, "seconds": turnSeconds, "longestName": referee.MaxName}, nil
}

// TeamGames lists the six games.
func (*visit) TeamGames() []team.Kind { return team.Kinds() }

// TeamSizes lists the numbers of players that a team can have.
func (*visit) TeamSizes() (sizes []int) {
	for i := range team.MaxPlayers {
		sizes = append(sizes, i+1)
	}
	return sizes
}

// OwnName returns what a team game's own players call it.
func (*visit) OwnName(kind team.Kind) string { return text.OwnName(kind) }

// teamPage is the rules or the print page of the team game that "?rules=" asks for.
type teamPage struct {
	Rules   team.Rules
	Problem string // why the ants stand in for the game asked for
}

func newTeamPage(r *http.Request, l text.Language) (any, error) {
	rules, err := team.ParseRules(cmp.Or(reply.Query(r).Get("rules"), team.Ants.String()))
	if err != nil {
		return teamPage{Problem: l.Error(err)}, nil
	}
	return teamPage{Rules: rules}, nil
}

// QueryFor returns the query that asks for a game.
func (teamPage) QueryFor(kind team.Kind, players int) (string, error) {
	rules, err := kind.Rules().With("players=" + strconv.Itoa(players))
	return "?rules=" + rules.String(), err
}

// Throws lists what the kernels can give.
func (teamPage) Throws() []diceThrow { return throwsOf(puluc.Corn) }

// teamScene is a move that shows a rule, on a short road. static/teams/guide.js draws it.
type teamScene struct {
	Rows    int        `json:"rows"`
	Fire    int        `json:"fire"`
	Before  *view.Road `json:"before"`
	Step    view.Step  `json:"step"`
	After   *view.Road `json:"after"`
	Caption string     `json:"-"`
}

// teamScenes holds a throw and the position that it is played in, by a rule's topic, or by that and a game.
var teamScenes = map[string]struct {
	throw    int
	position string
}{
	"runner":         {3, "2,2:.:2,2:0-0:S1"},
	"far_end":        {4, "1,2:S1>8:2,2:0-0:S1"},
	"teammates":      {2, "1,1:S1>2,S2>4:2,2:0-0:S1"},
	"capture":        {3, "1,2:S1>4,N1>7:1,2:0-0:S1"},
	"home":           {3, "1,2:S1<3+N1:1,2:0-0:S1"},
	"home eagle":     {3, "1,2:S1<3:2,2:0-0:S1"},
	"home army-ants": {3, "1,2:S1>7+N1:1,2:0-0:S1"},
	"own scorpion":   {2, "1,2:S1>6,N1>4:1,2:0-0:S1"},
	"own fire":       {2, "1,2:S1>3:2,2:0-0:S1"},
}

// Scene returns the picture for a rule, or nil if it has none.
func (page teamPage) Scene(topic string, l text.Language) (*teamScene, error) {
	kind := page.Rules.Kind()
	example := cmp.Or(teamScenes[topic+" "+kind.String()], teamScenes[topic])
	if example.throw == 0 {
		return nil, nil
	}
	rules, _ := kind.Rules().With("players=2,rows=9,beads=2") // these suit every game
	p, err := team.ParsePosition(rules, example.position)
	if err != nil {
		return nil, err
	}
	moves := p.Moves(example.throw)
	m := moves[len(moves)-1] // the sting, if there is one
	name, after := referee.Places{}.Labels(l, rules, puluc.South, false)[0], p.Play(m)
	return &teamScene{
		Rows: rules.Rows(), Fire: rules.FireRow(), Before: view.NewTeamBoard(p).Road, After: view.NewTeamBoard(after).Road,
		Step:    view.NewTurn(p, team.Turn{Moves: []team.Move{m}, After: after}, false).Steps[0],
		Caption: l.Throw(name, example.throw) + " " + l.TeamMove(p, m, func(team.Player) string { return name }),
	}, nil
}

// JSON returns the scene for a data attribute.
func (s *teamScene) JSON() (string, error) {
	data, err := json.Marshal(s)
	return string(data), err
}

// printedPlace is a row or an end of the road, with the kernel that follows it, in millimetres.
type printedPlace struct {
	Row                    int
	End                    string // "south" or "north", in place of a row
	X, Y, KernelX, KernelY int
}

// Road lays the road to and fro up one sheet.
func (page teamPage) Road() (places []printedPlace) {
	const perLeg, pitch, left, top, height = 5, 38, 19, 12, 242
	count := page.Rules.Rows() + 2
	legs := (count + perLeg - 1) / perLeg
	lane := min(height/legs, 48)
	at := func(place int) (x, y int) {
		leg, column := place/perLeg, place%perLeg
		if leg%2 == 1 {
			column = perLeg - 1 - column
		}
		return left + column*pitch, top + (height+lane*legs)/2 - lane/2 - leg*lane
	}
	for place := range count {
		x, y := at(place)
		nextX, nextY := at(place + 1)
		places = append(places, printedPlace{Row: place, X: x, Y: y, KernelX: (nextX - x) / 2, KernelY: (nextY - y) / 2})
	}
	places[0].End, places[count-1].End = puluc.South.String(), puluc.North.String()
	return places
}
