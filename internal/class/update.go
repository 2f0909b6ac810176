package class

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

const (
	// Latest stands for the number of a class's last meeting.
	Latest = math.MaxInt32
	// Tick is how old a view may be. Those who wait for news look again this often.
	Tick = 250 * time.Millisecond
	// longestBreak with nothing happening ends a meeting, and begins the next.
	longestBreak = 8 * time.Hour
	// maxTries at an update is far more than hosts that race each other need.
	maxTries = 100
)

// View is a meeting at one moment, with its unsettled games and who is here. Once it has been
// returned it never changes.
type View struct {
	Meeting
	Class Class
	Games map[string]*host.Game // by id

	now  time.Time
	here map[*Pupil]bool
	seen map[*Pupil]time.Time

	revision int
	stored   []byte
}

// Here reports whether a pupil is there to be paired.
func (v *View) Here(p *Pupil) bool { return v.here[p] }

// Look returns one of a class's meetings, having done whatever has become due in it.
func (cs *Classes) Look(ctx context.Context, k Class, number int) (v *View, _ error) {
	defer cs.updating.Lock(k.ID)()
	cs.inRoom(k.ID, func(r *room) { v = r.views[number] })
	if v != nil && cs.host.Now().Sub(v.now) < Tick {
		return v, nil
	}
	return cs.retry(ctx, k, number, nil)
}

// Meeting is like [Classes.Look], but takes in everything up to this moment.
func (cs *Classes) Meeting(ctx context.Context, k Class, number int) (*View, error) {
	return cs.update(ctx, k, number, nil)
}

// Meetings returns all of a class's meetings that anybody came to, the oldest first.
func (cs *Classes) Meetings(ctx context.Context, k Class) (views []*View, _ error) {
	for number := Latest; number > 0; {
		v, err := cs.Meeting(ctx, k, number)
		if errors.Is(err, ErrNoMeeting) {
			break
		} else if err != nil {
			return nil, err
		}
		if number = v.Number - 1; len(v.Roll()) > 0 {
			views = append(views, v)
		}
	}
	slices.Reverse(views)
	return views, nil
}

// update makes an edit, if there is one, to a meeting as it now stands, and does what follows.
// The edit is made again whenever another host's came first.
func (cs *Classes) update(ctx context.Context, k Class, number int, edit func(*View) error) (*View, error) {
	defer cs.updating.Lock(k.ID)()
	return cs.retry(ctx, k, number, edit)
}

func (cs *Classes) retry(ctx context.Context, k Class, number int, edit func(*View) error) (*View, error) {
	ctx = context.WithoutCancel(ctx) // a whole class waits on it
	for tries := 1; ; tries++ {
		v, err := cs.current(ctx, k, number)
		if err == nil && edit != nil {
			if err = edit(v); err == nil {
				_, err = cs.save(v)
			}
			if err == nil {
				cs.inRoom(k.ID, func(r *room) { clear(r.views) })
				edit, err = nil, cs.settle(ctx, v)
			}
		}
		if err == nil {
			cs.inRoom(k.ID, func(r *room) { r.views[number] = v })
			return v, nil
		}
		if errors.Is(err, ErrNoClass) && tries > 1 {
			// It was deleted under this update, which may have made a game since.
			return nil, errors.Join(err, cs.eraseGames(ctx, k, everyGame))
		}
		if !errors.Is(err, host.ErrConflict) || tries == maxTries {
			return nil, err
		}
	}
}

// current returns a meeting that has been brought up to date.
func (cs *Classes) current(ctx context.Context, k Class, number int) (*View, error) {
	v, err := cs.load(ctx, k, number)
	if err == nil {
		err = cs.settle(ctx, v)
	}
	if err != nil || number != Latest || !v.lapsed() {
		return v, err
	}
	v.end()
	if _, err := cs.save(v); err != nil {
		return nil, err
	}
	if err := cs.settle(ctx, v); err != nil {
		return nil, err
	}
	v.beginNext()
	return v, cs.settle(ctx, v)
}

func (cs *Classes) load(ctx context.Context, k Class, number int) (*View, error) {
	v := &View{Class: k, Games: map[string]*host.Game{}, now: cs.host.Now()}
	rows, err := cs.store.Meetings(ctx, k.ID, number, 1)
	switch {
	case err != nil:
		return nil, cs.host.Stored(err)
	case number != Latest && (len(rows) == 0 || rows[0].Number != number):
		return nil, ErrNoMeeting
	case len(rows) == 0:
		return v, cs.beginFirst(ctx, v)
	}
	v.Number, v.revision, v.stored = rows[0].Number, rows[0].Revision, rows[0].Data
	return v, json.Unmarshal(v.stored, &v.Meeting)
}

// settle makes the games agree with a meeting and pairs who can be, until nothing is left to do.
func (cs *Classes) settle(ctx context.Context, v *View) error {
	for {
		if err := cs.followGames(ctx, v); err != nil {
			return err
		}
		v.pairWaiting()
		if changed, err := cs.save(v); err != nil || !changed {
			return err
		}
	}
}

// save stores a meeting if it has changed.
func (cs *Classes) save(v *View) (changed bool, _ error) {
	data, err := json.Marshal(v.Meeting)
	if err != nil || bytes.Equal(data, v.stored) {
		return false, err
	}
	v.revision, v.stored = v.revision+1, data
	return true, cs.host.Stored(cs.store.PutMeeting(v.Class.ID, StoredMeeting{v.Number, v.revision, v.Expires, data}))
}

// noteActivity keeps a meeting from lapsing or expiring, counting from a time.
func (v *View) noteActivity(at time.Time) {
	if at.After(v.Active) {
		v.Active = at
	}
	if expires := at.Add(keepFor); expires.After(v.Expires) {
		v.Expires = expires
	}
}

// lapsed reports whether a meeting was never ended, but must be over by now.
func (v *View) lapsed() bool {
	for _, g := range v.Games {
		if v.now.Sub(g.Updated) < longestBreak {
			return false
		}
	}
	return !v.HasEnded() && len(v.Pupils) > 0 && v.now.Sub(v.Active) > longestBreak
}

// stopGames has every unfinished game counted, and no finished one lead to a rematch.
func (v *View) stopGames() {
	for _, p := range v.Pairings {
		p.Stop = p.Stop || !p.Settled
	}
}

func (v *View) end() {
	if v.stopGames(); !v.HasEnded() {
		v.Ended, v.Paused = v.now, false
	}
}

// beginNext replaces a meeting that has ended by an empty one.
func (v *View) beginNext() {
	next := Meeting{Number: v.Number + 1, Began: v.now, Mode: Free}
	if v.Mode == Rounds {
		next.Mode = Rounds
	}
	*v = View{Meeting: next, Class: v.Class, Games: map[string]*host.Game{}, now: v.now}
	v.noteActivity(v.now)
}
