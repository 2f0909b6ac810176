package crashtest

import (
	"errors"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/store/pgtest"
	"github.com/puluc-game/puluc/internal/testkit"
)

var kills = testkit.Sized(5, 50)

func TestKilledUnderLoadOnSQLite(t *testing.T) {
	t.Parallel()
	s := serve(t, filepath.Join(t.TempDir(), "games.db"))
	c := gather(t, s)
	for range kills {
		c.goesOn()
		s.kill()
		s.start()
	}
	c.goesOn()
	c.finish(s)
}

func TestTwoServersKilledUnderLoadOnPostgres(t *testing.T) {
	t.Parallel()
	postgres := pgtest.Start(t)
	database := postgres.Database(t)
	servers := []*server{serve(t, database), serve(t, database)}
	c := gather(t, servers...)
	for i := range kills {
		c.goesOn()
		servers[i%2].kill()
		servers[i%2].start()
		if i%5 != 2 {
			continue
		}
		c.goesOn()
		must(t, postgres.Crash())
		for _, s := range servers {
			wantUnavailable(t, s.client("").Call(t.Context(), "GET /healthz", nil, nil))
			wantUnavailable(t, s.client("").Call(t.Context(), "POST /api/games", nil, nil))
		}
		must(t, postgres.Resume())
	}
	c.goesOn()
	c.finish(servers[0])
}

func wantUnavailable(t *testing.T, err error) {
	t.Helper()
	if p, ok := errors.AsType[*apiclient.Problem](err); !ok || p.Status != http.StatusServiceUnavailable {
		t.Fatalf("got %v, want a 503", err)
	}
}

func TestShuttingDownUnderLoadSucceeds(t *testing.T) {
	t.Parallel()
	s := serve(t, filepath.Join(t.TempDir(), "games.db"))
	c := gather(t, s)
	c.goesOn()
	must(t, s.running.Load().Stop())
	if log := s.running.Load().Log(); log != "" {
		t.Errorf("the server complained:\n%s", log)
	}
	s.start()
	c.finish(s)
}
