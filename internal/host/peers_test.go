package host

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/store/pgtest"
)

func TestTwoHosts(t *testing.T) {
	t.Parallel()
	postgres := pgtest.Start(t)
	database := postgres.Database(t)
	run := func(name string, test func(t *testing.T, a, b testHost)) {
		t.Run(name, func(t *testing.T) { test(t, start(t, database, Options{}), start(t, database, Options{})) })
	}
	run("a game goes back and forth", testNoStickyRouting)
	run("races", testRacesAcrossHosts)
	run("offers, presence and erasure are pushed", testPushedAcrossHosts)
	run("a bot's turn is played once", testBotPlaysOnce)
	run("a class is paired", testPairingAcrossHosts)
	run("a host that starts late, or dies", func(t *testing.T, a, _ testHost) { testPresenceOfNewAndDeadHosts(t, a, database) })
	run("PostgreSQL restarts", func(t *testing.T, a, b testHost) { testDatabaseRestart(t, a, b, postgres) })
}

func testNoStickyRouting(t *testing.T, a, b testHost) {
	me := a.begin(Credentials{}, "human")
	for g := me.Game; !g.Over(); a, b = b, a {
		g = b.step(g, me.Caller)
		if g.Version()%3 == 0 {
			sameGame(t, a.game(g.ID), g)
		}
	}
}

func testRacesAcrossHosts(t *testing.T, a, b testHost) {
	south := a.begin(Credentials{}, "open")
	id := south.Game.ID
	race := func(loser Refusal, attempt func(testHost) error) {
		t.Helper()
		var won atomic.Int64
		var racers sync.WaitGroup
		for i := range 20 {
			racers.Go(func() {
				if err := attempt([]testHost{a, b}[i%2]); err == nil {
					won.Add(1)
				} else if !errors.Is(err, loser) {
					t.Error(err)
				}
			})
		}
		if racers.Wait(); won.Load() != 1 {
			t.Fatalf("%d of 20 won", won.Load())
		}
	}
	race(ErrSeatsTaken, func(h testHost) error { return discard(h.Join(t.Context(), id, Caller{}, Guest{})) })
	for range 2 {
		action := next(a.game(id))
		race(ErrStale, func(h testHost) error { return discard(h.Act(t.Context(), id, south.Caller, action)) })
	}
}

func testPushedAcrossHosts(t *testing.T, a, b testHost) {
	south := a.begin(Credentials{}, "open")
	north := b.join(south.Game.ID)
	onA, onB := a.watch(south.Game.ID, south.Caller), b.watch(south.Game.ID, north.Caller)
	defer onB.Close()
	eventually(t, "each sees the other", func() bool { return onA.Game().Present[puluc.North] && onB.Game().Present[puluc.South] })

	a.act(north.Game, south.Caller, Action{Kind: Count})
	eventually(t, "the offer arrives", func() bool { return onB.Game().Offer.Action == Count })
	b.act(north.Game, north.Caller, Action{Kind: Accept})
	eventually(t, "the end arrives", func() bool { return onA.Game().Over() })

	onA.Close()
	eventually(t, "South has left", func() bool { return !onB.Game().Present[puluc.South] })
	must(t, errors.Join(b.Delete(t.Context(), south.Game.ID, north.Caller), a.Delete(t.Context(), south.Game.ID, south.Caller)))
	eventually(t, "the game is gone", func() bool { return onB.Game() == nil })
}

func testBotPlaysOnce(t *testing.T, a, b testHost) {
	me := a.begin(Credentials{}, "random")
	w := b.watch(me.Game.ID, me.Caller)
	defer w.Close()
	// Both hosts plan the same turn before either can store it.
	letA, letB := a.thinking.lock(""), b.thinking.lock("")
	g := a.step(a.step(me.Game, me.Caller), me.Caller)
	eventually(t, "the other host steps in", b.existing(g.ID).botAwake.Load)
	onA := a.existing(g.ID)
	letA()
	letB()
	eventually(t, "the bot has played", func() bool {
		return a.game(g.ID).Turn == puluc.South && !onA.botAwake.Load() && !b.existing(g.ID).botAwake.Load()
	})
	if now := b.game(g.ID); now.Revision != g.Revision+1 || now.Version() != g.Version()+2 {
		t.Errorf("the bot's turn was %+v", now.Since(g.Version()))
	}
}

func testPairingAcrossHosts(t *testing.T, a, b testHost) {
	k, token, err := a.CreateClass(Caller{}, Class{})
	must(t, err)
	var pupils sync.WaitGroup
	for i := range 20 {
		pupils.Go(func() {
			h := []testHost{a, b}[i%2]
			if _, err := h.JoinClass(t.Context(), k, h.Caller(Credentials{Device: fmt.Sprint(i)}), Guest{}); err != nil {
				t.Error(err)
			}
		})
	}
	pupils.Wait()
	teacher := Caller{}.withToken(token)
	must(t, b.CountClass(t.Context(), k, teacher))
	eventually(t, "ten games have been counted", func() bool {
		games, err := a.ClassGames(t.Context(), k, teacher)
		must(t, err)
		for _, g := range games {
			if g.Ending != puluc.Counted {
				return false
			}
		}
		return len(games) == 10
	})
}

func testPresenceOfNewAndDeadHosts(t *testing.T, a testHost, database string) {
	south := a.begin(Credentials{}, "open")
	id := south.Game.ID
	defer a.watch(id, south.Caller).Close()
	late := start(t, database, Options{})
	eventually(t, "a new host learns who is there", func() bool { return late.game(id).Present[puluc.South] })

	eventually(t, "the doomed host is heard", func() bool {
		must(t, a.store.Publish("deadhost here "+id+" n"))
		return late.game(id).Present[puluc.North]
	})
	eventually(t, "its silence is noticed", func() bool { return !late.game(id).Present[puluc.North] })
}

func testDatabaseRestart(t *testing.T, a, b testHost, postgres *pgtest.Server) {
	me := a.begin(Credentials{}, "human")
	w := b.watch(me.Game.ID, me.Caller)
	defer w.Close()
	must(t, postgres.Crash())
	_, err := a.Act(t.Context(), me.Game.ID, me.Caller, next(me.Game))
	if _, failed := errors.AsType[*StorageError](err); !failed || a.Check(t.Context()) == nil {
		t.Fatalf("with no database, an action gave %v", err)
	}
	must(t, postgres.Resume())
	eventually(t, "the action succeeds", func() bool { return discard(a.Act(t.Context(), me.Game.ID, me.Caller, next(me.Game))) == nil })
	eventually(t, "the other host catches up", func() bool { return w.Game().Throw != 0 })
	eventually(t, "presence is known again", func() bool { return a.game(me.Game.ID).Present[puluc.South] })
}
