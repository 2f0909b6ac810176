package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/store/storetest"
)

func TestABackupIsMadeNightAfterNightWhileServing(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "50% #1.db"), filepath.Join(t.TempDir(), "it's ñ%20.db")
	must(t, os.WriteFile(backup, nil, 0o644))
	live := openForTest(t, path)
	for night, id := range []string{"a", "b"} {
		must(t, storetest.Create(live, id, host.NewGame{}, host.Playing))
		if games, err := Backup(t.Context(), path, backup); err != nil || games != night+1 {
			t.Fatalf("night %d: %d games, %v", night+1, games, err)
		}
	}
	files, _ := os.ReadDir(filepath.Dir(backup))
	if info, _ := os.Stat(backup); len(files) != 1 || runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the backup has the mode %v, among %v", info.Mode(), files)
	}
	storetest.WantChanges(t, openForTest(t, backup), "b", 0, "first")
}

func TestABackupThatIsRefusedChangesNothing(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	live := openForTest(t, in("server.db"))
	must(t, storetest.Create(live, "a", host.NewGame{}, host.Playing))
	openForTest(t, in("games.db"))
	must(t, os.WriteFile(in("empty.db"), nil, 0o600))
	must(t, os.WriteFile(in("old"), []byte("last night"), 0o600))
	other, _ := sql.Open("sqlite", in("chess.db"))
	_, err := other.Exec("CREATE TABLE games (moves)")
	must(t, errors.Join(err, other.Close()))
	before, _ := os.ReadDir(in(""))
	for _, c := range [][2]string{
		{"missing.db", "new"}, {"empty.db", "new"}, {"old", "new"}, {"server.db", "server.db"}, {"server.db", "server.db-wal"},
		{"server.db", "games.db"}, {"server.db", ""}, {"server.db", "missing/new"},
		{"server.db", "old"}, {"server.db", "chess.db"},
	} {
		if _, err := Backup(t.Context(), in(c[0]), in(c[1])); err == nil {
			t.Errorf("%s was backed up to %q", c[0], c[1])
		}
	}
	after, _ := os.ReadDir(in(""))
	if old, _ := os.ReadFile(in("old")); string(old) != "last night" || len(after) != len(before) {
		t.Errorf("the file that was there holds %q, among %v", old, after)
	}
	storetest.WantChanges(t, live, "a", 0, "first")
}

func TestADatabaseIsUnusedUntilItHoldsSomething(t *testing.T) {
	path := filepath.Join(t.TempDir(), "server.db")
	missing := IsUnused(t.Context(), path)
	live := openForTest(t, path)
	empty := IsUnused(t.Context(), path)
	must(t, storetest.Create(live, "a", host.NewGame{}, host.Playing))
	if withGame := IsUnused(t.Context(), path); !missing || !empty || withGame {
		t.Errorf("unused when missing: %v, when empty: %v, with a game: %v", missing, empty, withGame)
	}
}
