package class_test

import (
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/testkit"
)

var must = testkit.Must

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func refused(t *testing.T, err error, want referee.Refusal) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %s", err, want)
	}
}

// clock moves only when it is told to, so that a real database can be used with it. No room
// ever takes a turn by it, and the searches of the store run when it rings.
type clock struct {
	mu     sync.Mutex
	passed time.Duration
	alarm  chan time.Time
}

func (c *clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Unix(1_800_000_000, 0).Add(c.passed)
}

func (c *clock) After(d time.Duration) <-chan time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if d < host.ExpiryPeriod {
		return nil
	}
	if c.alarm == nil {
		c.alarm = make(chan time.Time)
	}
	return c.alarm
}

func (c *clock) advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.passed += d
}

func (c *clock) ring() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.alarm != nil {
		close(c.alarm)
		c.alarm = nil
	}
}

// school is a server with one class.
type school struct {
	*class.Classes
	t         *testing.T
	store     store.Store
	evaluator *eval.Evaluator
	clock     clock
	live      bool // it runs by the system's clock, which should be a bubble's
	host      *host.Host
	class     class.Class
	devices   []*device
}

func newSchool(t *testing.T, with ...func(*school)) *school {
	t.Helper()
	s := &school{t: t, store: store.NewMemory(), evaluator: eval.New(eval.Options{Limits: eval.Limits{Nodes: 50}})}
	for _, change := range with {
		change(s)
	}
	s.restart()
	t.Cleanup(func() { s.host.Close(); must(t, errors.Join(s.evaluator.Close(), s.store.Close())) })
	var err error
	s.class, _, err = s.Create(t.Context(), host.Caller{}, class.Class{Rules: testkit.Rules(t, "standard,rows=6,beads=2")})
	must(t, err)
	return s
}

func (s *school) restart() {
	if s.host != nil {
		s.host.Close()
	}
	var by host.Clock = &s.clock
	if s.live {
		by = host.SystemClock
	}
	s.host = host.New(s.store, by, s.evaluator, host.Options{Log: slog.New(slog.DiscardHandler)})
	s.Classes = class.New(s.host, s.store)
}

// pass lets seconds go by, in which every device that is online follows the class.
func (s *school) pass(seconds int) {
	for range seconds {
		s.clock.advance(time.Second)
		for _, d := range s.devices {
			if d.online {
				d.attend()
			}
		}
		s.view()
	}
}

// unwatched lets time go by with nobody looking at the class, until something has happened.
func (s *school) unwatched(d time.Duration, what string, happened func() bool) {
	s.t.Helper()
	s.clock.advance(d)
	testkit.Eventually(s.t, what, func() bool {
		s.clock.ring()
		return happened()
	})
}

// stored returns the numbers of the meetings in the store, without looking at the class.
func (s *school) stored() (numbers []int) {
	rows, err := s.store.Meetings(s.t.Context(), s.class.ID, class.Latest, class.Latest)
	must(s.t, err)
	for _, row := range slices.Backward(rows) {
		numbers = append(numbers, row.Number)
	}
	return numbers
}

func (s *school) view() *class.View {
	s.t.Helper()
	v, err := s.Meeting(s.t.Context(), s.class, class.Latest)
	must(s.t, err)
	return v
}

func (s *school) order(o class.Order) {
	s.t.Helper()
	must(s.t, s.Direct(s.t.Context(), s.class, class.Latest, o))
}

// results gives each pupil's wins, draws and losses, by place.
func (s *school) results() (rows []string) {
	for _, row := range s.view().Standings() {
		rows = append(rows, fmt.Sprint(row.Pupil.Name, " ", row.Wins, row.Draws, row.Losses))
	}
	return rows
}

// device is a pupil's browser.
type device struct {
	*school
	caller host.Caller
	online bool
}

func (s *school) newDevice() *device {
	d := &device{s, s.host.Caller(host.Credentials{Device: fmt.Sprint("device ", len(s.devices))}), true}
	s.devices = append(s.devices, d)
	return d
}

func (s *school) come(names ...string) *device {
	s.t.Helper()
	d := s.newDevice()
	must(s.t, d.enrol(class.Arrival{Names: names}))
	return d
}

func (d *device) enrol(a class.Arrival) error {
	_, err := d.Enrol(d.t.Context(), d.class, d.caller, a)
	return err
}

// comeBack has the device ask to be some pupils, and the teacher admit it.
func (d *device) comeBack(names ...string) {
	d.t.Helper()
	must(d.t, d.enrol(class.Arrival{Names: names, Returning: true}))
	d.order(class.Order{Action: "admit", Return: d.now().Return})
}

func (d *device) attend() class.Situation {
	d.t.Helper()
	visit := d.Visit(d.class)
	defer visit.Close()
	v, _, err := visit.Attend(d.t.Context(), d.caller)
	must(d.t, err)
	return v.Situation(d.caller)
}

// now is the device's situation with no lag.
func (d *device) now() class.Situation { return d.view().Situation(d.caller) }

func (d *device) wish(action string) {
	d.t.Helper()
	must(d.t, d.Grant(d.t.Context(), d.class, d.caller, class.Wish{Action: action}))
}

func (s *school) game(id string) *host.Game {
	s.t.Helper()
	g, err := s.host.Game(s.t.Context(), id)
	must(s.t, err)
	return g
}

// games returns those of the class that have one of some statuses, or any, the oldest first.
func (s *school) games(statuses ...host.Status) (games []*host.Game) {
	s.t.Helper()
	entries, err := s.host.Entries(s.t.Context(), host.Filter{Class: s.class.ID, Statuses: statuses})
	must(s.t, err)
	for _, entry := range slices.Backward(entries) {
		games = append(games, s.game(entry.ID))
	}
	return games
}

func (d *device) act(id string, action referee.ActionKind) error {
	g := d.game(id)
	a := host.Action{Action: referee.Action{Kind: action}, Entropy: "maize"}
	// Only play needs a version. For the rest, a bot that moved meanwhile would make it stale.
	if action == referee.Throw || action == referee.Move || action == referee.Undo {
		a.Version = new(g.Version())
	}
	if action == referee.Move {
		a.Move = g.Position.(kind.TwoPlayerPosition).Position.Moves(g.Throw)[0].String()
	}
	_, err := d.host.Act(d.t.Context(), id, d.caller, a)
	return err
}

// takeTurn does all that a game waits for from the device.
func (d *device) takeTurn(id string) {
	d.t.Helper()
	for _, action := range []referee.ActionKind{host.Entropy, referee.Throw, referee.Move} {
		if slices.Contains(d.host.Can(d.game(id), d.caller), action) {
			must(d.t, d.act(id, action))
		}
	}
}

// begin plays two devices' game until both sides have moved, and returns it.
func begin(a, b *device) string {
	a.t.Helper()
	id := a.now().Game
	equal(a.t, "the partner's game", b.now().Game, id)
	for _, d := range []*device{a, b, a, b, a, b} {
		if a.game(id).Moved != [2]bool{true, true} {
			d.takeTurn(id)
		}
	}
	equal(a.t, "who has moved", a.game(id).Moved, [2]bool{true, true})
	return id
}

// beat gives the first device a win in its game.
func beat(winner, loser *device) string {
	winner.t.Helper()
	id := begin(winner, loser)
	must(loser.t, loser.act(id, referee.Resign))
	return id
}

var endMeeting = class.Order{Action: "end"}

const day = 24 * time.Hour
