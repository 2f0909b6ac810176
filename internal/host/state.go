package host

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/record"
)

// state is a game as its facts have left it. Only apply changes it, whether a fact
// is new or read back, so a game that is loaded is the game that was played.
type state struct {
	Game
	origin *origin
	play   *puluc.Game
	// now is the time of the change being made or read.
	now time.Time
	// pending holds the facts that have been applied but not yet stored.
	pending []fact
}

// replay applies a stored change.
func (s *state) replay(stored []byte) error {
	var c change
	err := json.Unmarshal(stored, &c)
	s.now = time.UnixMilli(c.At)
	for _, f := range c.Facts {
		if err == nil {
			err = s.apply(f)
		}
	}
	if s.Revision++; err != nil {
		// The cause is not wrapped, lest it be taken for the caller's mistake.
		return fmt.Errorf("game %s, change %d: %s", s.ID, s.Revision, err.Error())
	}
	return nil
}

// add applies a new fact. One that is refused changes nothing.
func (s *state) add(f fact) error {
	if err := s.apply(f); err != nil {
		return err
	}
	s.pending = append(s.pending, f)
	return nil
}

// takePending returns the next revision's change, to be stored.
func (s *state) takePending() ([]byte, error) {
	c := change{At: s.now.UnixMilli(), Facts: s.pending}
	s.pending = nil
	s.Revision++
	return json.Marshal(c)
}

func (s *state) snapshot() *Game {
	g := s.Game
	g.Events = slices.Clip(g.Events)
	return &g
}

func (s *state) apply(f fact) error {
	if (f.Type == factCreated) != (s.play == nil) {
		return fmt.Errorf("fact %q is out of place", f.Type)
	}
	version := s.Version()
	if err := s.enact(f); err != nil {
		return err
	}
	if s.play.Phase() == puluc.Over && !s.Over() {
		s.emit(Event{Kind: Ended})
	}
	if s.Version() > version {
		s.followPlay()
	}
	return nil
}

func (s *state) enact(f fact) error {
	seat := &s.Seats[f.Side]
	switch {
	case f.Type == factCreated && f.Origin != nil:
		return s.create(f.Origin)
	case f.Type == factJoined && f.Seat != nil:
		*seat = *f.Seat
		s.emit(Event{Kind: Joined, Side: f.Side})
		return nil
	case f.Type == factHolder && f.Holder != nil:
		seat.Holder = *f.Holder
		return nil
	}
	switch f.Type {
	case factEntropy:
		seat.Entropy = f.Text
	case factBegun:
		s.Begun = true
		s.emitStart()
	case factThrow:
		return s.throw(f.Throw)
	case factMove:
		return s.move(f.Text)
	case factUndo:
		return s.undo(f.Side)
	case factResign:
		return s.play.Resign(f.Side)
	case factCount:
		return s.play.Count()
	case factAbandon:
		return s.play.Abandon(f.Result)
	case factOffer:
		s.Offer, s.Declined = Offer{ActionKind(f.Text), f.Side}, Offer{}
	case factDecline:
		if s.Offer.By != f.Side {
			s.Declined = s.Offer
		}
		s.Offer = Offer{}
	case factRematch:
		s.Rematch, s.Offer, s.Declined = f.Text, Offer{}, Offer{}
	case factAssist:
		s.addAid(record.Aid(f.Text))
	case factDeleted:
		seat.deleted, s.Offer = true, Offer{}
	default:
		return fmt.Errorf("fact %q is unknown; a newer puluc may have written it", f.Type)
	}
	return nil
}

func (s *state) create(o *origin) error {
	s.play = puluc.NewGame(o.Rules)
	if o.Position != "" {
		start, err := puluc.ParsePosition(o.Rules, o.Position)
		if err != nil {
			return err
		}
		s.play = puluc.NewGameFrom(start)
	}
	s.origin, s.salt, s.asked, s.Created = o, o.Salt, o.Asked, s.now
	s.Class, s.ByLink, s.Seats, s.RealDice = o.Class, o.ByLink, o.Seats, o.Secret == ""
	if !s.RealDice {
		s.Commitment = o.Secret.Commitment()
	}
	s.emit(Event{Kind: Created})
	return nil
}

func (s *state) throw(value int) error {
	event := Event{Kind: Thrown, Side: s.play.Turn()}
	if s.play.Phase() == puluc.Opening {
		event.Kind = OpeningThrow
	}
	if err := s.play.Throw(value); err != nil {
		return err
	}
	s.emit(s.withLastThrow(event, value))
	if event.Kind == OpeningThrow {
		s.Opening = s.play.OpeningThrows()
		s.emitStart()
	}
	return nil
}

