package host

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// A file of games is ordinary records, with the tags of a saved game's seats and people, and
// these. Files outlive versions, so none may change its meaning.
const (
	tagID      = "Id"
	tagStarted = "Started" // RFC 3339
	tagDate    = "Date"
)

// savePage is how many games are listed at a time.
const savePage = 4000

// Save writes the caller's people, and then the record of every game that they have begun,
// the oldest first. It needs to store nothing, since a full disk is when it is most wanted.
func (h *Host) Save(ctx context.Context, c Caller, w io.Writer) error {
	filter := Filter{OldestFirst: true, Limit: savePage}
	page, err := h.listFor(ctx, c, filter)
	if err != nil {
		return err
	}
	people, stored, err := h.readPeople(ctx, c)
	if err != nil || len(page) == 0 && stored.Revision == 0 {
		return err
	}
	if stored.Revision == 0 {
		// With the first person's id stored, this device will know her again in the file.
		free := func(int) error { return nil } // a few bytes, once for a device that has games
		identified, _ := h.ChangePeople(ctx, c, free, func(*progress.People) error { return nil })
		people = cmp.Or(identified, people)
	}
	if err := people.Write(w); err != nil {
		return err
	}
	for len(page) > 0 {
		for _, entry := range page {
			if err := cmp.Or(h.saveGame(ctx, c, people, entry.ID, w), ctx.Err()); err != nil {
				return err
			}
			filter.Before = entry
		}
		if page, err = h.listFor(ctx, c, filter); err != nil {
			return err
		}
	}
	return nil
}

func (h *Host) saveGame(ctx context.Context, c Caller, people *progress.People, id string, w io.Writer) error {
	rec, g, err := h.SeatedRecord(ctx, c, id)
	if err != nil || !g.savedBy(c) {
		return unless(ErrNoGame, err)
	}
	g.writePeople(rec, c, people)
	_, err = rec.WriteTo(w)
	return err
}

// KeepingRecorder writes the caller's own games as [Host.Save] does, so that loading knows them again.
func (h *Host) KeepingRecorder(c Caller) Recorder {
	return func(ctx context.Context, id string) (*record.Record, *Game, error) {
		rec, g, err := h.SeatedRecord(ctx, c, id)
		if err == nil && len(g.Held(c)) == 0 {
			return h.recordOf(ctx, id)
		}
		return rec, g, err
	}
}

// writePeople points a record's seats to the ids that their people have now.
func (g *Game) writePeople(rec *record.Record, c Caller, people *progress.People) {
	for _, side := range referee.Sides {
		seat := g.Seats[side]
		switch person := g.PersonAt(c, people, side); {
		case seat.Kind != Human:
		case person != nil:
			progress.WritePerson(rec, side, person.ID)
		case slices.Contains(g.Counted(c), side) && !slices.Contains(people.Gone, seat.Person):
			progress.WritePerson(rec, side, "") // the name is all that is known
		default:
			progress.WritePerson(rec, side, progress.Nobody)
		}
	}
}

// savedBy reports whether a game that a caller lists belongs in their file. The computer's
// owner lists visitors' games too, and pupils', whose names must go when their class does.
func (g *Game) savedBy(c Caller) bool {
	isOwn := g.Class == "" && (!g.origin.Visitor || len(g.Held(c)) > 0)
	return g.Begun && (isOwn || !c.local)
}
