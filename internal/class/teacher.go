package class

import (
	"cmp"
	"context"
	"slices"

	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
)

// Order is what a teacher tells a meeting. Each is safe to repeat.
type Order struct {
	Action string `json:"action"`
	Mode   Mode   `json:"mode"`
	Round  int    `json:"round"` // to start
	Pupil  int    `json:"pupil"`
	Name   string `json:"name"`
	Game   string `json:"game"`
	Return int    `json:"return"`
}

// Makes returns the most meetings and games that an order can add to a meeting's class.
func (o Order) Makes(m *Meeting) int {
	switch {
	case o.Action == "round" || o.Action == "mode" && o.Mode == Free:
		return len(m.Roll()) / 2
	case o.Action == "begin":
		return 1
	}
	return 0
}

// Direct carries out a teacher's order in one meeting.
func (cs *Classes) Direct(ctx context.Context, k Class, number int, o Order) error {
	if o.Action == "begin" {
		number = Latest
		if err := cs.checkKept(ctx, k, 1); err != nil {
			return err
		}
	}
	_, err := cs.update(ctx, k, number, func(v *View) error { return v.direct(o) })
	if err == nil && (o.Action == "rename" || o.Action == "remove") {
		cs.store.Scrub()
	}
	return err
}

// direct takes the orders that a meeting which has ended can still be given.
func (v *View) direct(o Order) error {
	switch o.Action {
	case "rename":
		return v.orderRename(v.Pupil(o.Pupil), o.Name)
	case "remove":
		return v.orderRemove(v.Pupil(o.Pupil))
	case "strike", "restore":
		return v.strike(o, o.Action == "strike")
	case "end":
		v.end()
		return nil
	case "begin":
		if v.HasEnded() {
			v.beginNext()
		}
		return nil
	}
	if v.HasEnded() {
		return ErrEnded
	}
	return v.directPlay(o)
}

func (v *View) directPlay(o Order) error {
	switch o.Action {
	case "pause", "resume":
		v.Paused = o.Action == "pause"
	case "close", "open":
		v.DoorClosed = o.Action == "close"
	case "admit", "refuse":
		return v.answerReturn(o.Return, o.Action == "admit")
	case "mode":
		return v.setMode(o.Mode)
	case "round":
		return v.startRound(o.Round)
	case "end_round":
		v.stopGames()
	case "end_game":
		p := v.pairing(o.Game)
		if p == nil {
			return host.ErrNoGame
		}
		p.Stop = p.Stop || !p.Over
	default:
		return ErrBadAction
	}
	return nil
}

func (v *View) setMode(mode Mode) error {
	if mode == Free && v.Mode != Free {
		for _, p := range v.Roll() {
			if g := p.current(); g == nil || g.Practice {
				p.Asked = v.now
			}
		}
	}
	v.Mode = mode
	v.noteActivity(v.now)
	return mode.check()
}

// startRound counts what is left of the last round, after which everybody is due a game.
func (v *View) startRound(round int) error {
	if round != v.Round+1 {
		return ErrNotNow.If(round != v.Round || round == 0)
	}
	roll := v.Roll()
	able := slices.DeleteFunc(slices.Clone(roll), func(p *Pupil) bool { return !p.hasGamesLeft() })
	if len(able) < min(2, len(roll)) {
		return ErrNoGamesLeft
	}
	v.stopGames()
	v.Mode = Rounds
	v.Round = round
	v.Paused = false
	v.noteActivity(v.now)
	return nil
}

func (v *View) orderRename(p *Pupil, typed string) error {
	if p == nil || p.Removed {
		return ErrNoPupil
	}
	name, err := referee.ReadName(typed)
	other := v.named(name)
	v.rename(p, name)
	return cmp.Or(err, ErrNameTaken.If(other != nil && other != p))
}

func (v *View) orderRemove(p *Pupil) error {
	if p == nil {
		return ErrNoPupil
	}
	if sharer := v.Pupil(p.Sharer); sharer != nil {
		sharer.Sharer = 0
		sharer.Parted = true
		sharer.Asked = v.now
		p.Holder = host.Holder{} // the device is the sharer's now
	}
	v.remove(p)
	return nil
}

// strike takes a game's result or a pupil's throws out of the class's figures, or puts them back.
func (v *View) strike(o Order, out bool) error {
	if o.Game != "" {
		p := v.pairing(o.Game)
		if p == nil {
			return host.ErrNoGame
		}
		p.Struck = out
		return ErrNotNow.If(!p.HasResult())
	}
	p := v.Pupil(o.Pupil)
	if p == nil || p.Removed {
		return ErrNoPupil
	}
	p.Struck = out
	if p.LabWork() == Doubtful {
		p.Vouched = p.Throws
	}
	return nil
}
