package progress

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// A file of games begins with a comment for each person: this, and then the JSON of a [Person].
const personComment = "Puluc person: "

// ErrBadPerson refuses a person in a file who cannot be read.
const ErrBadPerson referee.Refusal = "bad_person"

var commentEscaper = strings.NewReplacer(`\`, `\\`, `}`, `\}`)

// Write writes everybody at the head of a file of games, the first person first.
func (p *People) Write(w io.Writer) error {
	p.Identify()
	for _, person := range p.All() {
		// Each saved game names its person by id, so the rest stays behind.
		encoded, err := json.Marshal(Person{
			ID: person.ID, Name: person.Name, Joined: person.Joined, Climbed: person.Climbed, Puzzles: person.Puzzles,
		})
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "{%s%s}\n", personComment, commentEscaper.Replace(string(encoded))); err != nil {
			return err
		}
	}
	return nil
}

// TakePeople takes the people of a file out of a record's comments. With an error it still
// returns those that it could read.
func TakePeople(rec *record.Record) (people []Person, err error) {
	rec.Comments = slices.DeleteFunc(rec.Comments, func(c record.Comment) bool {
		encoded, found := strings.CutPrefix(strings.ReplaceAll(c.Text, "\n", " "), personComment) // mail wraps lines
		if !found {
			return false
		}
		var person Person
		if json.Unmarshal([]byte(encoded), &person) == nil && isID(person.ID) {
			people = append(people, person)
		} else {
			err = ErrBadPerson
		}
		return true
	})
	return people, err
}

func isID(id string) bool {
	return len(id) == idLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// Receive takes in the people of a file, and returns how many are new. Doing it again changes
// nothing. On a device with no games, the file's first person replaces one who is nobody yet.
func (p *People) Receive(from []Person, noGames bool) (added int, _ error) {
	unused, before := p.unused(), len(p.All())
	for _, person := range from {
		if err := p.receive(person); err != nil {
			return 0, err
		}
	}
	added = len(p.List) - before
	if unused == nil || !noGames || added == 0 {
		return added, nil
	}
	if first := p.Find(from[0].ID); first != unused {
		first.Claims = unused.Claims
		p.drop(unused)
	}
	return added, nil
}

// receive gives what a file has of a person to whoever here has one of their ids, or else
// their name, or else to somebody new.
func (p *People) receive(from Person) error {
	name := referee.ShortName(from.Name)
	ids := slices.DeleteFunc(append([]string{from.ID}, from.Joined...), func(id string) bool { return !isID(id) })
	ids = ids[:min(len(ids), maxAliases)]
	person := p.match(ids, name)
	if person == nil {
		var err error
		if person, err = p.add(&Person{ID: from.ID, Name: name}); err != nil {
			return err
		}
	}
	if person.Name == "" && p.Named(name) == nil {
		person.Name = name
		person.Stranger = false
	}
	for _, id := range ids {
		if p.Find(id) == nil && len(person.Joined) < maxAliases {
			person.Joined = append(person.Joined, id)
		}
	}
	person.Climbed = min(max(person.Climbed, from.Climbed), len(Ladder))
	person.Puzzles.Merge(from.Puzzles)
	return nil
}

func (p *People) match(ids []string, name string) *Person {
	for _, id := range ids {
		if person := p.Find(id); person != nil {
			return person
		}
	}
	if name == "" {
		return nil // to have no name makes nobody the same person as this device's owner
	}
	return p.Named(name)
}

// Stranger returns the person who gets the loaded games that name nobody, or nil.
func (p *People) Stranger() *Person {
	return p.where(func(person *Person) bool { return person.Stranger })
}

// AddStranger sees that there is one. On a device with no games, it may be the first person.
func (p *People) AddStranger(noGames bool) error {
	if unused := p.unused(); unused != nil && noGames {
		unused.Stranger = true
	}
	if p.Stranger() != nil {
		return nil
	}
	_, err := p.add(&Person{ID: newID(), Stranger: true})
	return err
}

// unused returns the first person if nobody has been added or named, and she has tried no
// puzzle. On a device with no games either, she is nobody yet.
func (p *People) unused() *Person {
	first := p.First()
	tried := first.Puzzles
	if len(p.List) > 1 || first.Name != "" || len(tried.Days)+len(tried.Met)+len(tried.Missed)+len(tried.Solved) > 0 {
		return nil
	}
	return first
}
