package host

import (
	"context"
	"encoding/json"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
)

// Rewriter is a store that can take a name out of a game's past. Nothing else is ever rewritten.
type Rewriter interface {
	// Rewrite replaces the facts of a change. It is an [ErrConflict] unless they are still the old ones.
	Rewrite(game string, revision int, old, facts []byte) error
}

// Rename changes the name on a seat, and leaves no earlier one in what is stored of the game.
func (h *Host) Rename(ctx context.Context, id string, side puluc.Side, name string, store Rewriter) error {
	// The new fact is what tells other hosts, and open pages.
	_, err := h.addUnless(ctx, id, func(s *state) (fact, bool) {
		return fact{Fact: referee.Fact{Type: factName, Side: side, Text: name}}, s.Seats[side].Name == name
	})
	if err != nil {
		return err
	}
	changes, err := h.store.Changes(ctx, id, 0)
	if err != nil {
		return h.Stored(err)
	}
	for i, old := range changes {
		var c storedChange
		if err := json.Unmarshal(old, &c); err != nil {
			return ErrDamaged
		}
		if !c.rename(side, name) {
			continue
		}
		facts, err := json.Marshal(c)
		if err == nil {
			err = h.Stored(store.Rewrite(id, i+1, old, facts))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rename reports whether the change gave the side any other name.
func (c storedChange) rename(side puluc.Side, name string) (changed bool) {
	replace := func(old *string) {
		changed = changed || *old != name
		*old = name
	}
	for i := range c.Facts {
		switch f := &c.Facts[i]; {
		case f.Origin != nil:
			replace(&f.Origin.Seats[side].Name)
		case f.Seat != nil && f.Side == side:
			replace(&f.Seat.Name)
		case f.Type == factName && f.Side == side:
			replace(&f.Text)
		}
	}
	return changed
}
