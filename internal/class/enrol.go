package class

import (
	"cmp"
	"context"
	"time"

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

func (a Arrival) cleaned() (Arrival, error) {
	if len(a.Names) > 2 {
		return a, referee.ErrTooManyPlayers
	}
	var names []string
	for _, typed := range a.Names {
		name, err := referee.ReadName(typed)
		if err != nil {
			return a, err
		}
		names = append(names, name)
	}
	seat, err := host.Guest{Colour: a.Colour}.Seat()
	twice := len(names) == 2 && referee.SameName(names[0], names[1])
	err = cmp.Or(err, referee.ErrBlankName.If(len(names) == 0), ErrNameTaken.If(twice))
	return Arrival{names, seat.Colour, a.Returning}, err
}

// Enrol lets pupils into the latest meeting, and returns the token that stands for them. One who
// returns waits for the teacher. A caller who is in already stays as they are, and gets no token.
func (cs *Classes) Enrol(ctx context.Context, k Class, c host.Caller, a Arrival) (token string, err error) {
	if a, err = a.cleaned(); err != nil {
		return "", err
	}
	_, err = cs.update(ctx, k, Latest, func(v *View) error {
		token = ""
		if v.enrolled(c) != nil && !v.HasEnded() {
			return nil
		}
		if err := cmp.Or(ErrEnded.If(v.HasEnded()), ErrDoorClosed.If(v.DoorClosed)); err != nil {
			return err
		}
		if len(v.Pupils) == 0 { // a meeting also begins when the last has lapsed
			if err := cs.checkKept(ctx, k, 0); err != nil {
				return err
			}
		}
		known := v.known(a.Names)
		for _, number := range known {
			if err := cmp.Or(ErrNameTaken.If(v.Here(v.Pupil(number))), ErrNameAway.If(!a.Returning)); err != nil {
				return err
			}
		}
		if err := v.checkRoom(len(a.Names)-len(known), c.Device()); err != nil {
			return err
		}
		if removed := v.pupilOf(c); removed != nil {
			removed.Holder = host.Holder{}
		}
		v.dropReturnOf(c)
		var holder host.Holder
		holder, token = c.NewHolder()
		if len(known) > 0 {
			v.askToReturn(&Return{Arrival: a, Pupils: known, Holder: holder})
		} else {
			v.letIn(a, holder)
		}
		return nil
	})
	return token, err
}

// known returns the numbers of the pupils who have some names.
func (m *Meeting) known(names []string) (numbers []int) {
	for _, name := range names {
		if p := m.named(name); p != nil {
			numbers = append(numbers, p.Number)
		}
	}
	return numbers
}

// letIn gives a holder the pupils of an arrival, adding any who are new.
func (v *View) letIn(a Arrival, holder host.Holder) {
	v.noteActivity(v.now)
	pupils := make([]*Pupil, len(a.Names))
	for i, name := range a.Names {
		pupils[i] = v.named(name)
		if pupils[i] == nil {
			pupils[i] = v.add(name)
			pupils[i].Device = holder.Device
		}
	}
	v.share(pupils)
	pupils[0].Colour = a.Colour
	for _, p := range pupils {
		p.Holder = holder
		if p.current() == nil {
			p.Asked = v.now
		}
		for _, g := range p.pairings {
			g.ToReseat[g.sideOf(p)] = !g.Settled
		}
	}
	v.arrived = append(v.arrived, pupils...)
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
			former.Sharer = 0
			former.Asked = v.now
		}
		if g := p.last(func(g *Pairing) bool { return !g.Settled }); g != nil {
			g.Stop = true
		}
		p.Sharer = sharer
		p.Asked = v.now
	}
}

// leave frees a pupil's device for somebody else. A pupil with nothing to show leaves no trace.
func (m *Meeting) leave(p *Pupil) {
	if g := p.current(); g != nil {
		g.Stop = true
	}
	p.Holder = host.Holder{}
	p.Asked = time.Time{}
	p.Sharer = 0
	if p.last((*Pairing).HasResult) == nil && p.Throws == (Throws{}) {
		m.remove(p)
	}
}

// remove takes a pupil off the roll. Their holder stays, so that their page can say what happened.
func (m *Meeting) remove(p *Pupil) {
	m.rename(p, "")
	*p = Pupil{Number: p.Number, Removed: true, Holder: p.Holder, Device: p.Device, pairings: p.pairings}
}

// rename leaves a pupil's old name nowhere in the meeting, and has it taken out of their games.
func (m *Meeting) rename(p *Pupil, name string) {
	p.Name = name
	m.refuseReturnsAs(p)
	for _, g := range p.pairings {
		g.ToRename = true
	}
}
