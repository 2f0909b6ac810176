package class_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/store"
)

// countingStore counts the times that a class or a meeting is read.
type countingStore struct {
	store.Store
	reads atomic.Int64
}

func (s *countingStore) Meetings(ctx context.Context, id string, from, limit int) ([]class.StoredMeeting, error) {
	s.reads.Add(1)
	return s.Store.Meetings(ctx, id, from, limit)
}

func (s *countingStore) Classes(ctx context.Context, f class.Filter) ([]class.StoredClass, error) {
	s.reads.Add(1)
	return s.Store.Classes(ctx, f)
}

// inBubble runs a test on a school whose rooms run by themselves.
func inBubble(t *testing.T, test func(*testing.T, *school, *countingStore)) {
	synctest.Test(t, func(t *testing.T) {
		counted := &countingStore{Store: store.NewMemory()}
		test(t, newSchool(t, func(s *school) { s.live, s.store = true, counted }), counted)
	})
}

// follow does what a pupil's page does until the test ends, and returns what it last heard.
func (d *device) follow() func() class.Situation {
	var heard atomic.Value
	var following sync.WaitGroup
	d.t.Cleanup(following.Wait)
	following.Go(func() {
		for ctx := d.t.Context(); ctx.Err() == nil; {
			k, _ := d.Get(ctx, d.class.ID)
			visit := d.Visit(k)
			v, changed, err := visit.Attend(ctx, d.caller)
			if err != nil {
				d.t.Error(err)
				return
			}
			heard.Store(v.Situation(d.caller))
			select {
			case <-changed:
			case <-ctx.Done():
			case <-time.After(10 * time.Second):
			}
			visit.Close()
		}
	})
	return func() class.Situation {
		synctest.Wait()
		return heard.Load().(class.Situation)
	}
}

func TestADeadlinePassesWithNobodyLooking(t *testing.T) {
	inBubble(t, func(t *testing.T, s *school, _ *countingStore) {
		s.come("Ana")
		id := s.come("Ben").now().Game
		time.Sleep(9 * time.Second)
		equal(t, "the game is over early", s.game(id).Over(), false)
		time.Sleep(6 * time.Second)
		equal(t, "the game that nobody came to is over", s.game(id).Over(), true)
	})
}

func TestAClassIsReadOnlyWhenSomethingHappens(t *testing.T) {
	inBubble(t, func(t *testing.T, s *school, counted *countingStore) {
		var pages []func() class.Situation
		for n := range 5 {
			pages = append(pages, s.come(fmt.Sprint(n)).follow())
		}
		ana, ben := s.devices[0], s.devices[1]
		id := begin(ana, ben)
		begin(s.devices[2], s.devices[3])
		time.Sleep(2 * time.Minute)

		before := counted.reads.Load()
		visit := s.Visit(s.class)
		defer visit.Close()
		_, played, err := visit.Oversee(t.Context(), class.Latest)
		must(t, err)
		version := s.game(id).Version()
		must(t, map[puluc.Side]*device{puluc.South: ana, puluc.North: ben}[s.game(id).Turn].act(id, referee.Throw))
		<-played
		v, _, err := visit.Oversee(t.Context(), class.Latest)
		must(t, err)
		equal(t, "the teacher sees the throw", v.Games[id].Version() > version, true)
		time.Sleep(5 * time.Minute)
		equal(t, "reads, for a throw and five idle minutes", counted.reads.Load()-before, 0)

		must(t, ben.act(id, referee.Resign))
		time.Sleep(time.Second / 4)
		equal(t, "what Ana's page hears", pages[0]().State, class.Resting)
	})
}

func TestAPartnerWhoSitsStillLosesAfterTwoMinutes(t *testing.T) {
	inBubble(t, func(t *testing.T, s *school, _ *countingStore) {
		pupils := []*device{s.come("Ana"), s.come("Ben")}
		id := pupils[0].now().Game
		for _, d := range pupils {
			d.follow()
			page, err := s.host.Watch(t.Context(), id, d.caller, func() {})
			must(t, err)
			defer page.Close()
			must(t, d.act(id, host.Entropy))
		}
		kept := s.game(id).Turn.Other()
		time.Sleep(host.DefaultAbandonAfter - time.Second)
		equal(t, "it can be claimed early", slices.Contains(s.host.Can(s.game(id), pupils[kept].caller), referee.Abandon), false)
		time.Sleep(2 * time.Second)
		must(t, pupils[kept].act(id, referee.Abandon))
		equal(t, "results", s.results()[0], []string{"Ana 1 0 0", "Ben 1 0 0"}[kept])
	})
}
