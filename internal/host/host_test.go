package host

import (
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/testkit"
)

// What a caller can see is tested through HTTP, in package web. These are the
// tests that need a fast clock, several hosts, or a look inside.

const testTick = 20 * time.Millisecond

var must, eventually = testkit.Must, testkit.Eventually

func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "games.db") }

// testHost is a host whose requests must succeed.
type testHost struct {
	*Host
	t    *testing.T
	stop func()
}

func start(t *testing.T, database string, o Options) testHost {
	t.Helper()
	s, err := store.Open(t.Context(), database)
	must(t, err)
	e := eval.New(eval.Options{Limits: eval.Limits{Nodes: 200}})
	o.tick, o.Log = testTick, slog.New(slog.DiscardHandler)
	h := New(s, e, o)
	stop := sync.OnceFunc(func() {
		h.Close()
		must(t, errors.Join(e.Close(), s.Close()))
	})
	t.Cleanup(stop)
	return testHost{h, t, stop}
}

// begin makes a small game in which South is to throw.
func (h testHost) begin(c Credentials, north string) Seated {
	h.t.Helper()
	rules := testkit.Rules(h.t, "standard,rows=6,beads=2")
	seated, err := h.Create(h.t.Context(), h.Caller(c), Setup{Rules: rules, Position: rules.Start(puluc.South).String(), Seats: [2]string{"human", north}})
	must(h.t, err)
	return seated
}

func (h testHost) join(id string) Seated {
	h.t.Helper()
	seated, err := h.Join(h.t.Context(), id, Caller{}, Guest{})
	must(h.t, err)
	return seated
}

func (h testHost) game(id string) *Game {
	h.t.Helper()
	g, err := h.Game(h.t.Context(), id)
	must(h.t, err)
	return g
}

func next(g *Game) Action {
	if g.Throw == 0 {
		return Action{Version: new(g.Version()), Kind: Throw}
	}
	moves := g.Position.Moves(g.Throw)
	return Action{Version: new(g.Version()), Kind: Move, Move: moves[g.Version()%len(moves)].String()}
}

func (h testHost) act(g *Game, c Caller, a Action) *Game {
	h.t.Helper()
	g, err := h.Act(h.t.Context(), g.ID, c, a)
	must(h.t, err)
	return g
}

func (h testHost) step(g *Game, c Caller) *Game {
	h.t.Helper()
	return h.act(g, c, next(g))
}

func (h testHost) watch(id string, c Caller) *Watcher {
	h.t.Helper()
	w, err := h.Watch(h.t.Context(), id, c, func() {})
	must(h.t, err)
	return w
}

func TestABotsTurnIsResumedAfterAStop(t *testing.T) {
	t.Parallel()
	file := newFile(t)
	h := start(t, file, Options{})
	me := h.begin(Credentials{}, "random")
	h.Close() // it still stores, but its bots have stopped
	g := h.step(h.step(me.Game, me.Caller), me.Caller)
	h.stop()

	h = start(t, file, Options{})
	eventually(t, "the bot plays", func() bool { return h.game(g.ID).Version() >= g.Version()+2 })
}

func TestOneVisitorsBotsDoNotHoldUpAnothers(t *testing.T) {
	t.Parallel()
	h := start(t, newFile(t), Options{})
	askBot := func(address string) *Game {
		me := h.begin(Credentials{Address: address}, "search")
		return h.step(h.step(me.Game, me.Caller), me.Caller)
	}
	finishSearch := h.thinking.lock("greedy")
	queued, other := askBot("greedy"), askBot("polite")
	eventually(t, "the other's bot plays", func() bool { return h.game(other.ID).Version() > other.Version() })
	if h.game(queued.ID).Version() != queued.Version() {
		t.Error("a visitor had two searches at once")
	}
	finishSearch()
	eventually(t, "the queued bot plays", func() bool { return h.game(queued.ID).Version() > queued.Version() })
}

