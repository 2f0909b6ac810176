package server

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/api/reply"
)

func TestWhatAnAddressStoresIsLimitedInBytes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const tenth = 50_000_000 // of a day's allowance
		nothing := func(reply.Writer, *reply.Request) error { return nil }
		play := reply.Limits{Reads: reply.MaxJSON, Writes: 1, Stores: tenth, Cost: reply.Play}
		create := play
		create.Creates = true
		g := newTestGate(
			testRoute("/play", play, nothing),
			testRoute("/create", create, nothing),
			testRoute("/look", brief, nothing),
			testRoute("/load", fileLimits, func(_ reply.Writer, r *reply.Request) error { return r.Store(tenth) }),
			testRoute("/known", fileLimits, func(_ reply.Writer, r *reply.Request) error { return r.Store(0) }),
			testRoute("/fail", create, func(reply.Writer, *reply.Request) error { return reply.BadParameter("x") }),
		)
		accepted := func(address, path string) (n int) {
			for n < 100 && g.status(address, path) == 200 {
				n++
			}
			return n
		}
		for range 1000 {
			equal(t, "a failure, which costs nothing", g.status("a", "/fail"), 400)
		}
		equal(t, "creations", accepted("a", "/create"), 10)
		equal(t, "loads after that", accepted("a", "/load"), 0)
		equal(t, "play in the games begun", accepted("a", "/play"), 10)
		equal(t, "loads that add nothing", accepted("a", "/known"), 100)
		equal(t, "looks", accepted("a", "/look"), 100)
		equal(t, "another address's loads", accepted("b", "/load"), 10)
		time.Sleep(24 * time.Hour)
		equal(t, "its loads next day", accepted("b", "/load"), 10)
	})
}

func TestTheComputersOwnUserHasNoAllowance(t *testing.T) {
	t.Parallel()
	v := start(t, func(o *settings) {
		o.web.Local = &Local{}
		o.web.GamesPerMinute = 1
	}).browser()
	for range 3 {
		v.create(nil)
	}
}

// Each way of storing goes on until it is refused. The database must then have grown by about
// the allowance, and not by some multiple that was never counted.
func TestTheAllowanceBoundsTheDatabase(t *testing.T) {
	t.Parallel()
	empty := start(t).storedBytes()
	long := strings.Repeat("<", 38) // which JSON writes in six bytes each
	for name, store := range map[string]func(v visitor, i int) error{
		"new games": func(v visitor, _ int) error {
			_, _, err := v.Create(v.t.Context(), body{"north": "human", "names": body{"south": long, "north": long}})
			return err
		},
		"games against a bot": func(v visitor, _ int) error {
			_, g, err := v.Create(v.t.Context(), body{"north": "random", "rules": small})
			for err == nil && !isOver(g) {
				if g.Turn == "south" {
					g, err = v.Act(v.t.Context(), g.ID, g.Next())
				} else {
					g = v.events(g, g.Version).Game
				}
			}
			return err
		},
		"classes": func(v visitor, _ int) error {
			return v.Call(v.t.Context(), "POST /api/classes", body{"name": long}, nil)
		},
		"loaded games": func(v visitor, i int) error {
			const stuck = "0:sn,sn,sn,sn,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,ns,ns,ns,ns:0:s"
			tags := fmt.Sprintf(`[Rules "rows=30,beads=15"] [Position %q] [South "%d"]`, stuck, i)
			return v.Call(v.t.Context(), "POST /api/records", tags+strings.Repeat(" 5:pass", 200), nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, func(o *settings) { o.web.Limits = Limits{GamesPerMinute: 1 << 30} })
			const allowed = 150_000
			s.server.gate.stored = newAllowance(allowed, 24*time.Hour)
			v := s.browser()
			var err error
			for i := 0; err == nil && i < 100; i++ {
				err = store(v, i)
			}
			if p, ok := errors.AsType[*apiclient.Problem](err); !ok || p.Code != "too_much_stored" {
				t.Fatalf("it ended with %v", err)
			}
			// The last thing to be let in may go past it.
			if grown := s.storedBytes() - empty; grown > allowed*1.3 {
				t.Errorf("an allowance of %d bytes grew the database by %d", allowed, grown)
			}
		})
	}
}

// storedBytes stops the server, and returns the size of its database.
func (s *testServer) storedBytes() int64 {
	s.stop()
	file, err := os.Stat(s.database)
	must(s.t, err)
	return file.Size()
}

func TestAnAddressFollowsOnlySoManyEvents(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		v, first := s.browser().create(body{"north": "human"})
		_, second := v.create(body{"north": "human"})
		followed := s.server.gate.followed
		followed.limit = first.Version
		events := func(g game) string { return "GET /api/games/" + g.ID + "/events" }

		tab := v.open(first, 0)
		v.call(events(first), nil, nil) // a second look at one game costs nothing
		v.refused(events(second), nil, 429, "too_many_connections")
		if _, err := v.Socket(t.Context(), second.ID, 0); err == nil {
			t.Error("a socket followed one game too many")
		}
		v.act(first, "throw")
		for { // the game has outgrown the limit
			if _, _, err := tab.conn.Read(t.Context()); err != nil {
				break
			}
		}
		synctest.Wait()
		equal(t, "what is still counted", []int{len(followed.events), len(followed.games)}, []int{0, 0})
	})
}
