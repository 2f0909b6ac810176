package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/puluc-game/puluc/internal/testkit"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"puluc": func() { os.Exit(Main()) }})
}

func TestScripts(t *testing.T) {
	testkit.SkipIfRacing(t)
	runScripts(t, "scripts")
}

// These start goroutines, and so are worth the race detector's time.
func TestConcurrentScripts(t *testing.T) { runScripts(t, filepath.Join("scripts", "concurrent")) }

func runScripts(t *testing.T, folder string) {
	releasedDatabase, err := filepath.Abs("../server/testdata/v1.sqlite")
	if err != nil {
		t.Fatal(err)
	}
	exampleBot, err := filepath.Abs("../../examples/pybot/bot.py")
	if err != nil {
		t.Fatal(err)
	}
	people, err := filepath.Abs("testdata/people")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", folder),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PULUC_CACHE", filepath.Join(env.WorkDir, "cache"))
			env.Setenv("PULUC_DATA", filepath.Join(env.WorkDir, "data"))
			env.Setenv("RELEASED_DB", releasedDatabase)
			env.Setenv("PEOPLE", people)
			env.Setenv("EXAMPLE_BOT", exampleBot)
			// The race detector otherwise waits a second at every exit.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
	})
}
