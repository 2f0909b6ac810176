package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/palette"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// A file of games is ordinary records, with the tags of a saved game's seats and these.
// Files outlive versions, so neither may change its meaning.
const (
	tagID      = "Id"
	tagStarted = "Started" // RFC 3339
)

// MaxLoadedThrows is the length limit of a game that is loaded from a file.
const MaxLoadedThrows = 3000

// Save writes the record of every game that the caller's device has begun, the oldest first.
func (h *Host) Save(ctx context.Context, c Caller, w io.Writer) error {
	entries, err := h.listFor(ctx, c, Filter{})
	for _, entry := range slices.Backward(entries) {
		rec, g, err := h.recordOf(ctx, entry.ID)
		if h.unload(entry.ID); errors.Is(err, ErrNoGame) || err == nil && !g.Begun {
			continue
		} else if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		rec.SetTag(tagID, cmp.Or(g.origin.Source, g.ID))
		rec.SetTag(tagStarted, g.Created.UTC().Format(time.RFC3339Nano))
		var seats [2]referee.Seat
		for side, seat := range g.Seats {
			seats[side] = referee.Seat{Player: cmp.Or(seat.Bot, referee.Human), Colour: seat.Colour}
		}
		referee.WriteSeats(rec, seats)
		if _, err := rec.WriteTo(w); err != nil {
			return err
		}
	}
	return err
}

// maxCopies is how many games with one id, that went different ways, a device can load.
const maxCopies = 20

// Load gives the caller's device the game of a record, to look at or play on, unless the
// device has all of it already. A game by link becomes one for a single device. It also
// returns how many events of stored games it had to read to know.
func (h *Host) Load(ctx context.Context, c Caller, rec *record.Record) (added bool, read int, _ error) {
	if c.device == "" {
		return false, 0, ErrNoToken
	}
	if len(rec.Game.Throws()) > MaxLoadedThrows {
		return false, 0, ErrTooLongToLoad
	}
	o, err := h.originOf(rec)
	if err != nil {
		return false, 0, err
	}
	// The game may have begun here, or have been loaded before, once or in several forms.
	id, request := o.Source, ""
	for n := 0; err == nil; n++ {
		stored, g, problem := h.recordOf(ctx, id)
		if h.unload(id); problem == nil {
			if read += g.Version(); len(g.Held(c)) > 0 && includes(stored.Game, rec.Game) {
				return false, read, nil
			}
		} else if !errors.Is(problem, ErrNoGame) {
			return false, read, problem
		}
		if n == maxCopies {
			return false, read, ErrTooManyCopies
		}
		request = hash("load", c.device, cmp.Or(o.Source, rec.String()), strconv.Itoa(n))
		id, err = h.store.Requested(ctx, request)
	}
	if !errors.Is(err, ErrNotFound) {
		return false, read, h.Stored(err)
	}
	o.Visitor = h.isVisitor(c)
	for side := range o.Seats {
		if seat := &o.Seats[side]; seat.Kind == Human {
			seat.Holder = Holder{Device: c.device}
		}
	}
	g, err := h.storeNew(ctx, c, request, h.startOf(rec), factsOf(rec, o)...)
	if err != nil {
		return false, read, err
	}
	h.unload(g.ID)
	return g.origin.Salt == o.Salt, read, nil
}

// includes reports whether a game has all the play of another, and any ending of it.
func includes(whole, part *puluc.Game) bool {
	throws, plies := part.Throws()[:part.ThrowCount()], part.Plies()
	if whole.ThrowCount() < len(throws) || len(whole.Plies()) < len(plies) || whole.Rules() != part.Rules() {
		return false
	}
	sameEnd := len(whole.Plies()) == len(plies) && whole.Result() == part.Result() && whole.Ending() == part.Ending()
	return slices.Equal(whole.Throws()[:len(throws)], throws) && slices.Equal(whole.Plies()[:len(plies)], plies) &&
		(part.Phase() != puluc.Over || sameEnd)
}

func (h *Host) startOf(rec *record.Record) time.Time {
	started, err := time.Parse(time.RFC3339, rec.Tag(tagStarted))
	if err != nil {
		started, err = time.Parse(time.DateOnly, rec.Tag("Date"))
	}
	if now := h.Now(); err != nil || started.After(now) || started.Unix() < 0 {
		return now
	}
	return started
}

func (h *Host) originOf(rec *record.Record) (*origin, error) {
	seats, err := referee.ReadSeats(rec)
	if err != nil {
		return nil, ErrUnknownSeat
	}
	game := rec.Game
	setup := Setup{Rules: game.Rules(), RealDice: rec.RealDice()}
	if len(game.OpeningThrows()) == 0 && game.Phase() != puluc.Opening {
		setup.Position = game.Start().String()
	}
	for side, colour := range palette.Pair(seats[0].Colour, seats[1].Colour) {
		seat := seats[side]
		if seats[0].Player != referee.Human && seats[1].Player != referee.Human {
			seat.Player, seat.Name = referee.Human, rec.Name(puluc.Side(side)) // somebody must hold it
		}
		setup.Seats[side], setup.Names[side], setup.Colours[side] = seat.Player, referee.ShortName(seat.Name), colour.ID
	}
	o, err := setup.origin()
	if err != nil {
		return nil, err
	}
	if id, ok := ReadID(rec.Tag(tagID), gameIDLength); ok {
		o.Source = id
	}
	if game.Kept() != 0 {
		o.Throws = game.Throws()
	}
	// A finished game keeps its proof. Any other gets new dice, which its past cannot match.
	proof, _ := rec.Proof()
	if o.Unchecked = setup.RealDice || game.Phase() != puluc.Over || proof.Verify(game) != nil; !o.Unchecked {
		o.Secret, o.Seats[0].Entropy, o.Seats[1].Entropy = proof.Secret, proof.Entropy[0], proof.Entropy[1]
	}
	return o, nil
}

// factsOf returns the facts that lead from an origin to a record's game.
func factsOf(rec *record.Record, o *origin) []fact {
	facts := []fact{{Fact: referee.Fact{Type: referee.FactCreated}, Origin: o}}
	add := func(f referee.Fact) { facts = append(facts, fact{Fact: f}) }
	add(referee.Fact{Type: referee.FactBegun})
	for _, aid := range rec.Aids() {
		if slices.Contains([]record.Aid{record.Undo, record.Hints, record.Tutor, record.Bar}, aid) {
			add(referee.Fact{Type: referee.FactAssist, Text: string(aid)})
		}
	}
	game := rec.Game
	opening, plies := len(game.OpeningThrows()), game.Plies()
	for k, throw := range game.Throws()[:game.ThrowCount()] {
		if add(referee.Fact{Type: referee.FactThrow, Throw: throw}); k >= opening && k-opening < len(plies) {
			m := plies[k-opening].Move
			add(referee.Fact{Type: referee.FactMove, Text: m.String(), Guessed: rec.Name(m.Side()) == text.Strongest})
		}
	}
	switch winner, _ := game.Result().Winner(); game.Ending() {
	case puluc.Resigned:
		add(referee.Fact{Type: referee.FactResign, Side: winner.Other()})
	case puluc.Counted:
		add(referee.Fact{Type: referee.FactCount})
	case puluc.Abandoned:
		add(referee.Fact{Type: referee.FactAbandon, Result: game.Result()})
	}
	return facts
}
