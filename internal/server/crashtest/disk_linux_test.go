package crashtest

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/apiclient"
)

// A limit on the size of files makes writes fail as a full disk does, and needs no root.
func TestAFullDiskGivesErrorsAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, filepath.Join(t.TempDir(), "games.db"))
	c := gather(t, s)
	c.goesOn()
	browser := s.client("").With("Cookie", api.DeviceCookie+"="+rand.Text())
	must(t, browser.Call(t.Context(), "POST /api/games", apiclient.Body{"north": "human"}, nil))

	pid := s.running.Load().Cmd.Process.Pid
	var room unix.Rlimit
	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &room))
	log, err := os.Stat(s.database + "-wal")
	must(t, err)
	// The disk fills in the middle of a page.
	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(log.Size()) + 50_000, Max: room.Max}, nil))
	eventually(t, "the server is unhealthy", func() bool { return s.client("").Call(t.Context(), "GET /healthz", nil, nil) != nil })

	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: room.Max}, nil))
	for range 3 {
		wantUnavailable(t, s.client("").Call(t.Context(), "POST /api/games", nil, nil))
	}
	var saved string
	must(t, browser.Call(t.Context(), "GET /api/records", nil, &saved))
	if strings.Count(saved, "[Rules") != 1 {
		t.Errorf("on a full disk, the file of a device's games is %q", saved)
	}

	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &room, nil))
	c.goesOn()
	must(t, s.client("").Call(t.Context(), "GET /healthz", nil, nil))
	c.finish(s)
}
