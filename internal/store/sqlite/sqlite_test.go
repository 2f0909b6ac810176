package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/store/storetest"
	"github.com/puluc-game/puluc/internal/testkit"
)

var must = testkit.Must

func openForTest(t *testing.T, path string) store.Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestSQLite(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store {
		s, err := Open(t.Context(), filepath.Join(t.TempDir(), "games.db"))
		must(t, err)
		return s
	})
	path := filepath.Join(t.TempDir(), "games.db")
	db, err := sql.Open("sqlite", fileURL(path))
	must(t, err)
	defer db.Close()
	storetest.RunSQL(t, func() (store.Store, error) { return Open(t.Context(), path) }, db)
}

func TestEveryCommitIsSynced(t *testing.T) {
	s := openForTest(t, filepath.Join(t.TempDir(), "games.db"))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		if err := s.(lockedStore).writing.QueryRow("PRAGMA " + pragma).Scan(&got); got != want {
			t.Errorf("%s is %q (%v), want %s", pragma, got, err, want)
		}
	}
}

func TestTheFileIsWhereItWasAskedAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "50% #1 & maíz.db")
	must(t, storetest.Create(openForTest(t, path), "a", host.NewGame{}, host.Playing))
	for _, file := range []string{path, path + "-wal"} {
		info, err := os.Stat(file)
		must(t, err)
		if info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has %d bytes and the mode %v", file, info.Size(), info.Mode())
		}
	}
}

func TestASecondServerIsKeptOut(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "games.db")
	openForTest(t, path)
	_, err := Open(t.Context(), path)
	storetest.WantError(t, err, ErrInUse)
}

func TestAnotherKindOfFileIsLeftAlone(t *testing.T) {
	path, essay := filepath.Join(t.TempDir(), "essay.txt"), bytes.Repeat([]byte("not a database\n"), 100)
	must(t, os.WriteFile(path, essay, 0o600))
	for _, address := range []string{path, filepath.Dir(path)} {
		if _, err := Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), address) {
			t.Errorf("opening %s gave %v", address, err)
		}
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(after, essay) {
		t.Error("the file was changed")
	}
}

func TestAFullDatabaseRefusesAndRecovers(t *testing.T) {
	s := openForTest(t, filepath.Join(t.TempDir(), "games.db"))
	must(t, storetest.Create(s, "a", host.NewGame{}, host.Playing))
	limit := func(pages string) {
		_, err := s.(lockedStore).writing.Exec("PRAGMA max_page_count = " + pages)
		must(t, err)
	}
	large := host.Change{Game: "a", Revision: 2, Facts: bytes.Repeat([]byte("x"), 1<<16)}

	limit("1")
	if err := s.Append(large); err == nil || errors.Is(err, host.ErrConflict) || s.Check(t.Context()) == nil {
		t.Fatalf("a write with no room gave %v, and the check %v", err, s.Check(t.Context()))
	}
	storetest.WantChanges(t, s, "a", 0, "first")

	limit("1000000")
	must(t, s.Append(large))
	must(t, s.Check(t.Context()))
}

func TestAnErasedGameLeavesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s, err := Open(t.Context(), path)
	must(t, err)
	for _, name := range []string{"Ixchel", "Balam"} {
		must(t, s.Create(host.NewGame{}, host.Change{Game: name[:1], Revision: 1, Facts: []byte(name), Status: host.Deleted}))
	}
	must(t, errors.Join(s.Erase("I", host.Deleted, ""), s.Close()))
	file, err := os.ReadFile(path)
	must(t, err)
	if bytes.Contains(file, []byte("Ixchel")) || !bytes.Contains(file, []byte("Balam")) {
		t.Error("the file should hold only the game that was kept")
	}
}

func TestWhatIsErasedDuringALongReadIsGoneOnceThatEnds(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "games.db")
	s := openForTest(t, path)
	readable := func() bool {
		log, err := os.ReadFile(path + "-wal")
		must(t, err)
		file, err := os.ReadFile(path)
		must(t, err)
		return bytes.Contains(append(log, file...), []byte("Ixchel"))
	}
	must(t, s.Create(host.NewGame{}, host.Change{Game: "a", Revision: 1, Status: host.Over, Facts: []byte("Ixchel")}))
	s.Scrub()
	backup := openExisting(path)
	defer backup.Close()
	reading, err := backup.Query("SELECT events FROM changes")
	must(t, err)
	defer reading.Close()
	reading.Next()

	must(t, s.Erase("a", host.Over, ""))
	s.Scrub()
	if !readable() {
		t.Fatal("the read did not keep the name, so this tests nothing")
	}
	must(t, storetest.Create(s, "written meanwhile", host.NewGame{}, host.Playing))
	must(t, errors.Join(reading.Err(), reading.Close()))
	testkit.Eventually(t, "the name is gone", func() bool { return !readable() })
}
