package class_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/store/database"
	"github.com/puluc-game/puluc/internal/testkit"
)

// inFiles reports whether a text can be read in a SQLite database or its log.
func inFiles(t *testing.T, database, text string) bool {
	return slices.ContainsFunc([]string{database + "-wal", database}, func(path string) bool {
		content, err := os.ReadFile(path)
		must(t, err)
		return bytes.Contains(content, []byte(text))
	})
}

func (s *school) isGone(game string) bool {
	_, err := s.host.Game(s.t.Context(), game)
	return errors.Is(err, host.ErrNoGame)
}

func TestMeetingsAreKeptApartAndErasedInTime(t *testing.T) {
	s := newSchool(t)
	ana, ben := s.come("Ana"), s.come("Ben")
	s.come("Cai")
	old := beat(ana, ben)
	s.order(endMeeting)
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1", "Cai 0 0 0"})
	refused(t, ana.act(old, referee.Rematch), referee.ErrNoRematch)
	refused(t, ana.enrol(class.Arrival{Names: []string{"Ana"}}), class.ErrEnded)
	equal(t, "Ana, at the end", ana.now().State, class.Finished)

	s.clock.advance(7 * day)
	equal(t, "her tablet, on another day", ana.now(), class.Situation{State: class.Outside})
	s.order(class.Order{Action: "begin"})
	must(t, errors.Join(ana.enrol(class.Arrival{Names: []string{"Dee"}}), ben.enrol(class.Arrival{Names: []string{"Ana"}})))
	forgotten := begin(ana, ben)
	s.unwatched(9*time.Hour, "the meeting that was never ended lapses", func() bool { return len(s.stored()) == 3 })
	equal(t, "its game", s.game(forgotten).Ending, puluc.Counted)

	s.unwatched((class.KeepDays-7)*day, "the first meeting is erased", func() bool { return len(s.stored()) == 2 })
	equal(t, "its game and the next's are gone", []bool{s.isGone(old), s.isGone(forgotten)}, []bool{true, false})
	s.unwatched(8*day, "the class is erased", func() bool {
		_, err := s.Get(t.Context(), s.class.ID)
		return errors.Is(err, class.ErrNoClass) && s.isGone(forgotten)
	})
}

func TestNothingPutsOffTheDayOfErasure(t *testing.T) {
	s := newSchool(t)
	ana, ben := s.come("Ana"), s.come("Ben")
	id, promised := begin(ana, ben), s.clock.Now().Add(class.KeepDays*day)
	s.host.Close() // the teacher's computer is off
	s.clock.advance(85 * day)
	s.restart()
	s.view()
	first, err := s.Meeting(t.Context(), s.class, 1)
	must(t, err)
	equal(t, "the meeting, opened on day 85", []bool{first.HasEnded(), first.Expires.Equal(promised)}, []bool{true, true})
	s.unwatched(5*day+time.Second, "it is erased on day 90", func() bool { return slices.Equal(s.stored(), []int{2}) && s.isGone(id) })
}

func TestAnErasedNameIsNotInTheDatabasesFiles(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "games.db")
	s := newSchool(t, func(s *school) {
		var err error
		s.store, err = database.Open(t.Context(), path)
		must(t, err)
	})
	erased := func(name string, erase func()) {
		t.Helper()
		equal(t, name+" is stored", inFiles(t, path, name), true)
		erase()
		testkit.Eventually(t, name+" is gone", func() bool { return !inFiles(t, path, name) })
	}
	rude, ixchel := s.come("Rude word"), s.come("Ixchel Q.")
	first := beat(rude, ixchel)
	must(t, errors.Join(rude.act(first, referee.Rematch), ixchel.act(first, referee.Accept)))
	erased("Rude word", func() { s.order(class.Order{Action: "rename", Pupil: 1, Name: "Balam K."}) })
	erased("Balam K.", func() { s.order(class.Order{Action: "remove", Pupil: 1}) })
	s.restart()
	g := s.game(first)
	equal(t, "their game, read again", []any{g.Damaged, g.Seats[0].Name, g.Seats[1].Name}, []any{false, "", "Ixchel Q."})
	equal(t, "results", s.results(), []string{"Ixchel Q. 0 0 1"})
	erased("Ixchel Q.", func() { must(t, s.Delete(t.Context(), s.class)) })
}

func TestAClassKeepsOnlySoManyMeetings(t *testing.T) {
	s := newSchool(t)
	for range 499 {
		s.order(endMeeting)
		s.order(class.Order{Action: "begin"})
	}
	s.come("Ana")
	s.order(endMeeting)
	refused(t, s.Direct(t.Context(), s.class, class.Latest, class.Order{Action: "begin"}), class.ErrTooManyMeetings)
}
