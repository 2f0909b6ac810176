package class

import (
	"cmp"
	"context"
	"slices"

	"github.com/puluc-game/puluc/internal/host"
)

// Join is for a program that knows only games, and so is given one at once: opposite a pupil
// who waits, or else with a seat open. One that has an unfinished game gets that, and a token
// only by repeating its key. After a meeting has ended, this begins the next.
func (cs *Classes) Join(ctx context.Context, k Class, c host.Caller, guest host.Guest) (host.Seated, error) {
	asked, err := guest.Seat()
	if err == nil && guest.Name != "" {
		_, err = readName(guest.Name)
	}
	if err := cmp.Or(host.ErrUnwantedEntropy.If(guest.Entropy != ""), err); err != nil {
		return host.Seated{}, err
	}
	c = c.Within(k.ID)
	// Saying that it wants a game comes first, so that its last one can no longer lead to a rematch.
	var number, meeting int
	_, err = cs.update(ctx, k, Latest, func(v *View) error {
		p, err := v.program(c, asked.Name)
		if err == nil {
			number, meeting = p.Number, v.Number
			if v.Current(p) == nil {
				p.Asked = v.now
			}
		}
		return err
	})
	for tries := 0; err == nil && tries < maxTries; tries++ {
		var token string
		var v *View
		v, err = cs.update(ctx, k, meeting, func(v *View) (err error) {
			token, err = v.seatProgram(v.Pupil(number), c, asked)
			return err
		})
		if err != nil {
			break
		}
		// It has no game if the open seat that it was given was taken by that game's own link.
		if p := v.Current(v.Pupil(number)); p != nil && token != "" {
			return v.Games[p.Game].Seated(c, token), nil
		} else if p != nil {
			seated, _ := v.Games[p.Game].SeatOf(c)
			return seated, nil
		}
	}
	return host.Seated{}, cmp.Or(err, error(ErrNotNow))
}

// program returns the pupil that a caller is, adding them if they are new.
func (v *View) program(c host.Caller, name string) (*Pupil, error) {
	if v.HasEnded() && !v.DoorClosed {
		v.beginNext()
	}
	if p := v.enrolled(c); p != nil && !v.HasEnded() {
		return p, nil
	}
	if err := cmp.Or(v.checkDoor(1), ErrFull.If(len(v.Pairings) >= MaxGames && len(v.waiting()) == 0)); err != nil {
		return nil, err
	}
	// A program with neither a token nor a device is known by its name.
	p := v.named(name)
	if p == nil || !p.Program || p.Holder.Device != "" || c.Device() != "" || v.Current(p) != nil || !p.Asked.IsZero() {
		p = v.admit(name)
	}
	p.Holder, _ = c.NewHolder()
	p.Program = true
	return p, nil
}

// seatProgram gives a program a game unless it has one, and returns the token for its seat.
func (v *View) seatProgram(p *Pupil, c host.Caller, asked host.Seat) (token string, _ error) {
	if v.Current(p) != nil {
		return "", nil
	}
	if err := cmp.Or(ErrEnded.If(v.HasEnded()), ErrNotPupil.If(p.Removed)); err != nil {
		return "", err
	}
	v.share([]*Pupil{p})
	p.Program, p.Colour, p.Unchecked = true, asked.Colour, !asked.Awaited
	others := slices.DeleteFunc(v.waiting(), func(other *Pupil) bool { return other.Sharer != 0 })
	// Only one game can have a seat open, so a program that waits is served before others.
	if i := slices.IndexFunc(others, func(other *Pupil) bool { return other.Program }); i >= 0 {
		v.pair(others[i], p)
	} else if len(others) > 0 {
		v.pair(freshest(p, others, v.timesMet()), p)
	} else if len(v.Pairings) < MaxGames {
		for _, g := range v.Pairings {
			g.Stop = g.Stop || v.isOpen(g) // its program has gone
		}
		v.begin(newPairing(p.Number, 0))
	}
	g := v.Current(p)
	if g == nil {
		return "", ErrFull
	}
	p.Holder, token = c.SeatHolder(g.Salt)
	return token, nil
}
