package class

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

// KeepDays is how long a meeting is kept, with its names and games. A class goes with its last.
const (
	KeepDays = 90
	keepFor  = KeepDays * 24 * time.Hour
)

// Delete erases a class, its names and its games.
func (cs *Classes) Delete(ctx context.Context, k Class) error {
	defer cs.updating.Lock(k.ID)()
	return cs.erase(context.WithoutCancel(ctx), k)
}

// erase takes the games first, so that a crash leaves a class to erase them by, and again
// last, for any that another host made meanwhile.
func (cs *Classes) erase(ctx context.Context, k Class) error {
	if err := cs.eraseGames(ctx, k, everyGame); err != nil {
		return err
	}
	if err := cs.store.EraseClass(k.ID); err != nil {
		return cs.host.Stored(err)
	}
	cs.inRoom(k.ID, func(r *room) { clear(r.views) })
	return cs.eraseGames(ctx, k, everyGame)
}

func everyGame(host.Entry) bool { return true }

func (cs *Classes) eraseGames(ctx context.Context, k Class, chosen func(host.Entry) bool) error {
	entries, err := cs.host.Entries(ctx, host.Filter{Class: k.ID})
	for _, entry := range entries {
		if err == nil && chosen(entry) {
			err = cs.host.Erase(ctx, entry.ID)
		}
	}
	return err
}

// expire erases the meetings that have been kept long enough. It also gives a first meeting
// to any class that was stored without one.
func (cs *Classes) expire() error {
	ctx := cs.host.Running()
	due, err := cs.find(ctx, Filter{Due: cs.host.Now()})
	for _, k := range due {
		if ctx.Err() == nil {
			err = errors.Join(err, cs.expireIn(ctx, k))
		}
	}
	return err
}

func (cs *Classes) expireIn(ctx context.Context, k Class) error {
	defer cs.updating.Lock(k.ID)()
	rows, err := cs.store.Meetings(ctx, k.ID, Latest, Latest)
	switch {
	case err != nil:
		return err
	case len(rows) == 0:
		_, err := cs.retry(ctx, k, Latest, nil)
		return err
	case rows[0].Expires.Before(cs.host.Now()):
		return cs.erase(ctx, k)
	}
	for _, row := range slices.Backward(rows) {
		if err == nil && row.Expires.Before(cs.host.Now()) {
			err = cs.eraseMeeting(ctx, k, row)
		}
	}
	return err
}

func (cs *Classes) eraseMeeting(ctx context.Context, k Class, row StoredMeeting) error {
	var m Meeting
	if err := json.Unmarshal(row.Data, &m); err != nil {
		return err
	}
	err := cs.eraseGames(ctx, k, func(e host.Entry) bool {
		return e.Created.Before(m.Active) || slices.ContainsFunc(m.Pairings, func(p *Pairing) bool { return p.Game == e.ID })
	})
	if err != nil {
		return err
	}
	return cs.store.EraseMeeting(k.ID, row.Number)
}
