package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/store/pgtest"
	"github.com/puluc-game/puluc/internal/testkit"
)

// suite is what both databases must do. Each test gets an empty one.
var suite = map[string]func(t *testing.T, address string){
	"changes come back in order":       testChanges,
	"a revision is written once":       testRacingAppends,
	"a conflict spares its batch":      testConflictInBatch,
	"a request creates one game":       testRequests,
	"a class has one open game":        testOneOpenGame,
	"lists":                            testLists,
	"erasing":                          testErase,
	"classes":                          testClasses,
	"a closed store refuses":           testClosed,
	"a newer schema is left untouched": testNewerSchema,
}

func TestSQLite(t *testing.T) {
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "games.db")) })
	}
}

func TestPostgres(t *testing.T) {
	t.Parallel()
	server := pgtest.Start(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, server.Database(t)) })
	}
	t.Run("servers start together", func(t *testing.T) { testOpenTogether(t, server.Database(t)) })
	t.Run("crossed batches do not deadlock", func(t *testing.T) { testCrossedBatches(t, server.Database(t)) })
	t.Run("notices", func(t *testing.T) { testNotices(t, server) })
	t.Run("a database that falls silent", func(t *testing.T) { testSilentDatabase(t, server.Database(t)) })
}

var must = testkit.Must

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

