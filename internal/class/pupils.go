package class

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
)

// Arrival is one pupil, or two on one device, who ask to come in.
type Arrival struct {
	Names  []string `json:"names"`
	Colour string   `json:"colour"`
	// Returning says that a pupil of the same name who is away is this one.
	Returning bool `json:"returning"`
}

func (a Arrival) read() (names []string, colour string, _ error) {
	if len(a.Names) > 2 {
		return nil, "", referee.ErrTooManyPlayers
	}
	for _, typed := range a.Names {
		name, err := readName(typed)
		if err != nil {
			return nil, "", err
		}
		names = append(names, name)
	}
	seat, err := host.Guest{Colour: a.Colour}.Seat()
	twice := len(names) == 2 && strings.EqualFold(names[0], names[1])
	return names, seat.Colour, cmp.Or(err, ErrBlankName.If(len(names) == 0), ErrNameTaken.If(twice))
}

// Enrol lets pupils into the latest meeting, and returns the token that stands for them. A
// caller who is in it already stays as they are, and gets no token.
func (cs *Classes) Enrol(ctx context.Context, k Class, c host.Caller, a Arrival) (token string, _ error) {
	names, colour, err := a.read()
	if err != nil {
		return "", err
	}
	var returned []*Pupil
	v, err := cs.update(ctx, k, Latest, func(v *View) error {
		if token, returned = "", nil; v.enrolled(c) != nil && !v.HasEnded() {
			return nil
		}
		if err := cmp.Or(ErrEnded.If(v.HasEnded()), v.checkDoor(len(names))); err != nil {
			return err
		}
		if removed := v.pupilOf(c); removed != nil {
			removed.Holder = host.Holder{}
		}
		var holder host.Holder
		holder, token = c.NewHolder()
		pupils := make([]*Pupil, len(names))
		for i, name := range names {
			if pupils[i] = v.named(name); pupils[i] == nil {
				pupils[i] = v.admit(name)
			} else if err := cmp.Or(ErrNameTaken.If(v.here[pupils[i]]), ErrNameAway.If(!a.Returning)); err != nil {
				return err
			} else {
				returned = append(returned, pupils[i])
			}
		}
		v.share(pupils)
		for _, p := range pupils {
			p.Holder = holder
			if v.Current(p) == nil {
				p.Asked = v.now
			}
			cs.attend(v, p, true)
		}
		pupils[0].Colour = colour
		return nil
	})
	for _, p := range returned {
		if err == nil {
			err = cs.inGames(v, p, func(g *Pairing, side puluc.Side) (*host.Game, error) {
				if g.Settled {
					return nil, nil
				}
				return cs.host.Reseat(ctx, g.Game, side, p.Holder)
			})
		}
	}
	return token, err
}

// admit adds a pupil who has just come.
func (v *View) admit(name string) *Pupil {
	if len(v.Pupils) == 0 {
		v.Began = v.now
	}
	v.noteActivity(v.now)
	return v.add(name)
}

// share puts one pupil on a device alone, or two together. A game that was arranged for
// other devices is stopped.
func (v *View) share(pupils []*Pupil) {
	for i, p := range pupils {
		sharer := 0
		if len(pupils) == 2 {
			sharer = pupils[1-i].Number
		}
		if p.Sharer == sharer {
			continue
		}
		if former := v.Pupil(p.Sharer); former != nil && former.Sharer == p.Number {
			former.Sharer, former.Asked = 0, v.now
		}
		if g := v.last(p, func(g *Pairing) bool { return !g.Settled }); g != nil {
			g.Stop = true
		}
		p.Sharer, p.Asked = sharer, v.now
	}
}

// inGames makes a change to a pupil's seat in each of their games that is still there.
func (cs *Classes) inGames(v *View, p *Pupil, change func(*Pairing, puluc.Side) (*host.Game, error)) error {
	for _, g := range v.Pairings {
		if side := slices.Index(g.Pupils[:], p.Number); side >= 0 {
			if _, err := change(g, puluc.Side(side)); err != nil && !host.IsGone(err) {
				return err
			}
		}
	}
	return nil
}

// enrolled returns the pupil that a caller is, or nil.
func (m *Meeting) enrolled(c host.Caller) *Pupil {
	if p := m.pupilOf(c); p != nil && !p.Removed {
		return p
	}
	return nil
}

