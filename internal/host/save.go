package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
)

// A file of games is ordinary records, with the tags of a saved game's seats and these.
// Files outlive versions, so neither may change its meaning.
const (
	tagID      = "Id"
	tagStarted = "Started" // RFC 3339
)

// Save writes the record of every game that the caller's device has begun, the oldest first.
func (h *Host) Save(ctx context.Context, c Caller, w io.Writer) error {
	entries, err := h.listFor(ctx, c, Filter{})
	for _, entry := range slices.Backward(entries) {
		rec, g, err := h.SeatedRecord(ctx, c, entry.ID)
		if errors.Is(err, ErrNoGame) || err == nil && !g.Begun {
			continue
		} else if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if _, err := rec.WriteTo(w); err != nil {
			return err
		}
	}
	return err
}
