package store

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/store/pgtest"
)

func testOpenTogether(t *testing.T, address string) {
	winners(t, 3, func(int) error {
		s, err := Open(t.Context(), address)
		if err != nil {
			return err
		}
		return s.Close()
	})
}

func testCrossedBatches(t *testing.T, address string) {
	const games = 40
	stores := [2]*Store{open(t, address), open(t, address)}
	winners(t, games, func(i int) error { return create(stores[0], fmt.Sprint(i), Game{}, Playing) })
	for revision := 2; revision < 7; revision++ {
		won := winners(t, 2*games, func(i int) error {
			game := i / 2
			if i%2 == 1 {
				game = games - 1 - game
			}
			return stores[i%2].Append(Change{Game: fmt.Sprint(game), Revision: revision, Status: Playing})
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
		listener.Listen(ctx, Listener{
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

	must(t, create(sender, "a", Game{}, Playing))
	wantError(t, sender.Append(Change{Game: "a", Revision: 1, Notice: "refused"}), ErrConflict)
	must(t, sender.Append(Change{Game: "a", Revision: 2, Notice: "stored"}))
	expect("stored")

	var many []string // more than one notification holds
	for i := range 300 {
		many = append(many, fmt.Sprint(i, strings.Repeat("x", 80)))
	}
	must(t, sender.Publish(many...))
	expect(many...)

	must(t, server.Crash())
	expect("lost")
	if sender.Append(Change{Game: "a", Revision: 3}) == nil || sender.Check(t.Context()) == nil {
		t.Fatal("a database that is down seemed to work")
	}
	must(t, server.Resume())
	expect("connected")
	must(t, sender.Append(Change{Game: "a", Revision: 3, Notice: "back"}))
	expect("back")
}

func TestErrorsHideThePassword(t *testing.T) {
	for _, address := range []string{"postgres://u:hunter2@127.0.0.1:notaport/db", "mysql://u:hunter2@127.0.0.1/db"} {
		if _, err := Open(t.Context(), address); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("opening %s gave %v", address, err)
		}
	}
}