func (s *state) move(text string) error {
	before := s.play.Position()
	m, err := before.ParseMove(s.play.Pending(), text)
	if err != nil {
		return err
	}
	if err := s.play.Play(m); err != nil {
		return err
	}
	event := Event{Kind: Moved, Side: m.Side(), Position: before, Move: m, Throw: m.Throw()}
	if m.IsPass() {
		event.Kind = Passed
	}
	s.emit(event)
	return nil
}

func (s *state) undo(side puluc.Side) error {
	if err := s.play.Undo(side); err != nil {
		return err
	}
	s.addAid(record.Undo)
	s.emit(s.withLastThrow(Event{Kind: Undone, Side: side}, s.play.Pending()))
	return nil
}

func (s *state) addAid(aid record.Aid) {
	if !slices.Contains(s.Aids, aid) {
		s.Aids = append(slices.Clip(s.Aids), aid)
	}
}

// proof holds the secret, whether or not the game is over.
func (s *state) proof() dice.Proof {
	entropy := [2]string{s.Seats[puluc.South].Entropy, s.Seats[puluc.North].Entropy}
	return dice.Proof{Commitment: s.Commitment, Secret: s.origin.Secret, Entropy: entropy}
}

func (s *state) roll(k int) puluc.Roll { return s.proof().Roll(s.origin.Rules.Dice(), k) }

func (s *state) withLastThrow(e Event, value int) Event {
	e.Throw, e.Index = value, s.play.ThrowCount()-1
	if !s.RealDice {
		e.Faces = s.roll(e.Index).Faces()
	}
	return e
}

func (s *state) emitStart() {
	if s.play.Phase() != puluc.Opening {
		s.emit(Event{Kind: Started, Side: s.play.Turn()})
	}
}

func (s *state) emit(e Event) {
	if e.Kind != Moved && e.Kind != Passed {
		e.Position = s.play.Position()
	}
	e.Plies = len(s.play.Plies())
	s.Events = append(s.Events, e)
}

// followPlay brings the fields that describe play up to date after an event.
func (s *state) followPlay() {
	play, last, score := s.play, s.Events[len(s.Events)-1], s.Score
	s.Updated = s.now
	s.Phase, s.Turn, s.Position = play.Phase(), play.Turn(), play.Position()
	s.Result, s.Ending, s.kept = play.Result(), play.Ending(), play.Kept() != 0
	s.Throw, s.Faces = 0, nil
	if s.Phase == puluc.Moving {
		s.Throw, s.Faces = last.Throw, last.Faces
	}
	for _, side := range bothSides {
		s.Score[side], s.canUndo[side] = play.Score(side), play.CanUndo(side)
	}
	if last.Kind != Thrown {
		s.LastMove = lastMove(play)
	}
	s.justMoved = last.Kind == Moved
	if s.Over() {
		s.Secret, s.Final = s.origin.Secret, play
	}
	// An offer to count is an offer of the score as it stood.
	if s.Offer.Action != Count || s.Score != score || s.Over() {
		s.Offer = Offer{}
	}
	s.Declined = Offer{}
}

func lastMove(play *puluc.Game) *puluc.Ply {
	for _, ply := range slices.Backward(play.Plies()) {
		if !ply.Move.IsPass() {
			return &ply
		}
	}
	return nil
}

// advance does all that needs nobody's choice: beginning, the opening throws and
// a forced pass.
func (s *state) advance() error {
	for {
		var next fact
		switch {
		case s.Over() || !s.Begun && !s.ready():
			return nil
		case !s.Begun:
			next = fact{Type: factBegun}
		case s.Phase == puluc.Opening && !s.RealDice:
			next = fact{Type: factThrow, Throw: s.nextThrow()}
		case s.Phase == puluc.Moving && s.play.Moves()[0].IsPass():
			next = fact{Type: factMove, Text: s.play.Moves()[0].String()}
		default:
			return nil
		}
		if err := s.add(next); err != nil {
			return err
		}
	}
}

// nextThrow returns the throw to come, or 0 if real dice have yet to give it.
func (s *state) nextThrow() int {
	if s.RealDice {
		return s.play.Kept()
	}
	return s.roll(s.play.ThrowCount()).Value()
}
