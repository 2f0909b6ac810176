package class

import (
	"cmp"
	"context"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
)

// Order is what a teacher tells a meeting. Each is safe to repeat.
type Order struct {
	Action string `json:"action"`
	Mode   Mode   `json:"mode"`
	Round  int    `json:"round"` // to start
	Pupil  int    `json:"pupil"`
	Name   string `json:"name"`
	Game   string `json:"game"`
}

// EndMeeting counts every unfinished game, and pairs nobody again.
var EndMeeting = Order{Action: "end"}

// Direct carries out a teacher's order in one meeting.
func (cs *Classes) Direct(ctx context.Context, k Class, number int, o Order) error {
	if o.Action == "begin" {
		number = Latest
	}
	v, err := cs.update(ctx, k, number, func(v *View) error { return v.direct(o) })
	if err != nil || o.Action != "rename" && o.Action != "remove" {
		return err
	}
	p := v.Pupil(o.Pupil)
	return cs.inGames(v, p, func(g *Pairing, side puluc.Side) (*host.Game, error) {
		return cs.host.Rename(ctx, g.Game, side, p.Name)
	})
}

func (v *View) direct(o Order) error {
	switch o.Action {
	case "rename", "remove":
		return v.editRoll(o)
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
	switch o.Action {
	case "pause", "resume":
		v.Paused = o.Action == "pause"
	case "close", "open":
		v.DoorClosed = o.Action == "close"
	case "mode":
		return v.setMode(o.Mode)
	case "round":
		return v.startRound(o.Round)
	case "end_round":
		v.stopGames()
	case "end_game":
		i := slices.IndexFunc(v.Pairings, func(p *Pairing) bool { return p.Game == o.Game })
		if i < 0 {
			return host.ErrNoGame
		}
		v.Pairings[i].Stop = v.Pairings[i].Stop || !v.Pairings[i].Over
	default:
		return ErrBadAction
	}
	return nil
}

func (v *View) setMode(mode Mode) error {
	if mode == Free && v.Mode != Free {
		for _, p := range v.Roll() {
			if g := v.Current(p); g == nil || g.Practice {
				p.Asked = v.now
			}
		}
	}
	v.Mode = mode
	v.noteActivity(v.now)
	return ErrBadAction.If(!slices.Contains([]Mode{Free, Rounds, Lab}, mode))
}

// startRound counts what is left of the last round, after which everybody is due a game.
func (v *View) startRound(round int) error {
	if round == v.Round+1 {
		v.stopGames()
		v.Mode, v.Round, v.Paused = Rounds, round, false
		v.noteActivity(v.now)
	}
	return ErrNotNow.If(round != v.Round || round == 0)
}

func (v *View) editRoll(o Order) error {
	p := v.Pupil(o.Pupil)
	switch {
	case p == nil || p.Removed && o.Action == "rename":
		return ErrNoPupil
	case o.Action == "rename":
		name, err := readName(o.Name)
		other := v.named(name)
		p.Name = name
		return cmp.Or(err, ErrNameTaken.If(other != nil && other != p))
	}
	// The holder stays so that their page can say what happened, unless it is a sharer's too.
	removed := Pupil{Number: p.Number, Removed: true, Holder: p.Holder}
	if sharer := v.Pupil(p.Sharer); sharer != nil {
		sharer.Sharer, sharer.Asked, removed.Holder = 0, v.now, host.Holder{}
	}
	*p = removed
	return nil
}
