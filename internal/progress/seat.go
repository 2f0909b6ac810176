package progress

import (
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// Nobody is the person of a seat that counts for no one here, such as an opponent's by link.
const Nobody = "none"

// Seat is how a game points to a person: by id or, if it has none that is known, by name.
type Seat struct {
	Person string `json:"person,omitempty"`
	Name   string `json:"name,omitempty"`
}

// PersonTags hold each side's [Seat.Person] in a record.
var PersonTags = [2]string{"SouthPerson", "NorthPerson"}

// SeatOf returns what a record says of a side's person.
func SeatOf(rec *record.Record, side puluc.Side) Seat {
	return Seat{strings.TrimSpace(rec.Tag(PersonTags[side])), referee.ShortName(rec.Name(side))}
}

// WritePerson notes in a record the id of a side's person.
func WritePerson(rec *record.Record, side puluc.Side, id string) { rec.SetTag(PersonTags[side], id) }

// Sides returns the sides of a game that count for somebody.
func Sides(rec *record.Record) []puluc.Side {
	players, _ := referee.ReadSeats(rec) // a tag that cannot be read leaves a person in the seat
	var seats [2]Seat
	for _, side := range referee.Sides {
		seats[side] = SeatOf(rec, side)
		if players[side].Player != referee.Human {
			seats[side].Person = Nobody
		}
	}
	return Counted(seats)
}

// Counted returns the sides that count for somebody. A guest with no name, who sits
// beside another player, does not.
func Counted(seats [2]Seat) []puluc.Side {
	sides := slices.DeleteFunc(slices.Clone(referee.Sides), func(side puluc.Side) bool {
		return seats[side].Person == Nobody
	})
	if len(sides) == 2 && seats[puluc.North] == (Seat{}) {
		return sides[:1]
	}
	return sides
}
