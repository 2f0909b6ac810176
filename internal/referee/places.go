package referee

import (
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

// Computer is the player of a team that has no person in it. There is one level of it.
const Computer = "computer"

// ParseTeamPlayer is [ParsePlayer] for a team game, in which any bot is the [Computer].
func ParseTeamPlayer(name string) (string, error) {
	player, err := ParsePlayer(name)
	if err == nil && player != Human || strings.EqualFold(strings.TrimSpace(name), Computer) {
		return Computer, nil
	}
	return player, err
}

// Place is who takes one place in a team. Its JSON is a stored format.
type Place struct {
	Name     string `json:"name,omitempty"`
	Computer bool   `json:"computer,omitempty"`
}

// Places holds a team's places, in the order of play.
type Places [team.MaxPlayers]Place

// NewPlaces cleans the names of some or all of a team's places.
func NewPlaces(rules team.Rules, given []Place) (places Places, err error) {
	if len(given) > rules.Players() {
		return places, ErrTooManyPlayers
	}
	for i, place := range given {
		if place.Name, err = CleanName(place.Name); err != nil {
			return places, err
		}
		places[i] = place
	}
	return places, nil
}

// People counts the places that the computer does not take.
func (p Places) People(rules team.Rules) (count int) {
	for _, place := range p[:rules.Players()] {
		if !place.Computer {
			count++
		}
	}
	return count
}

// InTeams returns the seat as it is in a team game: the computer's, in every place, if it
// is a bot's or has no person in it.
func (s Seat) InTeams(rules team.Rules) Seat {
	if s.Player != Human || s.Places.People(rules) == 0 {
		s.Player = Computer
		for i := range rules.Players() {
			s.Places[i].Computer = true
		}
	}
	return s
}

// Labels returns what to call each place of a side. With you, the only person of a team
// is the reader, unless they have given a name.
func (p Places) Labels(l text.Language, rules team.Rules, side puluc.Side, you bool) (labels []string) {
	for i, place := range p[:rules.Players()] {
		switch {
		case place.Name != "":
			labels = append(labels, place.Name)
		case you && !place.Computer && p.People(rules) == 1:
			labels = append(labels, l.You())
		default:
			labels = append(labels, l.Side(side)+" "+strconv.Itoa(i+1))
		}
	}
	return labels
}

// A player's name is in a tag such as S1, and these list the numbers of the computer's places.
var computersTags = [2]string{"SouthComputers", "NorthComputers"}

// Write notes a side's places in the record of a team game. It leaves any other alone.
func (p Places) Write(rec *record.Record, side puluc.Side) {
	if rec.Team == nil {
		return
	}
	var computers []string
	for i, who := range rec.Team.Rules().Team(side) {
		if rec.SetTag(who.String(), p[i].Name); p[i].Computer {
			computers = append(computers, strconv.Itoa(who.Number))
		}
	}
	rec.SetTag(computersTags[side], strings.Join(computers, " "))
}

func readPlaces(rec *record.Record, side puluc.Side) (places Places) {
	for i, who := range rec.Team.Rules().Team(side) {
		places[i] = Place{ShortName(rec.Tag(who.String())), strings.Contains(rec.Tag(computersTags[side]), strconv.Itoa(who.Number))}
	}
	return places
}
