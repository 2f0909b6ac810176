//go:build unix

package crashtest

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/server/process"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func TestPlainPulucOpensOneServer(t *testing.T) {
	dir := t.TempDir()
	browser, opened := filepath.Join(dir, "browser"), filepath.Join(dir, "opened")
	must(t, os.WriteFile(browser, fmt.Appendf(nil, "#!/bin/sh\necho \"$1\" >> '%s'\n", opened), 0o700))
	t.Setenv("BROWSER", browser)
	squatter, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer squatter.Close()
	_, port, _ := net.SplitHostPort(squatter.Addr().String())
	launch := func() *process.Server {
		s, err := process.Start(dir, "--port", port)
		must(t, err)
		t.Cleanup(func() { must(t, s.Kill()) })
		return s
	}

	first := launch()
	if !strings.HasPrefix(first.URL, "http://127.0.0.1:") || strings.HasSuffix(first.URL, ":"+port) {
		t.Fatalf("with port %s taken, it is at %s", port, first.URL)
	}
	_, g, err := apiclient.Client{URL: first.URL}.Create(t.Context(), apiclient.Body{"north": "human"})
	must(t, err)
	second := launch()
	must(t, second.Wait())
	eventually(t, "both launches open the one server", func() bool {
		addresses, _ := os.ReadFile(opened)
		return string(addresses) == first.URL+"\n"+first.URL+"\n"
	})

	// One that was killed leaves its address behind, which the next must not believe.
	must(t, first.Kill())
	third := launch()
	var mine struct{ Games []apiclient.Game }
	must(t, apiclient.Client{URL: third.URL}.Call(t.Context(), "GET /api/games", nil, &mine))
	if len(mine.Games) != 1 || mine.Games[0].ID != g.ID {
		t.Errorf("after a restart the games are %+v", mine.Games)
	}
	must(t, third.Stop())
}

func TestServeSolvesOnlyPresetsAndUsesTheOperatorsTables(t *testing.T) {
	t.Parallel()
	const operators, visitors = "standard,rows=6,beads=2", "standard,rows=7,beads=2"
	dir := t.TempDir()
	table, err := solve.Cache{Dir: filepath.Join(dir, "cache")}.Get(t.Context(), testkit.Rules(t, operators), solve.Options{})
	must(t, err)
	must(t, table.Close())
	s, err := process.Serve(dir, filepath.Join(dir, "games.db"))
	must(t, err)
	defer func() { must(t, s.Stop()) }()

	for rules, want := range map[string]bool{operators: true, visitors: false, "bell": true} {
		_, g, err := apiclient.Client{URL: s.URL}.Create(t.Context(), apiclient.Body{"rules": rules, "north": "perfect"})
		must(t, err)
		if g.Seats["north"].Exact != want {
			t.Errorf("under %s the bot is %+v", rules, g.Seats["north"])
		}
	}
}
