package tui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/pace"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/team"
)

// kindDoor turns the form from the two-player game to the team games, and back.
func (s *setupScreen) kindDoor() field {
	door := field{label: s.t("site.nav.teams"), about: s.t("teams.lead")}
	if s.settings.Team != nil {
		door = field{label: s.t("terminal.team.two_players"), about: s.t("terminal.tagline")}
	}
	door.open = func() tea.Cmd {
		settings := &s.settings
		south, north := &settings.Seats[puluc.South], &settings.Seats[puluc.North]
		settings.Match, south.Player, south.Lineup, north.Lineup = referee.MatchScore{}, referee.Human, kind.Lineup{}, kind.Lineup{}
		if settings.Team == nil {
			short, _ := team.Ants.Rules().With("beads=2") // a valid change
			settings.Team = &short
			s.setPeople(puluc.South, 1)
			s.setPeople(puluc.North, 0)
		} else {
			settings.Team, s.ladder = nil, true
			s.followLadder()
		}
		s.at = len(s.doors())
		return s.enter()
	}
	return door
}

// setPeople gives the first places of a team to people, and the rest to the computer.
func (s *setupScreen) setPeople(side puluc.Side, people int) {
	seat := &s.settings.Seats[side]
	seat.Player = referee.Human // a team with no person becomes the computer's
	for i := range seat.Lineup {
		seat.Lineup[i].Computer = i >= people
	}
}

func (s *setupScreen) peopleField(side puluc.Side) field {
	rules := *s.settings.Team
	people := s.settings.Seats[side].Under(kind.InTeams(rules)).Lineup.People(kind.InTeams(rules))
	f := field{
		label: s.Language.Side(side), value: s.t("terminal.team.people", text.Args{"Count": people}), about: s.t("terminal.team.people.about"),
		turn: func(by int) { s.setPeople(side, (people+by+rules.Players()+1)%(rules.Players()+1)) }, spaced: side == puluc.South,
	}
	if people == 0 {
		f.value = s.Language.Bot(kind.Computer, true)
	}
	return f
}

func (s *setupScreen) teamFields() []field {
	l, settings, rules := s.Language, &s.settings, *s.settings.Team
	choose := func(kind team.Kind, players, beads int) {
		chosen, _ := kind.Rules().With("players="+strconv.Itoa(players), "beads="+strconv.Itoa(beads)) // both are in range
		settings.Team = &chosen
	}
	// The session comes after the six games.
	kinds, at := team.Kinds(), int(rules.Kind())
	game := field{label: s.t("teams.setup.game"), value: l.TeamGame(rules.Kind()), about: l.TeamGameAbout(rules.Kind()), spaced: true}
	if settings.Match.Session {
		game.value, game.about, at = s.t("teams.session"), s.t("teams.session.about"), len(kinds)
	}
	game.turn = func(by int) {
		next := (at + by + len(kinds) + 1) % (len(kinds) + 1)
		settings.Match = referee.MatchScore{Session: next == len(kinds)}
		choose(kinds[next%len(kinds)], rules.Players(), rules.Beads())
	}
	round := func(n, most int) int { return (n+most-1)%most + 1 }
	return []field{
		game,
		{
			label: s.t("teams.setup.players"), value: strconv.Itoa(rules.Players()), about: l.TeamEquipment(rules), indented: true,
			turn: func(by int) { choose(rules.Kind(), round(rules.Players()+by, team.MaxPlayers), rules.Beads()) },
		},
		{
			label: s.t("teams.setup.beads"), value: strconv.Itoa(rules.Beads()), indented: true,
			about: s.t("teams.setup.turns", text.Args{"Count": pace.Turns(rules, settings.Match.Session)}),
			turn:  func(by int) { choose(rules.Kind(), rules.Players(), round(rules.Beads()+by, team.MaxBeads)) },
		},
	}
}
