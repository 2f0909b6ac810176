package host

import (
	"time"

	"github.com/puluc-game/puluc"
)

// ActionKind is something that a player does.
type ActionKind string

// The actions. In a game by link, Undo, Count and Rematch make an [Offer].
const (
	Entropy ActionKind = "entropy"
	Throw   ActionKind = "throw"
	Move    ActionKind = "move"
	Undo    ActionKind = "undo"
	Resign  ActionKind = "resign"
	Count   ActionKind = "count"
	Rematch ActionKind = "rematch"
	Accept  ActionKind = "accept"
	Decline ActionKind = "decline"
	Abandon ActionKind = "abandon"
	Assist  ActionKind = "assist"
)

// ActionKinds lists every action.
var ActionKinds = []ActionKind{Entropy, Throw, Move, Undo, Resign, Count, Rematch, Accept, Decline, Abandon, Assist}

// Can lists what a caller may do now. [Host.Act] goes by the same judgement.
func (g *Game) Can(c Caller) (kinds []ActionKind) {
	sides := g.Held(c)
	if len(sides) == 0 {
		return nil
	}
	for _, kind := range ActionKinds {
		if g.permit(sides, kind) == nil {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// CanJoin reports whether a caller may take a seat.
func (g *Game) CanJoin(c Caller) bool { return g.permitJoin(c) == nil }

func (g *Game) permitJoin(c Caller) error {
	if _, open := g.openSide(); !open || g.Over() {
		return ErrSeatsTaken
	}
	if len(g.Held(c)) > 0 || len(g.Held(Caller{device: c.device})) > 0 {
		return ErrAlreadySeated
	}
	return nil
}

// AbandonIn returns how long a caller must wait to end a game that the opponent
// has stopped playing, if they are waiting for the opponent at all.
func (g *Game) AbandonIn(c Caller) (time.Duration, bool) {
	return max(0, time.Until(g.abandonAt)), g.awaitsOpponent(g.Held(c))
}

func (g *Game) awaitsOpponent(sides []puluc.Side) bool {
	return g.ByLink && g.Begun && !g.Over() && len(sides) == 1 && sides[0] != g.Turn
}

// permit says why the holder of some sides may not take an action now.
func (g *Game) permit(sides []puluc.Side, kind ActionKind) error {
	me := sides[0]
	switch kind {
	case Entropy:
		return refuseIf(g.Begun || g.Over() || g.Seats[me].Entropy != "", ErrUnwantedEntropy)
	case Accept:
		return refuseIf(g.Offer == Offer{} || g.Offer.By == me, ErrNoOffer)
	case Decline:
		return refuseIf(g.Offer == Offer{}, ErrNoOffer)
	case Rematch:
		return g.permitRematch(me)
	}
	switch {
	case g.Over():
		// This covers undo: the secret is out, and with it every throw to come.
		return ErrGameOver
	case kind == Assist:
		return refuseIf(g.ByLink, ErrAidByLink)
	case !g.Begun:
		return ErrNotBegun
	}
	switch kind {
	case Throw, Move:
		return g.permitPlay(sides, kind)
	case Undo:
		return g.permitUndo(sides)
	case Count:
		return g.permitOffer(me, Count)
	case Abandon:
		return refuseIf(!g.awaitsOpponent(sides) || time.Now().Before(g.abandonAt), ErrNotAbandoned)
	}
	return nil
}

func refuseIf(condition bool, refusal Refusal) error {
	if condition {
		return refusal
	}
	return nil
}

func (g *Game) permitPlay(sides []puluc.Side, kind ActionKind) error {
	// With real dice the player throws for the bot too.
	mine := len(sides) == 2 || sides[0] == g.Turn || kind == Throw && g.NeedsValue()
	switch {
	case !mine:
		return ErrNotYourTurn
	case kind == Throw:
		return refuseIf(g.Phase == puluc.Moving, ErrMustMove)
	default:
		return refuseIf(g.Phase != puluc.Moving, ErrMustThrow)
	}
}

// undoer returns the side whose move an undo would take back.
func (g *Game) undoer(sides []puluc.Side) puluc.Side {
	if len(sides) == 2 && g.LastMove != nil {
		return g.LastMove.Move.Side()
	}
	return sides[0]
}

func (g *Game) permitUndo(sides []puluc.Side) error {
	side := g.undoer(sides)
	switch {
	case !g.canUndo[side]:
		return ErrNothingToUndo
	case g.ByLink && (!g.justMoved || g.LastMove.Move.Side() != side):
		// The player would choose again knowing the next throw.
		return ErrLateUndo
	default:
		return g.permitOffer(side, Undo)
	}
}

func (g *Game) permitRematch(me puluc.Side) error {
	switch {
	case !g.Begun:
		return ErrNotBegun
	case !g.ByLink:
		return nil
	case !g.Over():
		return ErrNotOver
	case g.Rematch != "" || g.Seats[me.Other()].deleted:
		return ErrNoRematch
	default:
		return g.permitOffer(me, Rematch)
	}
}

// permitOffer allows a new offer, or one that the opponent has made too.
func (g *Game) permitOffer(me puluc.Side, kind ActionKind) error {
	if g.Declined == (Offer{kind, me}) {
		return ErrOfferDeclined
	}
	return refuseIf(g.Offer != Offer{} && g.Offer != Offer{kind, me.Other()}, ErrOfferPending)
}
