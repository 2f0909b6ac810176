package referee

import (
	"slices"

	"github.com/puluc-game/puluc"
)

// Refusal is the reason why a request cannot be met. Its text is a stable code.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// If returns the refusal if a condition holds, and otherwise nil.
func (r Refusal) If(condition bool) error {
	if condition {
		return r
	}
	return nil
}

// The referee's refusals. Where the rules have an error of their own, such as
// [puluc.ErrGameOver], it gives that.
const (
	ErrNoSeat         Refusal = "no_seat"
	ErrNotYourTurn    Refusal = "not_your_turn"
	ErrUnknownAction  Refusal = "unknown_action"
	ErrNotBegun       Refusal = "not_begun"
	ErrNotOver        Refusal = "not_over"
	ErrNeedValue      Refusal = "need_value"
	ErrLateUndo       Refusal = "late_undo"
	ErrNoOffer        Refusal = "no_offer"
	ErrOfferPending   Refusal = "offer_pending"
	ErrOfferDeclined  Refusal = "offer_declined"
	ErrNoRematch      Refusal = "no_rematch"
	ErrNotAbandoned   Refusal = "not_abandoned"
	ErrUnknownAid     Refusal = "unknown_aid"
	ErrAidByLink      Refusal = "aid_by_link"
	ErrNotByMessage   Refusal = "not_by_message"
	ErrLongName       Refusal = "long_name"
	ErrTooManyPlayers Refusal = "too_many_players"
)

// Permit says why the holder of some sides may not take an action now. It is behind
// both the list of what can be done and the doing of it.
func (s *State) Permit(sides []puluc.Side, action ActionKind) error {
	switch {
	case len(sides) == 0:
		return ErrNoSeat
	case s.ByMessage && (action == Undo || action == Count || action == Assist):
		return ErrNotByMessage
	case action == Accept:
		return ErrNoOffer.If(s.Offer == Offer{} || s.Offer.By == sides[0])
	case action == Decline:
		return ErrNoOffer.If(s.Offer == Offer{})
	case action == Rematch:
		return s.permitRematch(sides[0])
	case action == Correct && !s.RealDice:
		return puluc.ErrThrowKept
	case action == Correct && (!s.Over() || s.Ending == puluc.PlayedOut): // a wrong throw may have ended the game
		if !s.thrown {
			return puluc.ErrNothingThrown
		}
		return nil
	case s.Over() && (action != Undo || !s.UndoAfterEnd):
		return puluc.ErrGameOver
	case action == Assist && !s.ByLink && !s.coached:
		return ErrUnknownAid
	case action == Assist:
		return ErrAidByLink.If(s.ByLink)
	case !s.Begun:
		return ErrNotBegun
	}
	switch action {
	case Throw, Move:
		return s.permitPlay(sides, action)
	case Undo:
		return s.permitUndo(s.undoer(sides))
	case Count:
		return s.permitOffer(sides[0], Count)
	case Abandon:
		return ErrNotAbandoned.If(!s.AwaitsOpponent(sides))
	case Resign:
		return nil
	}
	return ErrUnknownAction
}

// AwaitsOpponent reports whether the holder of some sides waits for a person elsewhere.
func (s *State) AwaitsOpponent(sides []puluc.Side) bool {
	return s.ByLink && s.Begun && !s.Over() && len(sides) == 1 && sides[0] != s.Turn
}

func (s *State) permitPlay(sides []puluc.Side, action ActionKind) error {
	typing := action == Throw && s.Next() == TypedThrow // for either side
	switch {
	case (!slices.Contains(sides, s.Turn) || s.computers) && !typing:
		return ErrNotYourTurn
	case action == Throw && s.Phase == puluc.Moving:
		return puluc.ErrMustMove
	case action == Move && s.Phase != puluc.Moving:
		return puluc.ErrMustThrow
	}
	return nil
}

// undoer returns the side whose move an undo would take back.
func (s *State) undoer(sides []puluc.Side) puluc.Side {
	if len(sides) == 2 && s.LastMove != nil {
		return s.LastMove.Move.Side()
	}
	return sides[0]
}

// Undoes returns how many moves and passes an undo by the holder of some sides would take back.
func (s *State) Undoes(sides []puluc.Side) int { return s.undoes[s.undoer(sides)] }

func (s *State) permitUndo(side puluc.Side) error {
	if s.undoes[side] == 0 {
		return puluc.ErrNothingToUndo
	}
	if s.ByLink {
		// Any later, and the player would choose again knowing the next throw.
		if last := s.Events[len(s.Events)-1]; !last.Chosen || last.Side != side {
			return ErrLateUndo
		}
	}
	return s.permitOffer(side, Undo)
}

func (s *State) permitRematch(me puluc.Side) error {
	switch goesOn := s.ScoreBefore.After(s.Outcome).GoesOn(); {
	case !s.Begun:
		return ErrNotBegun
	case !s.Over() && (s.ByLink || s.ByMessage || goesOn): // or a game that was going badly could be dropped
		return ErrNotOver
	case !s.ByLink:
		return nil
	case s.Rematch != "" || s.Left[me.Other()]:
		return ErrNoRematch
	case goesOn && s.Offer == Offer{}: // to decline a match's next game means "not now"
		return nil
	}
	return s.permitOffer(me, Rematch)
}

// permitOffer allows a new offer, or one that the opponent has made too.
func (s *State) permitOffer(me puluc.Side, action ActionKind) error {
	if s.Declined == (Offer{action, me}) {
		return ErrOfferDeclined
	}
	return ErrOfferPending.If(s.Offer != Offer{} && s.Offer != Offer{action, me.Other()})
}
