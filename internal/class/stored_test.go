package class_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/store/database"
	"github.com/puluc-game/puluc/internal/testkit"
)

// openStored opens a file that a release wrote, which is never changed, and returns its
// class with a way to get each person's device.
func openStored(t *testing.T, file string, now time.Time) (*school, func(name string) *device) {
	stored, err := os.ReadFile(filepath.Join("testdata", file))
	must(t, err)
	path := filepath.Join(t.TempDir(), "games.db")
	must(t, os.WriteFile(path, stored, 0o600))
	s := newSchool(t, func(s *school) {
		s.store, err = database.Open(t.Context(), path)
		must(t, err)
		s.clock.advance(now.Sub(s.clock.Now()))
	})
	as := func(name string) *device {
		secret := (name + strings.Repeat("x", 26))[:26]
		return &device{school: s, caller: s.host.Caller(host.Credentials{Device: secret})}
	}
	testkit.Eventually(t, "the teacher's device lists it", func() bool {
		taught, err := s.Taught(t.Context(), as("teacher").caller)
		must(t, err)
		if len(taught) == 1 {
			s.class = taught[0]
		}
		return len(taught) == 1
	})
	return s, as
}

// All three came as programs. Ana has beaten Ben, and Cai waits in a game with a seat open.
func TestAClassThatProgramsJoinedOpensWhole(t *testing.T) {
	s, as := openStored(t, "schema3.sqlite", time.Date(2026, 12, 31, 10, 0, 0, 0, time.UTC))
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1", "Cai 0 0 0"})
	equal(t, "unfinished games", len(s.games(host.Unfinished...)), 0)
	as("cai").attend()
	as("ben").wish("partner")
	beat(as("cai"), as("ben"))
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Cai 1 0 0", "Ben 0 0 2"})
}

// Ana has beaten Ben and is in a rematch. Zoé resigned to another Ana before any move. Cai waits.
func TestAClassFromBeforeMeetingsOpensWhole(t *testing.T) {
	s, as := openStored(t, "schema2.sqlite", time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC))
	equal(t, "the class", []string{s.class.Name, s.class.Language}, []string{"5B", "es"})
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1", "Ana (2) 0 0 0", "Zoé 0 0 0", "Cai 0 0 0"})
	equal(t, "days kept", s.view().Expires.Sub(s.clock.Now()), class.KeepDays*24*time.Hour)
	games := s.games()
	var revisions []int
	for _, g := range games {
		revisions = append(revisions, g.Revision)
	}
	equal(t, "the games' revisions, of which opening changes only Cai's", revisions, []int{9, 3, 3, 2})
	refused(t, as("zoe").act(games[2].ID, referee.Rematch), referee.ErrNoRematch)

	equal(t, "the rematch", beat(as("ben"), as("ana")), games[1].ID)
	equal(t, "the game in which Cai waited", []bool{games[3].Over(), games[3].Played()}, []bool{true, false})
	as("cai").attend()
	as("zoe").wish("partner")
	begin(as("cai"), as("zoe"))
}
