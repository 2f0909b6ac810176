package host

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/text"
)

// Setup is a request for a game.
type Setup struct {
	Rules    puluc.Rules
	Position string    // empty to begin with the opening throws
	Seats    [2]string // "human" for the caller, "open", or a bot's name
	Names    [2]string
	Colours  [2]string // empty for a default
	RealDice bool
	// AwaitEntropy holds the first throw until the caller has given randomness.
	AwaitEntropy bool
}

// Seated is a game together with the token for the seats just taken in it.
type Seated struct {
	Game   *Game
	Token  string
	Caller Caller // who holds the token
}

// Create makes a game. Repeated with the same key, it returns the same one.
func (h *Host) Create(ctx context.Context, c Caller, setup Setup) (Seated, error) {
	o, err := setup.origin()
	if err != nil {
		return Seated{}, err
	}
	g, token, err := h.createFor(ctx, c, o)
	if err != nil {
		return Seated{}, err
	}
	if g.asked != o.Asked {
		return Seated{}, ErrKeyReused
	}
	for _, seat := range g.Seats {
		if seat.Bot == text.Perfect {
			h.evaluator.Prepare(setup.Rules)
		}
	}
	return Seated{g, token, c.withToken(token)}, nil
}

func (setup Setup) origin() (*origin, error) {
	o := origin{Rules: setup.Rules, Asked: hash(fmt.Sprintf("%#v", setup))}
	if setup.Position != "" {
		start, err := puluc.ParsePosition(setup.Rules, setup.Position)
		if err != nil {
			return nil, err
		}
		if _, over := start.Winner(); over {
			return nil, ErrPositionOver
		}
		o.Position = start.String()
	}
	colours, err := pairColours(setup.Colours)
	if err != nil {
		return nil, err
	}
	kinds := map[SeatKind]int{}
	for side := range o.Seats {
		seat, err := newSeat(setup.Seats[side], setup.Names[side])
		if err != nil {
			return nil, err
		}
		seat.Colour, seat.Awaited = colours[side], seat.Kind == Human && setup.AwaitEntropy && !setup.RealDice
		o.Seats[side] = seat
		kinds[seat.Kind]++
	}
	switch {
	case kinds[Computer] == 2:
		return nil, ErrTwoBots
	case kinds[Open] > 0 && setup.RealDice:
		return nil, ErrRealDiceByLink
	}
	o.ByLink = kinds[Open] > 0 && kinds[Computer] == 0
	return o.renewed(setup.RealDice), nil
}

func newSeat(who, name string) (Seat, error) {
	who = strings.ToLower(strings.TrimSpace(who))
	name, err := cleanName(name)
	switch {
	case SeatKind(who) == Human:
		return Seat{Kind: Human, Name: name}, err
	case SeatKind(who) == Open:
		return Seat{Kind: Open}, err
	case slices.Contains(bot.Names(), who):
		return Seat{Kind: Computer, Bot: who}, err
	default:
		return Seat{}, ErrUnknownSeat
	}
}

// renewed returns the origin with secrets of its own.
func (o origin) renewed(realDice bool) *origin {
	o.BotSeed, o.Salt = dice.NewSeed(), rand.Text()
	if !realDice {
		o.Secret = dice.NewSecret()
	}
	return &o
}

// createFor makes a game in which the caller holds the human seats.
func (h *Host) createFor(ctx context.Context, c Caller, o *origin) (*Game, string, error) {
	token := c.newToken(o.Salt)
	for side := range o.Seats {
		if seat := &o.Seats[side]; seat.Kind == Human {
			seat.Holder = c.holder(token)
		}
	}
	g, err := h.create(ctx, c, o, c.request())
	if err == nil && g.salt != o.Salt {
		token = c.newToken(g.salt) // of the game that this request made before
	}
	return g, token, err
}

func (c Caller) holder(token string) holder {
	return holder{Token: c.withToken(token).token, Device: c.device, Request: c.request()}
}

// create stores a new game, unless the request has made one already, which it then
// returns. It is a [store.ErrConflict] if the game's class has a seat open.
func (h *Host) create(ctx context.Context, c Caller, o *origin, request string) (*Game, error) {
	s := &state{Game: Game{ID: newID(gameIDLength)}, now: now()}
	if err := errors.Join(s.add(fact{Type: factCreated, Origin: o}), s.advance()); err != nil {
		return nil, err
	}
	events, err := s.takePending()
	if err != nil {
		return nil, err
	}
	r := h.enter(s.ID) // first, so that it hears of any change that follows
	defer h.leave(r)
	err = h.store.Create(store.Game{Created: time.Now(), Class: o.Class, Request: request},
		store.Change{Game: s.ID, Revision: s.Revision, Events: events, Status: s.status(), Devices: s.devices()})
	if errors.Is(err, store.ErrConflict) && request != "" {
		id, err := h.store.Requested(ctx, request)
		if err == nil {
			return h.Game(ctx, id)
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, &StorageError{err}
		}
	}
	if err != nil {
		return nil, &StorageError{err}
	}
	g := r.adopt(s)
	h.wakeBot(r, c.address)
	return g, nil
}
