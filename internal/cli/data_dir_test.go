package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func TestOnWindowsANewDatabaseIsLocalAndAnOldOneIsStillFound(t *testing.T) {
	roaming, local := t.TempDir(), t.TempDir()
	t.Setenv("AppData", roaming)
	t.Setenv("LocalAppData", local)
	old := filepath.Join(roaming, "puluc", "games.db")
	testkit.Must(t, os.MkdirAll(filepath.Join(roaming, "puluc", "terminal"), 0o700))
	testkit.Must(t, os.WriteFile(old, nil, 0o600))

	for name, want := range map[string]string{
		"games.db":  old,
		"server.db": filepath.Join(local, "puluc-games", "server.db"),
	} {
		if got, err := windowsDatabase(name); got != want || err != nil {
			t.Errorf("%s is at %q, error %v; want %q", name, got, err, want)
		}
	}

	t.Setenv("LocalAppData", "")
	if got, err := windowsDatabase("server.db"); err == nil {
		t.Errorf("with no local folder, it is at %q", got)
	}
}