func open(t *testing.T, address string) *Store {
	t.Helper()
	s, err := Open(t.Context(), address)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func at(second int) time.Time { return time.Unix(int64(second), 0) }

func create(s *Store, id string, g Game, status Status, devices ...string) error {
	return s.Create(g, Change{Game: id, Revision: 1, Events: []byte("first"), Status: status, Devices: devices})
}

func wantChanges(t *testing.T, s *Store, id string, after int, want ...string) {
	t.Helper()
	got, err := s.Changes(t.Context(), id, after)
	must(t, err)
	if !slices.EqualFunc(got, want, func(a []byte, b string) bool { return string(a) == b }) {
		t.Fatalf("the changes after %d are %q, want %q", after, got, want)
	}
}

func wantList(t *testing.T, s *Store, f Filter, want string) []Entry {
	t.Helper()
	entries, err := s.List(t.Context(), f)
	must(t, err)
	var ids []string
	for _, e := range entries {
		ids = append(ids, e.ID)
	}
	if got := strings.Join(ids, " "); got != want {
		t.Fatalf("%+v lists %q, want %q", f, got, want)
	}
	return entries
}

// winners runs n attempts at once, and counts those that met no conflict.
func winners(t *testing.T, n int, attempt func(i int) error) int {
	t.Helper()
	var won atomic.Int64
	var racers sync.WaitGroup
	for i := range n {
		racers.Go(func() {
			if err := attempt(i); err == nil {
				won.Add(1)
			} else if !errors.Is(err, ErrConflict) {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	return int(won.Load())
}

func testChanges(t *testing.T, address string) {
	const awkward = `'); DROP TABLE games; -- $1 \ 🌽`
	s, err := Open(t.Context(), address)
	must(t, err)
	must(t, create(s, "a", Game{}, Playing))
	must(t, s.Append(Change{Game: "a", Revision: 2, Events: []byte(awkward)}))
	must(t, s.Append(Change{Game: "a", Revision: 3, Events: []byte("third")}))
	must(t, s.Close())

	s = open(t, address)
	must(t, s.Check(t.Context()))
	wantChanges(t, s, "a", 0, "first", awkward, "third")
	wantChanges(t, s, "a", 2, "third")
	wantChanges(t, s, "a", 3)
	_, err = s.Changes(t.Context(), "a", 4)
	wantError(t, err, ErrNotFound)
	_, err = s.Changes(t.Context(), "b", 0)
	wantError(t, err, ErrNotFound)
}

func testRacingAppends(t *testing.T, address string) {
	s := open(t, address)
	must(t, create(s, "a", Game{}, Playing))
	var winner string
	won := winners(t, 20, func(i int) error {
		name := fmt.Sprint("racer", i)
		err := s.Append(Change{Game: "a", Revision: 2, Events: []byte(name), Devices: []string{name}})
		if err == nil {
			winner = name
		}
		return err
	})
	if won != 1 {
		t.Fatalf("%d of 20 wrote revision 2", won)
	}
	wantChanges(t, s, "a", 1, winner)
	wantList(t, s, Filter{Device: winner}, "a")
}

func testConflictInBatch(t *testing.T, address string) {
	s := open(t, address)
	if won := winners(t, 200, func(i int) error { return create(s, fmt.Sprint(i/2), Game{}, Playing) }); won != 100 {
		t.Fatalf("100 games were each created twice, and %d succeeded", won)
	}
	for i := range 100 {
		wantChanges(t, s, fmt.Sprint(i), 0, "first")
	}
}

func testRequests(t *testing.T, address string) {
	s := open(t, address)
	must(t, create(s, "a", Game{Request: "r"}, Playing))
	wantError(t, create(s, "b", Game{Request: "r"}, Playing), ErrConflict)
	if id, err := s.Requested(t.Context(), "r"); id != "a" || err != nil {
		t.Fatalf("the request made %q, %v", id, err)
	}
	_, err := s.Requested(t.Context(), "other")
	wantError(t, err, ErrNotFound)
}

func testOneOpenGame(t *testing.T, address string) {
	s := open(t, address)
	must(t, create(s, "a", Game{Class: "k"}, Vacant))
	wantError(t, create(s, "b", Game{Class: "k"}, Vacant), ErrConflict)
	must(t, create(s, "c", Game{Class: "other"}, Vacant))
	must(t, s.Append(Change{Game: "a", Revision: 2, Status: Playing}))
	must(t, create(s, "b", Game{Class: "k"}, Vacant))
}

func testLists(t *testing.T, address string) {
	s := open(t, address)
	must(t, create(s, "a", Game{Created: at(1)}, Over, "phone", "tablet"))
	must(t, create(s, "b", Game{Created: at(2), Class: "k"}, Playing, "phone", "phone"))
	must(t, create(s, "c", Game{Created: at(2)}, Vacant, "tablet"))
	must(t, create(s, "d", Game{Created: at(3)}, Deleted, "phone"))
	wantList(t, s, Filter{}, "c b a")
	wantList(t, s, Filter{Device: "phone"}, "b a")
	wantList(t, s, Filter{Class: "k"}, "b")
	wantList(t, s, Filter{Statuses: []Status{Vacant, Over}}, "c a")
	page := wantList(t, s, Filter{Limit: 1}, "c")
	wantList(t, s, Filter{Before: page[0]}, "b a")

	must(t, s.Append(Change{Game: "a", Revision: 2}))
	wantList(t, s, Filter{Device: "phone"}, "b a")
	must(t, s.Append(Change{Game: "a", Revision: 3, Devices: []string{"tablet"}}))
	must(t, s.Append(Change{Game: "b", Revision: 2, Devices: []string{}}))
	wantList(t, s, Filter{Device: "phone"}, "")
	wantList(t, s, Filter{Device: "tablet"}, "c a")
}

func testErase(t *testing.T, address string) {
	s := open(t, address)
	must(t, create(s, "old", Game{Created: at(1)}, Vacant, "phone"))
	must(t, create(s, "new", Game{Created: at(9)}, Vacant))
	must(t, create(s, "begun", Game{Created: at(1)}, Playing))
	if ids, err := s.Older(t.Context(), Vacant, at(5), 10); !slices.Equal(ids, []string{"old"}) || err != nil {
		t.Fatalf("the old invitations are %q, %v", ids, err)
	}
	wantError(t, s.Erase("begun", Vacant, "gone"), ErrConflict)
	must(t, s.Erase("old", Vacant, "gone"))
	wantError(t, s.Append(Change{Game: "old", Revision: 2}), ErrConflict)
	for _, table := range []string{"changes", "players"} {
		if left, err := s.ids(t.Context(), `SELECT game FROM `+table+` WHERE game = 'old'`); len(left) > 0 || err != nil {
			t.Errorf("%s still holds %q, %v", table, left, err)
		}
	}
	wantList(t, s, Filter{}, "new begun")
}

func testClasses(t *testing.T, address string) {
	s := open(t, address)
	for id, created := range map[string]int{"empty": 1, "used": 1, "fresh": 9} {
		must(t, s.CreateClass(id, at(created), []byte("about "+id)))
	}
	wantError(t, s.CreateClass("used", at(2), nil), ErrConflict)
	must(t, create(s, "a", Game{Class: "used"}, Over))
	must(t, s.EraseEmptyClasses(at(5)))
	_, err := s.Class(t.Context(), "empty")
	wantError(t, err, ErrNotFound)
	for _, id := range []string{"used", "fresh"} {
		if data, err := s.Class(t.Context(), id); string(data) != "about "+id || err != nil {
			t.Errorf("class %s is %q, %v", id, data, err)
		}
	}
}

func testClosed(t *testing.T, address string) {
	s, err := Open(t.Context(), address)
	must(t, err)
	must(t, s.Close())
	wantError(t, create(s, "a", Game{}, Playing), errClosed)
}

func testNewerSchema(t *testing.T, address string) {
	s, err := Open(t.Context(), address)
	must(t, err)
	_, err = s.writer.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
	must(t, errors.Join(err, s.Close()))
	if _, err = Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), "newer puluc") {
		t.Fatalf("opening it gave %v", err)
	}
}
