package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestEveryCommitIsSynced(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "games.db"))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		if err := s.writer.db.QueryRow("PRAGMA " + pragma).Scan(&got); got != want {
			t.Errorf("%s is %q (%v), want %s", pragma, got, err, want)
		}
	}
}

func TestTheFileIsWhereItWasAskedAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "50% #1 & maíz.db")
	must(t, create(open(t, path), "a", Game{}, Playing))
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
	open(t, path)
	_, err := Open(t.Context(), path)
	wantError(t, err, ErrInUse)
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
	s := open(t, filepath.Join(t.TempDir(), "games.db"))
	must(t, create(s, "a", Game{}, Playing))
	limit := func(pages string) {
		_, err := s.writer.db.Exec("PRAGMA max_page_count = " + pages)
		must(t, err)
	}
	large := Change{Game: "a", Revision: 2, Events: bytes.Repeat([]byte("x"), 1<<16)}

	limit("1")
	if err := s.Append(large); err == nil || errors.Is(err, ErrConflict) || s.Check(t.Context()) == nil {
		t.Fatalf("a write with no room gave %v, and the check %v", err, s.Check(t.Context()))
	}
	wantChanges(t, s, "a", 0, "first")

	limit("1000000")
	must(t, s.Append(large))
	must(t, s.Check(t.Context()))
}

func TestAnErasedGameLeavesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s, err := Open(t.Context(), path)
	must(t, err)
	for _, name := range []string{"Ixchel", "Balam"} {
		must(t, s.Create(Game{}, Change{Game: name[:1], Revision: 1, Events: []byte(name), Status: Deleted}))
	}
	must(t, errors.Join(s.Erase("I", Deleted, ""), s.Close()))
	file, err := os.ReadFile(path)
	must(t, err)
	if bytes.Contains(file, []byte("Ixchel")) || !bytes.Contains(file, []byte("Balam")) {
		t.Error("the file should hold only the game that was kept")
	}
}