// State is what a pupil is doing, or is to do.
type State string

// The states.
const (
	Outside  State = "outside"
	Removed  State = "removed"
	Waiting  State = "waiting" // for a partner, perhaps in a game against the computer
	Playing  State = "playing"
	Resting  State = "resting" // until they ask for a partner
	Ready    State = "ready"   // for the teacher to start a round
	Throwing State = "lab"
	Finished State = "finished"
)

// State returns what a pupil is doing.
func (v *View) State(p *Pupil) State {
	switch {
	case p == nil:
		return Outside
	case p.Removed:
		return Removed
	case v.HasEnded():
		return Finished
	case v.Mode == Lab:
		return Throwing
	case v.last(p, func(g *Pairing) bool { return !g.Over && g.occupies() }) != nil:
		return Playing
	case v.wantsPartner(p):
		return Waiting
	case v.Mode == Rounds:
		return Ready
	}
	return Resting
}

// Situation is how things stand for one device in a meeting.
type Situation struct {
	State  State
	Pupils []*Pupil // on their device
	Game   string   // their unfinished one
	// Again is their last partner, if that is the only other who waits.
	Again *Pupil
}

// Situation returns how things stand for a caller.
func (v *View) Situation(c host.Caller) Situation {
	p := v.pupilOf(c)
	own := Situation{State: v.State(p)}
	if p == nil || p.Removed {
		return own
	}
	own.Pupils = v.withSharer(p)
	if g := v.Current(p); g != nil {
		own.Game = g.Game
	}
	if last := v.lastPartner(p); own.State == Waiting && v.keptApart(p, last) && v.here[last] && v.wantsPartner(last) {
		own.Again = last
	}
	return own
}

// Attend returns the latest meeting, and counts the caller as here for a moment.
func (cs *Classes) Attend(ctx context.Context, k Class, c host.Caller) (*View, error) {
	v, err := cs.Look(ctx, k, Latest)
	if err != nil {
		return nil, err
	}
	if pupil := v.enrolled(c); pupil != nil {
		for _, p := range v.withSharer(pupil) {
			cs.attend(v, p, true)
		}
	}
	return v, nil
}

// Wish is what a pupil asks for.
type Wish struct {
	Action string `json:"action"`
	Throws Throws `json:"throws"`
}

// Grant does what a pupil asks.
func (cs *Classes) Grant(ctx context.Context, k Class, c host.Caller, w Wish) error {
	_, err := cs.update(ctx, k, Latest, func(v *View) error {
		own := v.Situation(c)
		if len(own.Pupils) == 0 {
			return c.Lacks(ErrNotPupil)
		} else if v.HasEnded() {
			return ErrEnded
		}
		for _, p := range own.Pupils {
			cs.attend(v, p, true)
		}
		return v.grant(own, w)
	})
	return err
}

func (v *View) grant(own Situation, w Wish) error {
	first := own.Pupils[0]
	switch w.Action {
	case "partner", "again":
		for _, p := range own.Pupils {
			if own.State == Resting {
				p.Asked = v.now
			}
			p.Again = w.Action == "again"
		}
	case "computer":
		if own.Game != "" {
			return nil
		}
		idle := (own.State == Waiting || own.State == Ready) && len(own.Pupils) == 1 && !v.held()
		if err := cmp.Or(ErrNotNow.If(!idle), ErrFull.If(len(v.Pairings) >= MaxGames)); err != nil {
			return err
		}
		practice := newPairing(first.Number, 0)
		practice.Practice = true
		v.begin(practice)
	case "leave":
		for _, p := range own.Pupils {
			v.leave(p)
		}
		return ErrNotNow.If(own.State == Playing)
	case "throws":
		first.Throws = w.Throws
		return w.Throws.check()
	default:
		return ErrBadAction
	}
	return nil
}

// leave frees a pupil's device for somebody else. A pupil with nothing to show leaves no trace.
func (v *View) leave(p *Pupil) {
	if g := v.Current(p); g != nil {
		g.Stop = true
	}
	if p.Holder, p.Asked, p.Sharer = (host.Holder{}), (time.Time{}), 0; v.last(p, (*Pairing).Counts) == nil && p.Throws == (Throws{}) {
		*p = Pupil{Number: p.Number, Removed: true}
	}
}
