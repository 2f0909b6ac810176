package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// Human is the player of a seat that no bot holds.
const Human = "human"

// Program is the player of a seat that a program of the user's holds. A record says no
// more than that, so that opening a file can never start one.
const Program = "program"

// Seat is who plays a side.
type Seat struct {
	Player string // Human, Program, or a bot's name
	Name   string // may be empty
	Colour string // an id of package palette; may be empty
	Places Places // in a team game
}

// Players lists who can hold a seat.
func Players() []string { return append([]string{Human}, bot.Names()...) }

// ParsePlayer reads one of Players in any letter case, or "strongest", which is
// what the perfect bot is called in a game that is not solved.
func ParsePlayer(name string) (string, error) {
	switch player := strings.ToLower(strings.TrimSpace(name)); {
	case player == text.Strongest:
		return text.Perfect, nil
	case slices.Contains(Players(), player):
		return player, nil
	}
	return "", fmt.Errorf("no player is called %q; want one of %s", name, strings.Join(Players(), ", "))
}

// A game is saved as a record with these tags, so neither may change its meaning.
var (
	playerTags = [2]string{"SouthPlayer", "NorthPlayer"}
	colourTags = [2]string{"SouthColour", "NorthColour"}
)

// WriteSeats notes in a record who plays each side, and in what colour.
func WriteSeats(rec *record.Record, seats [2]Seat) {
	for side, seat := range seats {
		rec.SetTag(playerTags[side], seat.Player)
		rec.SetTag(colourTags[side], seat.Colour)
		seat.Places.Write(rec, puluc.Side(side))
	}
}

// ReadSeats takes any record. Without those tags, a side goes to the bot that it is
// named after, or else to a person.
func ReadSeats(rec *record.Record) (seats [2]Seat, err error) {
	parse := ParsePlayer
	if rec.Team != nil {
		parse = ParseTeamPlayer
	}
	for side := range seats {
		seat := Seat{Player: Human, Name: rec.Name(puluc.Side(side)), Colour: strings.ToLower(rec.Tag(colourTags[side]))}
		namesake, _ := parse(seat.Name)
		if player := rec.Tag(playerTags[side]); strings.EqualFold(player, Program) && rec.Team == nil {
			seat.Player = Program
		} else if player != "" {
			if seat.Player, err = parse(player); err != nil {
				return seats, fmt.Errorf("the %s tag: %w", playerTags[side], err)
			}
		} else if namesake != "" {
			seat.Player = namesake
		}
		if namesake == seat.Player {
			seat.Name = ""
		}
		if rec.Team != nil {
			seat.Places = readPlaces(rec, puluc.Side(side))
			seat = seat.InTeams(rec.Team.Rules())
		}
		seats[side] = seat
	}
	return seats, nil
}
