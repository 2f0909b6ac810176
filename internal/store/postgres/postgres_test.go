package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/store/pgtest"

	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/store/storetest"
	"github.com/puluc-game/puluc/internal/testkit"
)

var must = testkit.Must

type testStore interface {
	store.Store
	host.SharedStore
}

func open(t *testing.T, address string) testStore {
	t.Helper()
	s, err := Open(t.Context(), address)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s.(testStore)
}

func TestPostgres(t *testing.T) {
	server := pgtest.Start(t)
	storetest.Run(t, func(t *testing.T) store.Store {
		s, err := Open(t.Context(), server.Database(t))
		must(t, err)
		return s
	})
	t.Run("as SQL", func(t *testing.T) {
		address := server.Database(t)
		db, err := sql.Open("pgx", address)
		must(t, err)
		defer db.Close()
		storetest.RunSQL(t, func() (store.Store, error) { return Open(t.Context(), address) }, db)
	})
	t.Run("servers start together", func(t *testing.T) { testOpenTogether(t, server.Database(t)) })
	t.Run("crossed batches do not deadlock", func(t *testing.T) { testCrossedBatches(t, server.Database(t)) })
	t.Run("behind PgBouncer", func(t *testing.T) { testCrossedBatches(t, server.Pooler(t, server.Database(t))) })
	t.Run("notices", func(t *testing.T) { testNotices(t, server) })
	t.Run("a database that falls silent", func(t *testing.T) { testSilentDatabase(t, server.Database(t)) })
}

func testOpenTogether(t *testing.T, address string) {
	storetest.Winners(t, 3, func(int) error {
		s, err := Open(t.Context(), address)
		if err != nil {
			return err
		}
		return s.Close()
	})
}

func testCrossedBatches(t *testing.T, address string) {
	const games = 40
	stores := [2]testStore{open(t, address), open(t, address)}
	storetest.Winners(t, games, func(i int) error { return storetest.Create(stores[0], fmt.Sprint(i), host.NewGame{}, host.Playing) })
	for revision := 2; revision < 7; revision++ {
		won := storetest.Winners(t, 2*games, func(i int) error {
			game := i / 2
			if i%2 == 1 {
				game = games - 1 - game
			}
			return stores[i%2].Append(host.Change{Game: fmt.Sprint(game), Revision: revision, Status: host.Playing})
		})
		if won != games {
			t.Fatalf("revision %d of %d games was written %d times", revision, games, won)
		}
	}
}

func testNotices(t *testing.T, server *pgtest.Server) {
	address := server.Database(t)
	sender, listener := open(t, address), open(t, address)
	heard := make(chan string, 1000)
	ctx, stop := context.WithCancel(t.Context())
	var listening sync.WaitGroup
	defer listening.Wait()
	defer stop()
	listening.Go(func() {
		listener.Listen(ctx, host.Listener{
			Connected: func() { heard <- "connected" },
			Heard:     func(notice string) { heard <- notice },
			Lost:      func(error) { heard <- "lost" },
		})
	})
	expect := func(notices ...string) {
		t.Helper()
		for _, want := range notices {
			select {
			case got := <-heard:
				if got != want {
					t.Fatalf("heard %q, want %q", got, want)
				}
			case <-time.After(time.Minute):
				t.Fatalf("never heard %q", want)
			}
		}
	}
	expect("connected")

	must(t, storetest.Create(sender, "a", host.NewGame{}, host.Playing))
	storetest.WantError(t, sender.Append(host.Change{Game: "a", Revision: 1, Notice: "refused"}), host.ErrConflict)
	must(t, sender.Append(host.Change{Game: "a", Revision: 2, Notice: "stored"}))
	expect("stored")

	var many []string // more than one notification holds
	for i := range 300 {
		many = append(many, fmt.Sprint(i, strings.Repeat("x", 80)))
	}
	must(t, sender.Publish(many...))
	expect(many...)

	must(t, server.Crash())
	expect("lost")
	if sender.Append(host.Change{Game: "a", Revision: 3}) == nil || sender.Check(t.Context()) == nil {
		t.Fatal("a database that is down seemed to work")
	}
	must(t, server.Resume())
	expect("connected")
	must(t, sender.Append(host.Change{Game: "a", Revision: 3, Notice: "back"}))
	expect("back")
}