func TestABotsMoveIsDroppedIfTheGameChangedMeanwhile(t *testing.T) {
	t.Parallel()
	h := start(t, newFile(t), Options{})
	me := h.begin(Credentials{}, "random")
	finishThinking := sync.OnceFunc(h.thinking.lock(""))
	defer finishThinking()
	g := h.step(h.step(me.Game, me.Caller), me.Caller)
	eventually(t, "the bot has planned", func() bool {
		h.thinking.mu.Lock()
		defer h.thinking.mu.Unlock()
		return h.thinking.locks[""].users == 2
	})
	g = h.act(g, me.Caller, Action{Version: new(g.Version()), Kind: Undo})
	r := h.existing(g.ID)
	finishThinking()
	eventually(t, "the bot is done", func() bool { return !r.botAwake.Load() })
	if now := h.game(g.ID); now.Version() != g.Version() {
		t.Errorf("after the undo came %+v", now.Since(g.Version()))
	}
}

func TestInvitationsExpireAndGamesDoNot(t *testing.T) {
	t.Parallel()
	h := start(t, newFile(t), Options{ExpireAfter: testTick})
	played := h.begin(Credentials{}, "human")
	invitation := h.begin(Credentials{}, "open")
	eventually(t, "the invitation expires", func() bool { return errors.Is(discard(h.Game(t.Context(), invitation.Game.ID)), ErrNoGame) })
	h.step(played.Game, played.Caller)
}

func TestIdleGamesLeaveMemoryAndComeBackTheSame(t *testing.T) {
	t.Parallel()
	h := start(t, newFile(t), Options{})
	me, watched := h.begin(Credentials{}, "human"), h.begin(Credentials{}, "human")
	defer h.watch(watched.Game.ID, Caller{}).Close()
	g := h.step(h.step(h.step(me.Game, me.Caller), me.Caller), me.Caller)
	g = h.act(g, me.Caller, Action{Version: new(g.Version()), Kind: Undo})
	if !errors.Is(discard(h.Game(t.Context(), "00000000000000")), ErrNoGame) || h.existing("00000000000000") != nil {
		t.Error("a game that does not exist has a room")
	}

	eventually(t, "it leaves memory", func() bool { return h.existing(g.ID) == nil })
	if h.existing(watched.Game.ID) == nil {
		t.Error("a watched game left memory")
	}
	sameGame(t, h.game(g.ID), g)
}

func TestAPlayerWhoIsPresentHasLonger(t *testing.T) {
	t.Parallel()
	h := start(t, newFile(t), Options{AbandonAfter: time.Hour})
	south := h.begin(Credentials{}, "open")
	north := h.join(south.Game.ID)
	hoursLeft := func() time.Duration {
		wait, _ := h.game(south.Game.ID).AbandonIn(north.Caller)
		return wait.Round(time.Hour) / time.Hour
	}
	w := h.watch(south.Game.ID, south.Caller)
	if got := hoursLeft(); got != patience {
		t.Errorf("a player who is present has %d hours", got)
	}
	w.Close()
	eventually(t, "one who has left has an hour", func() bool { return hoursLeft() == 1 })
}

func TestAGameAtItsLimitCanOnlyBeEnded(t *testing.T) {
	t.Parallel()
	g := *start(t, newFile(t), Options{}).begin(Credentials{}, "human").Game
	for revision, want := range map[int]error{MaxChanges - 1: nil, MaxChanges: ErrTooLong} {
		g.Revision = revision
		if err := g.checkForm(next(&g)); !errors.Is(err, want) || g.checkForm(Action{Kind: Resign}) != nil {
			t.Errorf("at revision %d a throw gave %v, or resigning was refused", revision, err)
		}
	}
}

func TestAChangeThatCannotBeReadIsAnErrorOfTheServer(t *testing.T) {
	t.Parallel()
	h := start(t, newFile(t), Options{})
	for _, stored := range []string{`{"facts":[{"type":"teleport"}]}`, `{"facts":[{"type":"throw","throw":9}]}`, `{"facts":[{"type":"joined"}]}`, `{`} {
		id := h.begin(Credentials{}, "human").Game.ID
		must(t, h.store.Append(store.Change{Game: id, Revision: 2, Events: []byte(stored)}))
		h.outdate(id)
		for range 2 {
			_, err := h.Game(t.Context(), id)
			if _, refused := errors.AsType[Refusal](err); err == nil || refused {
				t.Errorf("%s gave %v", stored, err)
			}
		}
	}
}
