package host

import (
	"context"
	"slices"
	"strconv"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/record"
)

// MaxChanges is the number of stored changes after which a game can only be ended.
const MaxChanges = 20_000

// Action is a player's request. Fields that its kind does not use are ignored, but
// for Value.
type Action struct {
	Version *int        `json:"version"`
	Kind    ActionKind  `json:"action"`
	Move    string      `json:"move"`
	Value   *int        `json:"value"`
	Entropy string      `json:"entropy"`
	Aid     record.Aid  `json:"aid"`
	Offer   ActionKind  `json:"offer"` // what Accept expects to be on offer
	Side    *puluc.Side `json:"side"`  // who resigns, of two held
}

// Act takes an action, and returns the game once that is stored.
func (h *Host) Act(ctx context.Context, id string, c Caller, a Action) (*Game, error) {
	return h.changeGame(ctx, id, c, func(s *state) error {
		sides, err := s.seated(c)
		if err != nil {
			return err
		}
		if err := s.checkForm(a); err != nil {
			return err
		}
		if a.Kind == Entropy && a.Entropy == s.Seats[sides[0]].Entropy {
			return nil // a repeat, after an answer was lost
		}
		if err := s.permit(sides, a.Kind); err != nil {
			return err
		}
		return h.act(ctx, s, sides, a)
	})
}

func (g *Game) checkForm(a Action) error {
	switch {
	case a.Version != nil && *a.Version != g.Version():
		return ErrStale
	case !slices.Contains(ActionKinds, a.Kind):
		return ErrUnknownAction
	case a.Version == nil && (a.Kind == Throw || a.Kind == Move || a.Kind == Undo):
		return ErrNeedVersion
	case a.Value != nil && (a.Kind != Throw || !g.RealDice):
		return ErrUnwantedValue
	case a.Kind == Entropy && (a.Entropy == "" || dice.CheckEntropy(a.Entropy) != nil):
		return ErrBadEntropy
	default:
		return refuseIf(g.Revision >= MaxChanges && a.Kind != Resign && a.Kind != Abandon, ErrTooLong)
	}
}

func (h *Host) act(ctx context.Context, s *state, sides []puluc.Side, a Action) error {
	me := sides[0]
	switch a.Kind {
	case Entropy:
		return s.addForEach(sides, fact{Type: factEntropy, Text: a.Entropy})
	case Throw:
		return s.actThrow(a.Value)
	case Move:
		return s.actMove(a.Move)
	case Resign:
		return s.actResign(sides, a.Side)
	case Abandon:
		return s.add(fact{Type: factAbandon, Result: puluc.WinFor(me)})
	case Assist:
		return s.actAssist(a.Aid)
	case Decline:
		return s.add(fact{Type: factDecline, Side: me})
	case Accept:
		if a.Offer != "" && a.Offer != s.Offer.Action {
			return ErrNoOffer
		}
		return h.carryOut(ctx, s, s.Offer)
	}
	switch {
	case !s.ByLink:
		return h.carryOut(ctx, s, Offer{a.Kind, s.undoer(sides)})
	case s.Offer.Action == a.Kind:
		return h.carryOut(ctx, s, s.Offer)
	default:
		return s.add(fact{Type: factOffer, Side: me, Text: string(a.Kind)})
	}
}

func (s *state) addForEach(sides []puluc.Side, f fact) error {
	for _, f.Side = range sides {
		if err := s.add(f); err != nil {
			return err
		}
	}
	return nil
}

func (s *state) actThrow(value *int) error {
	throw := s.nextThrow()
	switch {
	case throw == 0 && value == nil:
		return ErrNeedValue
	case throw == 0:
		throw = *value
	case value != nil && *value != throw:
		return ErrThrowKept
	}
	return s.add(fact{Type: factThrow, Throw: throw})
}

func (s *state) actMove(text string) error {
	m, err := s.Position.ParseMove(s.Throw, text)
	if err != nil {
		return err
	}
	return s.add(fact{Type: factMove, Text: m.String()})
}

func (s *state) actResign(sides []puluc.Side, asked *puluc.Side) error {
	side := sides[0]
	if asked != nil {
		side = *asked
	} else if len(sides) == 2 {
		side = s.Turn
	}
	if !slices.Contains(sides, side) {
		return ErrNoSeat
	}
	return s.add(fact{Type: factResign, Side: side})
}

func (s *state) actAssist(aid record.Aid) error {
	switch {
	case aid != record.Hints && aid != record.Tutor && aid != record.Bar:
		return ErrUnknownAid
	case slices.Contains(s.Aids, aid):
		return nil
	default:
		return s.add(fact{Type: factAssist, Text: string(aid)})
	}
}

// carryOut does what has been agreed, or needs no agreement.
func (h *Host) carryOut(ctx context.Context, s *state, offer Offer) error {
	switch offer.Action {
	case Undo:
		return s.add(fact{Type: factUndo, Side: offer.By})
	case Count:
		return s.add(fact{Type: factCount})
	default:
		return h.rematch(ctx, s)
	}
}

// rematch makes a game with the same players and new dice. Asked twice of one
// version, even across a crash, it makes one game.
func (h *Host) rematch(ctx context.Context, s *state) error {
	o := *s.origin
	o.Seats = s.Seats
	for i := range o.Seats {
		seat := &o.Seats[i]
		// Whoever checked these dice will want to see the next commitment first.
		seat.Awaited, seat.Entropy, seat.Holder.Request = seat.Entropy != "", "", ""
	}
	if err := h.checkRoomInClass(ctx, o.Class); err != nil {
		return err
	}
	next, err := h.create(ctx, Caller{}, o.renewed(s.RealDice), hash("rematch", s.ID, strconv.Itoa(s.Version())))
	if err != nil || next.ID == s.Rematch {
		return err
	}
	return s.add(fact{Type: factRematch, Text: next.ID})
}
