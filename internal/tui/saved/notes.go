package saved

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/puluc-game/puluc/internal/plumbing/atomicfile"
	"github.com/puluc-game/puluc/internal/progress"
)

const notesName = "notes.json"

// Notes is a stored format: it may gain fields, but never lose or change one.
type Notes struct {
	// Auto has throws and only moves made for the player. It is nil until that is offered.
	Auto   *bool              `json:"auto,omitempty"`
	People map[string]*Person `json:"people,omitempty"` // by name, in lower case
}

// Person is the puzzles that somebody has tried.
type Person struct {
	Days   []string `json:"days,omitempty"` // whose puzzle was solved
	Solved []string `json:"solved,omitempty"`
	Missed []string `json:"missed,omitempty"` // the latest last
}

// Notes returns the folder's notes. If they cannot be read it gives empty ones too.
func (f Folder) Notes() (*Notes, error) {
	path, notes := filepath.Join(string(f), notesName), &Notes{}
	data, err := os.ReadFile(path)
	if f == "" || errors.Is(err, fs.ErrNotExist) {
		return notes, nil
	} else if err == nil {
		err = json.Unmarshal(data, notes)
	}
	if err != nil {
		return &Notes{}, fmt.Errorf("%s: %w", path, err)
	}
	return notes, nil
}

// Note changes the notes. It leaves alone a file that it cannot read.
func (f Folder) Note(change func(*Notes)) error {
	notes, err := f.Notes()
	if err != nil || f == "" {
		return err
	}
	change(notes)
	data, err := json.Marshal(notes)
	if err = errors.Join(err, os.MkdirAll(string(f), 0o700)); err != nil {
		return err
	}
	return atomicfile.WriteString(filepath.Join(string(f), notesName), string(data)+"\n")
}

// Of returns a person's notes, to read or to change.
func (n *Notes) Of(name string) *Person {
	if n.People == nil {
		n.People = map[string]*Person{}
	}
	if name = strings.ToLower(name); n.People[name] == nil {
		n.People[name] = &Person{}
	}
	return n.People[name]
}

// Unsolved returns the mistakes that are yet to be put right, those that were last missed at the end.
func (p *Person) Unsolved(mistakes []progress.Mistake) []progress.Mistake {
	mistakes = slices.DeleteFunc(mistakes, func(m progress.Mistake) bool { return slices.Contains(p.Solved, m.ID()) })
	slices.SortStableFunc(mistakes, func(a, b progress.Mistake) int {
		return slices.Index(p.Missed, a.ID()) - slices.Index(p.Missed, b.ID())
	})
	return mistakes
}

// Tried notes the first answer to one of the person's mistakes.
func (p *Person) Tried(m progress.Mistake, right bool) {
	p.Missed = slices.DeleteFunc(p.Missed, func(id string) bool { return id == m.ID() })
	if right {
		p.Solved = append(p.Solved, m.ID())
	} else {
		p.Missed = append(p.Missed, m.ID())
	}
}

// HasSolved reports whether a day's puzzle was solved.
func (p *Person) HasSolved(day time.Time) bool {
	return slices.Contains(p.Days, day.Format(time.DateOnly))
}

// SolvedDay notes that a day's puzzle was solved.
func (p *Person) SolvedDay(day time.Time) {
	if !p.HasSolved(day) {
		p.Days = append(p.Days, day.Format(time.DateOnly))
	}
}

// Streak counts the days solved in a row, up to today or, while today's is open, yesterday.
func (p *Person) Streak(today time.Time) (days int) {
	if !p.HasSolved(today) {
		today = today.AddDate(0, 0, -1)
	}
	for p.HasSolved(today.AddDate(0, 0, -days)) {
		days++
	}
	return days
}
