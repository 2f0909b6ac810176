package saved

import (
	"context"
	"fmt"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// Household is the people of a folder with their results, at one moment. In a terminal a
// person is asked for by name, and no name is the first person.
type Household struct {
	*Notes
	results progress.History
}

// Household reads the folder. If the notes cannot be read, it still has those whom the games name.
func (f Folder) Household() (Household, error) {
	notes, err := f.Notes()
	h := Household{notes, f.results()}
	h.adopt(h.results)
	return h, err
}

// Results returns the finished games of the person with a name, with no reviews.
func (h Household) Results(name string) progress.History {
	people, person := h.standIn(name)
	return h.results.ByPerson(people)[person]
}

// NextLevel returns the opponent that the person with a name has earned.
func (h Household) NextLevel(name string) string { return h.Results(name).Totals().NextLevel() }

// IsNew reports whether nobody has finished a game here.
func (h Household) IsNew() bool { return len(h.results) == 0 }

// Counts returns how many games each person has finished.
func (h Household) Counts() map[*progress.Person]int {
	counts := map[*progress.Person]int{}
	for person, games := range h.results.ByPerson(&h.People) {
		counts[person] = len(games)
	}
	return counts
}

// MayBeNameless reports whether a name has no games, and so may be that of whoever has played with none.
func (h Household) MayBeNameless(name string) bool {
	first := h.People.First()
	hasPlayed := len(h.Results(""))+len(first.Puzzles.Days) > 0
	return name != "" && first.Name == "" && hasPlayed && len(h.Results(name)) == 0
}

// standIn returns the person with a name, among people who include them. It adds nobody.
func (n *Notes) standIn(name string) (*progress.People, *progress.Person) {
	n.People.First()
	people := n.People
	people.List = slices.Clone(people.List)
	return &people, people.StandIn(name)
}

// PuzzlesOf returns what the person with a name has tried.
func (n *Notes) PuzzlesOf(name string) *progress.Puzzles {
	_, person := n.standIn(name)
	return &person.Puzzles
}

// NameNow returns the name of whoever has one, or else had it.
func (n *Notes) NameNow(name string) string {
	if person := n.People.Named(name); person != nil {
		return person.Name
	}
	return n.nameOf(progress.Seat{Name: name})
}

// NameIn returns what a side of a saved game is called now, since its person may have been renamed.
func (n *Notes) NameIn(rec *record.Record, side puluc.Side) string {
	seat := progress.SeatOf(rec, side)
	if name := n.nameOf(seat); seat.Name != "" && !referee.SameName(name, seat.Name) {
		return name
	}
	return rec.Name(side)
}

func (n *Notes) nameOf(seat progress.Seat) string {
	if person := n.People.Whose(seat); person != nil && person.Name != "" {
		return person.Name
	}
	return seat.Name
}

// results returns what everybody has played, with no reviews.
func (f Folder) results() (history progress.History) {
	for rec := range f.games {
		for _, side := range counted(rec) {
			history = append(history, progress.Summarise(rec, nil, side))
		}
	}
	return history
}

// counted returns the sides of a game that count in somebody's progress.
func counted(rec *record.Record) []puluc.Side {
	if game, coached := kind.GameOf(rec).Coached(); !coached || game.Result() == puluc.Undecided {
		return nil
	}
	return progress.Sides(rec)
}

// History reviews the games of the person with a name, once any tables that it needs are solved.
func (f Folder) History(ctx context.Context, e *eval.Evaluator, name string) (history progress.History, _ error) {
	notes, err := f.Notes()
	if err != nil {
		return nil, err
	}
	people, person := notes.standIn(name)
	for rec := range f.games {
		sides := counted(rec)
		i := slices.IndexFunc(sides, isTheirs(people, person, rec))
		if i < 0 {
			continue
		}
		_ = e.Settle(ctx, rec.Game.Rules(), nil) // search stands in for a solve that fails
		report, err := progress.Review(ctx, e, rec)
		if err != nil {
			return nil, err
		}
		history = append(history, progress.Summarise(rec, report, sides[i]))
	}
	return history, nil
}

// isTheirs tells whether a side of a game is a person's.
func isTheirs(people *progress.People, person *progress.Person, rec *record.Record) func(puluc.Side) bool {
	return func(side puluc.Side) bool { return people.Whose(progress.SeatOf(rec, side)) == person }
}

// AddPerson adds somebody with a name that nobody has.
func (f Folder) AddPerson(name string) error {
	return f.changePeople(func(people *progress.People) error {
		if _, err := referee.ReadName(name); err != nil {
			return err
		}
		if people.Named(name) != nil {
			return progress.ErrPersonExists
		}
		_, err := people.Add(name)
		return err
	})
}

// Rename gives the person with a name another.
func (f Folder) Rename(name, to string) error {
	return f.changePeople(func(people *progress.People) error {
		person, err := find(people, name)
		if err != nil {
			return err
		}
		return people.Rename(person, to)
	})
}

// Join gives the person with a name all that was another's, who is then no more.
func (f Folder) Join(name, otherName string) error {
	return f.changePeople(func(people *progress.People) error {
		other, err := find(people, otherName)
		if err != nil {
			return err
		}
		if people.Named(name) == nil && otherName == "" && other.Name == "" {
			return people.Rename(other, name) // there is nobody of that name yet
		}
		person, err := find(people, name)
		if err != nil {
			return err
		}
		if other == person {
			return ErrOnePerson
		}
		people.Join(person, other)
		return nil
	})
}

// ErrOnePerson refuses to join somebody with themself.
const ErrOnePerson referee.Refusal = "one_person"

// UnknownName is a name that nobody in the folder has.
type UnknownName string

func (name UnknownName) Error() string { return fmt.Sprintf("nobody is called %q", string(name)) }

func find(people *progress.People, name string) (*progress.Person, error) {
	if person := people.Named(name); person != nil {
		return person, nil
	}
	return nil, UnknownName(referee.ShortName(name))
}

func (f Folder) changePeople(change func(*progress.People) error) error {
	return f.Note(func(n *Notes) error {
		n.adopt(f.results())
		return change(&n.People)
	})
}
