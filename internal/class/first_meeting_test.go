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

// testdata/schema2.sqlite was written by the release that had no meetings, and is never changed.
// Ana has beaten Ben and is in a rematch. Zoé resigned to another Ana before any move. Cai waits.
func TestAClassFromBeforeMeetingsOpensWhole(t *testing.T) {
	stored, err := os.ReadFile(filepath.Join("testdata", "schema2.sqlite"))
	must(t, err)
	path := filepath.Join(t.TempDir(), "games.db")
	must(t, os.WriteFile(path, stored, 0o600))
	s := newSchool(t, func(s *school) {
		s.store, err = database.Open(t.Context(), path)
		must(t, err)
		s.clock.advance(time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC).Sub(s.clock.Now()))
	})
	as := func(name string) *device {
		return &device{school: s, caller: s.host.Caller(host.Credentials{Device: (name + strings.Repeat("x", 26))[:26]})}
	}
	testkit.Eventually(t, "the teacher's device lists it", func() bool {
		taught, err := s.Taught(t.Context(), as("teacher").caller)
		if must(t, err); len(taught) == 1 {
			s.class = taught[0]
		}
		return len(taught) == 1
	})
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
