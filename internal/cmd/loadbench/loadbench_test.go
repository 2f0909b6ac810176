package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/server/process"
)

func TestMain(m *testing.M) {
	if process.IsServer() {
		os.Exit(serve())
	}
	os.Exit(m.Run())
}

func TestEveryActionOfASmallLoadReachesTheOpponent(t *testing.T) {
	dir := t.TempDir()
	server, err := process.Serve(dir, filepath.Join(dir, "games.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		if err := server.Stop(); err != nil {
			t.Error(err)
		}
	}()
	m, err := load{games: 2, rate: 50, duration: 200 * time.Millisecond}.run(t.Context(), server)
	if err != nil || len(m.errors) > 0 || len(m.delays) != 20 {
		t.Errorf("want 20 actions and no error, got %v: %v", m, err)
	}
}
