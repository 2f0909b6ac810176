package host

import (
	"errors"
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// includes reports whether a game has all the play of another, and any ending of it.
func includes(whole, part *record.Record) bool {
	w, p := kind.GameOf(whole), kind.GameOf(part)
	sameEnd := w.Entries() == p.Entries() && w.Result() == p.Result() && w.Ending() == p.Ending()
	return w.Includes(p) && (p.Phase() != puluc.Over || sameEnd)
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
	setup, err := referee.ReadSetup(rec)
	if errors.Is(err, referee.ErrBadMatchTags) {
		return nil, ErrBadMatchTags
	} else if err != nil {
		return nil, ErrUnknownSeat
	}
	game := kind.GameOf(rec)
	if len(game.Throws()) > MaxLoadedThrows {
		return nil, ErrTooLongToLoad
	}
	noPerson := setup.Seats[puluc.South].Bot() != "" && setup.Seats[puluc.North].Bot() != ""
	for _, side := range referee.Sides {
		seat := &setup.Seats[side]
		if seat.Player == referee.Program || noPerson { // somebody must hold it
			*seat = referee.Seat{Player: referee.Human, Name: rec.Name(side), Colour: seat.Colour}
		}
		seat.Name = referee.ShortName(seat.Name)
	}
	o, err := Setup{Setup: setup.Settled()}.origin()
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
	o.Unchecked = setup.RealDice || game.Phase() != puluc.Over || rec.VerifyDice() != nil
	if !o.Unchecked {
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
		if aid == record.Undo || slices.Contains(referee.Aids, aid) {
			add(referee.Fact{Type: referee.FactAssist, Text: string(aid)})
		}
	}
	game := kind.GameOf(rec)
	perMove := game.ThrowsPerMove()
	opening := len(game.OpeningThrows())
	for k, throw := range game.Throws()[:game.ThrowCount()] {
		add(referee.Fact{Type: referee.FactThrow, Throw: throw})
		thrown := k + 1 - opening
		if ply := (thrown - 1) / perMove; thrown > 0 && ply < game.PlyCount() && (thrown%perMove == 0 || k+1 == game.ThrowCount()) {
			m := game.Ply(ply).Move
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
