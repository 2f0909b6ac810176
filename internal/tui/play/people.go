package play

import (
	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/saved"
	"github.com/puluc-game/puluc/record"
)

// followRenames gives the people of a saved game the names that they have now.
func (e Env) followRenames(rec *record.Record, settings *Settings) {
	if !e.File.inFolder() {
		return
	}
	notes, _ := e.Folder.Notes() // without them the game still has its own names
	for _, side := range referee.Sides {
		if seat := &settings.Seats[side]; seat.Player == referee.Human {
			seat.Name = notes.NameIn(rec, side)
		}
	}
}

// FollowRenames keeps the game in play with its people, after one was renamed or joined with another.
func (g *Game) FollowRenames() {
	g.followRenames(g.record, &g.settings)
	g.enrol()
	g.save()
}

// enrol makes people of the game's players, and notes who played. A game in which that
// fails is still played, and goes by its names.
func (g *Game) enrol() {
	if !g.File.inFolder() || len(g.humans()) == 0 {
		return
	}
	_ = g.Folder.Note(func(n *saved.Notes) error {
		n.Playing = referee.ShortName(g.settings.Seats[g.humans()[0]].Name)
		for _, side := range g.humans() {
			if g.IsCoached() { // no other game counts in a person's progress
				g.pointTo(n, side)
			}
		}
		return nil
	})
}

// pointTo writes a person's id only where the record would lead to somebody else, as when
// they have a name that another has given up. So a seeded game is the same file anywhere.
func (g *Game) pointTo(n *saved.Notes, side puluc.Side) {
	seat := progress.SeatOf(g.record, side)
	seat.Name = referee.ShortName(g.settings.Seats[side].Name)
	if seat.Name == "" || seat.Person == progress.Nobody {
		return
	}
	person, err := n.Enrol(seat.Name)
	if err == nil && n.People.Whose(seat) != person {
		n.People.Identify()
		progress.WritePerson(g.record, side, person.ID)
	}
}

// PersonName returns the name under which the person at the keyboard plays.
func (g *Game) PersonName() string {
	if side, ok := g.AtKeyboard(); ok {
		return referee.ShortName(g.settings.Seats[side].Name)
	}
	return ""
}
