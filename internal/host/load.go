package host

import (
	"context"
	"errors"
	"strconv"

	"github.com/puluc-game/puluc/record"
)

// MaxLoadedThrows is the length limit of a game that is loaded from a file.
const MaxLoadedThrows = 3000

// maxCopies is how many games with one id, that went different ways, a device can load.
const maxCopies = 20

// Loader gives a device the games of one file, to look at or play on.
type Loader struct {
	host   *Host
	caller Caller
	chains *chains
}

// Loader returns one for the caller's device.
func (h *Host) Loader(c Caller) *Loader { return &Loader{h, c, h.chains(c)} }

// Load adds the game of a record, unless the device has all of it already. A game by
// link becomes one for a single device. It also returns how many events of stored games
// it had to read to know.
func (l *Loader) Load(ctx context.Context, rec *record.Record) (added bool, read int, _ error) {
	if l.caller.device == "" {
		return false, 0, ErrNoToken
	}
	o, err := l.host.originOf(rec)
	if err != nil {
		return false, 0, err
	}
	g, request, read, err := l.find(ctx, rec, o.Source)
	if g == nil && err == nil {
		g, err = l.add(ctx, rec, o, request)
	}
	if err != nil {
		return false, read, err
	}
	return g.origin.Salt == o.Salt, read, l.chains.join(ctx, g)
}

// find returns the device's game that has all of a record, or else the request to store
// it under. The game may have begun here, or been loaded before, once or in several forms.
func (l *Loader) find(ctx context.Context, rec *record.Record, source string) (_ *Game, request string, read int, err error) {
	h, id := l.host, source
	if source == "" {
		source = rec.String()
	}
	for n := 0; err == nil; n++ {
		stored, g, problem := h.recordOf(ctx, id)
		if h.unload(id); problem == nil {
			if read += g.Version(); len(g.Held(l.caller)) > 0 && includes(stored, rec) {
				return g, "", read, nil
			}
		} else if !errors.Is(problem, ErrNoGame) {
			return nil, "", read, problem
		}
		if n == maxCopies {
			return nil, "", read, ErrTooManyCopies
		}
		request = hash("load", l.caller.device, source, strconv.Itoa(n))
		id, err = h.store.Requested(ctx, request)
	}
	if errors.Is(err, ErrNotFound) {
		return nil, request, read, nil
	}
	return nil, "", read, h.Stored(err)
}

// add stores a record's game, after the one before it in its match if the file had that.
func (l *Loader) add(ctx context.Context, rec *record.Record, o *origin, request string) (*Game, error) {
	h := l.host
	if err := l.chains.prepare(ctx, o, h.startOf(rec)); err != nil {
		return nil, err
	}
	o.Visitor = h.isVisitor(l.caller)
	for side := range o.Seats {
		if seat := &o.Seats[side]; seat.Kind == Human {
			seat.Holder = Holder{Device: l.caller.device}
		}
	}
	return h.storeNew(ctx, NewGameID(), l.caller, request, h.startOf(rec), factsOf(rec, o)...)
}
