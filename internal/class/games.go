package class

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/figures/skill"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
)

const (
	// A game is called off when a pupil who has yet to move has been away for noShow, which
	// outlasts a reload, or when it has not begun after neverBegun.
	noShow     = 10 * time.Second
	neverBegun = 30 * time.Second

	practiceBot = "easy"
)

// followGames does to each game what the meeting has decided, and notes what has happened in it.
func (cs *Classes) followGames(ctx context.Context, v *View) error {
	cs.takeAttendance(v)
	for i := 0; i < len(v.Pairings); i++ { // a rematch adds one
		p := v.Pairings[i]
		var err error
		if !p.Settled {
			err = cs.follow(ctx, v, p)
		}
		if err == nil && p.Counts() && p.Skill == nil {
			err = cs.measureSkill(ctx, p)
		}
		if host.IsGone(err) {
			v.finish(p)
			if p.Settled = true; p.Counts() && p.Skill == nil {
				p.Skill = new([2]skill.Sample)
			}
		} else if err != nil {
			return err
		}
		if p.Settled {
			delete(v.Games, p.Game)
		}
	}
	return nil
}

// takeAttendance finds who has a page of the class open.
func (cs *Classes) takeAttendance(v *View) {
	v.here, v.seen = map[*Pupil]bool{}, map[*Pupil]time.Time{}
	if v.HasEnded() {
		return
	}
	for _, p := range v.Roll() {
		here, seen := cs.attend(v, p, false)
		v.here[p], v.seen[p] = here && p.Holder != host.Holder{}, seen
	}
}

func (cs *Classes) follow(ctx context.Context, v *View, p *Pairing) error {
	g, err := cs.gameOf(ctx, v, p)
	switch {
	case err != nil:
	case g.Damaged:
		err = host.ErrDamaged
	case g.Over():
	case g.Status() == host.Vacant: // stored when a pupil could wait in a game
		g, err = cs.host.CallOff(ctx, g.ID)
	case p.Stop && p.Practice || v.noShow(p, g):
		g, err = cs.host.CallOff(ctx, g.ID)
	case p.Stop || v.anyOf(p, func(pupil *Pupil) bool { return pupil.Removed }):
		g, err = cs.host.Stop(ctx, g.ID)
	}
	if err != nil {
		return err
	}
	if g.Over() && !p.Over {
		if g.Played() && p.betweenPupils() {
			p.Result, p.Score = g.Result, g.Score
			v.noteActivity(g.Updated)
		}
		v.finish(p)
	}
	if !g.NoRematch && g.Rematch == "" && !v.allowsRematch(p) {
		if g, err = cs.host.ForbidRematch(ctx, g.ID); err != nil {
			return err
		}
	}
	if g.Rematch != "" {
		v.adopt(p, g.Rematch)
	}
	if p.Settled = p.Over && (g.NoRematch || g.Rematch != ""); !p.Settled && g.Paused != v.held() {
		g, err = cs.host.Pause(ctx, g.ID, v.held())
	}
	if err == nil {
		v.Games[p.Game] = g
	}
	return err
}

// gameOf returns a pairing's game, which it makes if that has yet to be done.
func (cs *Classes) gameOf(ctx context.Context, v *View, p *Pairing) (*host.Game, error) {
	g, err := cs.host.Glance(ctx, p.Game)
	if p.ToMake && errors.Is(err, host.ErrNoGame) && (p.Practice || p.betweenPupils()) {
		g, err = cs.host.Arrange(ctx, v.arrangement(p))
	}
	if err == nil {
		p.ToMake = false
	}
	return g, err
}

func (v *View) arrangement(p *Pairing) host.Arrangement {
	south := v.Pupil(p.Pupils[puluc.South])
	north := host.Seat{Kind: host.Computer, Bot: practiceBot}
	if !p.Practice {
		north = v.Pupil(p.Pupils[puluc.North]).seat()
	}
	return host.Arrangement{
		ID: p.Game, Class: v.Class.ID, Rules: v.Class.Rules,
		Seats: [2]host.Seat{south.seat(), north}, ByLink: !p.Practice && south.Sharer == 0,
	}
}

func (p *Pupil) seat() host.Seat {
	return host.Seat{Kind: host.Human, Name: p.Name, Colour: p.Colour, Holder: p.Holder, Awaited: true}
}

// anyOf reports whether a pairing has a pupil of some kind.
func (v *View) anyOf(p *Pairing, chosen func(*Pupil) bool) bool {
	return slices.ContainsFunc(p.Pupils[:], func(number int) bool { return number != 0 && chosen(v.Pupil(number)) })
}

// noShow reports whether a game waits for a pupil who has not turned up to it.
func (v *View) noShow(p *Pairing, g *host.Game) bool {
	if !p.betweenPupils() || v.HasEnded() {
		return false
	}
	age := v.now.Sub(p.At)
	for _, side := range referee.Sides {
		pupil := v.Pupil(p.Pupils[side])
		away := !v.here[pupil] && !g.Present[side] && v.now.Sub(v.seen[pupil]) > noShow
		if away && !g.Moved[side] && !pupil.Removed && age > noShow {
			return true
		}
	}
	return !g.Begun && age > neverBegun
}

// finish notes that a game is over. Pupils whom it gave no play go back to waiting.
func (v *View) finish(p *Pairing) {
	if p.Over {
		return
	}
	p.Over = true
	for _, number := range p.Pupils {
		if pupil := v.Pupil(number); pupil != nil && p.missed() && !p.Practice {
			pupil.Asked = p.At
		}
	}
}

// allowsRematch reports whether a game's pupils are both free to play each other again.
func (v *View) allowsRematch(p *Pairing) bool {
	wantsOut := func(pupil *Pupil) bool {
		movedOn := v.last(pupil, func(*Pairing) bool { return true }) != p
		return pupil.Removed || !pupil.Asked.IsZero() && p.Over || pupil.Holder == host.Holder{} || movedOn
	}
	return v.Mode != Rounds && !p.Stop && !p.Practice && len(v.Pairings) < MaxGames && !v.anyOf(p, wantsOut)
}

// adopt takes in the rematch that a game's players agreed between themselves.
func (v *View) adopt(p *Pairing, rematch string) {
	if slices.ContainsFunc(v.Pairings, func(other *Pairing) bool { return other.Game == rematch }) {
		return
	}
	v.begin(&Pairing{Game: rematch, Pupils: p.Pupils, Practice: p.Practice, Stop: p.Stop || len(v.Pairings) >= MaxGames})
}

// measureSkill reviews a finished game, if there is a table to do that exactly.
func (cs *Classes) measureSkill(ctx context.Context, p *Pairing) error {
	g, err := cs.host.Glance(ctx, p.Game)
	if err != nil {
		return err
	}
	evaluator := cs.host.EvaluatorOf(g)
	rules, _ := g.Rules.Coached() // a class plays no other kind
	switch status := evaluator.Status(rules); {
	case status == eval.Pending:
		evaluator.Prepare(rules)
		return nil
	case status != eval.Solved || len(g.Aids) > 0:
		p.Skill = new([2]skill.Sample)
		return nil
	}
	rec, err := cs.host.Record(ctx, p.Game)
	if err != nil {
		return err
	}
	report, err := progress.Review(ctx, evaluator, rec)
	if err == nil && report.Exact {
		p.Skill = &[2]skill.Sample{skill.Of(rules, report, puluc.South), skill.Of(rules, report, puluc.North)}
	}
	return err
}
