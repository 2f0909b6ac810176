package referee

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/record"
)

// The players that are not one of our bots.
const (
	Human = "human"
	// Open is for a person who has yet to join.
	Open = "open"
	// Program is one of the user's. A record says no more than that, so that opening a
	// file can never start one.
	Program = "program"
)

// Seat is who plays a side.
type Seat struct {
	Player string // Human, Open, Program, or a bot's name
	Name   string // may be empty
	Colour string // an id of package palette; may be empty
	Lineup kind.Lineup
}

// Bot returns the player unless that is a person.
func (s Seat) Bot() string {
	if s.Player == Human || s.Player == Open {
		return ""
	}
	return s.Player
}

// Under returns the seat as a rule set has it. A team with no person is the computer's.
func (s Seat) Under(rules kind.Rules) Seat {
	if s.Player == Open {
		return s
	}
	bot, lineup := rules.Seat(s.Bot(), s.Lineup)
	return Seat{Player: cmp.Or(bot, Human), Name: s.Name, Colour: s.Colour, Lineup: lineup}
}

// Players lists the names that a player can be asked for by, in any kind of game.
func Players() []string { return append([]string{Human}, bot.Names()...) }

// ParsePlayer reads [Human] or a bot's name, in any letter case.
func ParsePlayer(rules kind.Rules, name string) (string, error) {
	if strings.EqualFold(strings.TrimSpace(name), Human) {
		return Human, nil
	}
	if bot, known := rules.Bot(name); known {
		return bot, nil
	}
	return "", fmt.Errorf("no player is called %q; want one of %s", name, strings.Join(Players(), ", "))
}

// A game is saved as a record with these tags, so neither may change its meaning.
var (
	playerTags = [2]string{"SouthPlayer", "NorthPlayer"}
	// nameTags repeat the name of a person who is called "human", which otherwise means no name.
	nameTags   = [2]string{"SouthName", "NorthName"}
	colourTags = [2]string{"SouthColour", "NorthColour"}
)

// WriteSeats notes in a record who plays each side, and in what colour, so that it can be played on.
func WriteSeats(rec *record.Record, seats [2]Seat) {
	for side, seat := range seats {
		rec.SetTag(playerTags[side], seat.Player)
		rec.SetTag(colourTags[side], seat.Colour)
	}
}

// markNamesake keeps a person whose name is also a player's, such as "easy", from being read as that.
func markNamesake(rec *record.Record, rules kind.Rules, side puluc.Side, seat Seat) {
	rec.SetTag(nameTags[side], "")
	namesake, err := ParsePlayer(rules, seat.Name)
	if err != nil || seat.Player != Human {
		return
	}
	rec.SetTag(playerTags[side], Human)
	if namesake == Human {
		rec.SetTag(nameTags[side], seat.Name)
	}
}

// ReadSeats takes any record. Without those tags, a side goes to the bot that it is
// named after, or else to a person.
func ReadSeats(rec *record.Record) (seats [2]Seat, err error) {
	for _, side := range Sides {
		seat, err := readSeat(rec, side)
		if err != nil {
			return seats, fmt.Errorf("the %s tag: %w", playerTags[side], err)
		}
		seats[side] = seat
	}
	return seats, nil
}

func readSeat(rec *record.Record, side puluc.Side) (_ Seat, err error) {
	rules := kind.RulesOf(rec)
	name := rec.Name(side)
	namesake, _ := ParsePlayer(rules, name)
	player := rec.Tag(playerTags[side])
	switch {
	case player == "":
		player = cmp.Or(namesake, Human)
	case strings.EqualFold(player, Program):
		player = Program
	default:
		player, err = ParsePlayer(rules, player)
	}
	if namesake == player {
		name = rec.Tag(nameTags[side])
	}
	colour := strings.ToLower(rec.Tag(colourTags[side]))
	return Seat{player, name, colour, readLineup(rec, rules, side)}.Under(rules), err
}
