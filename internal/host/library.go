package host

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/record"
)

// Shelf chooses among a caller's games.
type Shelf int

// The shelves.
const (
	AllGames Shelf = iota
	Unfinished
	Finished
)

var shelves = [...][]store.Status{Unfinished: {store.Vacant, store.Waiting, store.Playing}, Finished: {store.Over}}

// Place is where a page of games ends. The zero value comes before the first.
type Place struct {
	id      string
	created time.Time
}

// String returns the place as [ParsePlace] reads it.
func (p Place) String() string { return p.id + "-" + strconv.FormatInt(p.created.UnixMicro(), 10) }

// ParsePlace reads a place, and reports whether it is one.
func ParsePlace(text string) (Place, bool) {
	id, number, _ := strings.Cut(text, "-")
	id, ok := readID(id, gameIDLength)
	created, err := strconv.ParseInt(number, 10, 64)
	return Place{id, time.UnixMicro(created)}, ok && err == nil
}

// Games returns a page of the games of the caller's device, the newest first, and
// the place to go on from if there are more. A local host lists every game.
func (h *Host) Games(ctx context.Context, c Caller, shelf Shelf, from Place, limit int) ([]*Game, *Place, error) {
	filter := store.Filter{Statuses: shelves[shelf], Before: store.Entry{ID: from.id, Created: from.created}, Limit: limit + 1}
	if !h.options.Local {
		if filter.Device = c.device; c.device == "" {
			return nil, nil, nil
		}
	}
	entries, err := h.store.List(ctx, filter)
	if err != nil {
		return nil, nil, &StorageError{err}
	}
	var next *Place
	if len(entries) > limit {
		entries = entries[:limit]
		next = &Place{entries[limit-1].ID, entries[limit-1].Created}
	}
	games, err := h.readAll(ctx, entries, h.store.Shared())
	return games, next, err
}

// readAll leaves out any game that has been erased since it was listed.
func (h *Host) readAll(ctx context.Context, entries []store.Entry, fresh bool) ([]*Game, error) {
	games := make([]*Game, 0, len(entries))
	for _, entry := range entries {
		g, err := inRoom(h, entry.ID, func(r *room) (*Game, error) { return r.read(ctx, fresh) })
		if err == nil {
			games = append(games, g)
		} else if !errors.Is(err, ErrNoGame) {
			return nil, err
		}
	}
	return games, nil
}

// Record returns a game's record, which holds the secret only once the game is over.
func (h *Host) Record(ctx context.Context, id string) (*record.Record, error) {
	return inRoom(h, id, func(r *room) (*record.Record, error) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if err := r.catchUp(ctx, h.store.Shared()); err != nil {
			return nil, err
		}
		return r.state.record(), nil
	})
}

func (s *state) record() *record.Record {
	r := record.New(s.play.Clone())
	proof := dice.Proof{Commitment: s.Commitment, Secret: s.Secret}
	for _, side := range bothSides {
		seat := s.Seats[side]
		r.SetName(side, seat.Name+seat.Bot) // a bot has no other name
		proof.Entropy[side] = seat.Entropy
	}
	r.SetTag("Date", s.Created.UTC().Format(time.DateOnly))
	for _, aid := range s.Aids {
		r.AddAid(aid)
	}
	if s.RealDice {
		r.SetRealDice()
	} else {
		r.SetProof(proof)
	}
	return r
}
