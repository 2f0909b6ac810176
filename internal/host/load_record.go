package host

import (
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/match"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view/palette"
	"github.com/puluc-game/puluc/record"
)

// includes reports whether a game has all the play of another, and any ending of it.
func includes(whole, part *record.Record) bool {
	var samePlay, sameLength bool
	switch w, p := whole.Team, part.Team; {
	case w != nil && p != nil:
		// A record has a turn's throws in the order played, so only the plies can be compared.
		samePlay = w.Rules() == p.Rules() && begins(w.OpeningThrows(), p.OpeningThrows()) && begins(w.Plies(), p.Plies())
		sameLength = len(w.Plies()) == len(p.Plies())
	case w == nil && p == nil:
		w, p := whole.Game, part.Game
		samePlay = w.Rules() == p.Rules() && begins(w.Throws()[:w.ThrowCount()], p.Throws()[:p.ThrowCount()]) && begins(w.Plies(), p.Plies())
		sameLength = len(w.Plies()) == len(p.Plies())
	}
	w, p := referee.GameOf(whole, nil), referee.GameOf(part, nil)
	return samePlay && (p.Phase() != puluc.Over || sameLength && w.Result() == p.Result() && w.Ending() == p.Ending())
}

func begins[T comparable](whole, part []T) bool {
	return len(whole) >= len(part) && slices.Equal(whole[:len(part)], part)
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
	game := referee.GameOf(rec, nil)
	if len(game.Throws()) > MaxLoadedThrows {
		return nil, ErrTooLongToLoad
	}
	setup := Setup{RealDice: rec.RealDice()}
	if rec.Team != nil {
		setup.Team = new(rec.Team.Rules())
	} else {
		setup.Rules = rec.Game.Rules()
	}
	if setup.Match, err = match.Read(rec); err != nil {
		return nil, ErrBadMatchTags
	}
	if len(game.OpeningThrows()) == 0 && game.Phase() != puluc.Opening {
		if setup.Position = game.Position().String(); game.PlyCount() > 0 {
			setup.Position = game.Ply(0).Before.String()
		}
	}
	for side, colour := range palette.Pair(seats[0].Colour, seats[1].Colour) {
		seat := seats[side]
		if seat.Player == referee.Program || seats[0].Player != referee.Human && seats[1].Player != referee.Human {
			seat.Player, seat.Name = referee.Human, rec.Name(puluc.Side(side)) // somebody must hold it
			seat.Places = referee.Places{}
		}
		if rec.Team != nil {
			setup.Places[side] = seat.Places[:setup.Team.Players()]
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
	if o.Unchecked = setup.RealDice || game.Phase() != puluc.Over || rec.VerifyDice() != nil; !o.Unchecked {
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
	game, perMove := referee.GameOf(rec, nil), 1
	if rec.Team != nil {
		perMove = 2
	}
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
