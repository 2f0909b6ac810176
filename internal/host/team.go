package host

import (
	"cmp"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/match"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/team"
)

// newTeamSeat is newSeat for a team game.
func newTeamSeat(rules team.Rules, who, name string, given []referee.Place) (Seat, error) {
	places, err := referee.NewPlaces(rules, given)
	if err != nil {
		return Seat{}, err
	}
	if player, _ := referee.ParseTeamPlayer(who); player != "" {
		if taken := (referee.Seat{Player: player, Places: places}).InTeams(rules); taken.Player == referee.Computer {
			return Seat{Kind: Computer, Bot: referee.Computer, Places: taken.Places}, nil
		}
	}
	seat, err := newSeat(who, name)
	seat.Places = places
	return seat, cmp.Or(err, ErrNoPerson.If(places.People(rules) == 0))
}

// placesFor returns the places of a side that a guest takes, who may leave them as they were offered.
func (g *Game) placesFor(side puluc.Side, given []referee.Place) (referee.Places, error) {
	if len(given) == 0 {
		return g.Seats[side].Places, nil
	} else if g.Team == nil {
		return referee.Places{}, referee.ErrTooManyPlayers
	}
	places, err := referee.NewPlaces(*g.Team, given)
	return places, cmp.Or(err, ErrNoPerson.If(places.People(*g.Team) == 0))
}

// checkSession holds a session's game to its place among the five.
func (o *origin) checkSession() error {
	if !o.Match.Session {
		return nil
	} else if o.Team == nil || o.Match.To != 0 || o.Team.Session()[o.Match.Played()].Kind() != o.Team.Kind() {
		return ErrBadSession
	}
	if o.Match.Played() == 0 {
		o.Session = o.Team
	}
	return nil
}

// goOnWithSession makes the origin that of the game which its score calls for.
func (o *origin) goOnWithSession(last *team.Game) {
	rules, start := match.SessionGame(*cmp.Or(o.Session, o.Team), o.Match, last)
	if o.Team, o.Position = &rules, ""; start != nil {
		o.Position = start.String()
	}
}

func (s *state) countCaptures() {
	for _, side := range referee.Sides {
		for i, who := range s.Team.Team(side) {
			s.Captures[side][i] = s.play.Team.Captures(who)
		}
	}
}

// playComputersTurn plays one turn of the computer's in a team. It takes no time to choose.
func (s *state) playComputersTurn() error {
	for {
		f, due := s.referee.ComputerPlays()
		if !due {
			return nil
		}
		if err := s.add(fact{Fact: f}); err != nil {
			return err
		}
		if err := s.settle(); err != nil || s.Phase != puluc.Moving {
			return err
		}
	}
}
