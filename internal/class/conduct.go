package class

import (
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
)

// How a class's games differ from others. Like pairing, these are pure functions.

const (
	// A game is called off when a pupil who has yet to move has been away for noShow, which
	// outlasts a reload. A device that has heard of its game may be slow to open it, and
	// has slowStart. So has the game to begin.
	noShow    = 10 * time.Second
	slowStart = time.Minute
	// benchTime is added, for each game that a pupil misses after the first, to their wait for the next.
	benchTime = time.Minute
)

// steward answers the host about the games of classes.
type steward struct{ *Classes }

// Permit holds pupils to games whose results are what their pages say.
func (steward) Permit(g *host.Game, sides []puluc.Side, kind referee.ActionKind) error {
	rematch := kind == referee.Rematch || kind == referee.Accept && g.Offer.Action == referee.Rematch
	moved := slices.ContainsFunc(sides, func(side puluc.Side) bool { return g.Moved[side] })
	switch {
	case kind == host.Leave && g.Over():
		return nil
	case g.Paused:
		return ErrPaused
	case rematch && (g.NoRematch || g.Rematch != ""):
		return referee.ErrNoRematch
	case rematch:
		return referee.ErrNotOver.If(!g.Over()) // or a game that was going badly could be dropped
	case g.Bots[puluc.North] != "":
		return nil
	case kind == host.Leave:
		return ErrClassGame.If(!moved || len(sides) == 2)
	case kind == referee.Resign || kind == referee.Count:
		return ErrClassGame.If(!moved) // or one classmate after another could be turned away
	}
	return nil
}

// Patience gives a pupil who sits still no longer than one who has gone: the partner has a class to get on with.
func (steward) Patience() int { return 1 }

// outcome returns what a finished game comes to for the standings, and who gave it up, or 0.
func (p *Pairing) outcome(g *host.Game) (_ puluc.Result, quitter int) {
	if !p.betweenPupils() || !g.Played() && g.Ending != puluc.Abandoned {
		return puluc.Undecided, 0
	}
	if winner, won := g.Result.Winner(); won && (g.Ending == puluc.Resigned || g.Ending == puluc.Abandoned) {
		quitter = p.Pupils[winner.Other()]
	}
	return g.Result, quitter
}

// callOffTime returns when an unfinished game is to be called off as things stand, and whose
// fault that will be, or 0. The time is zero if the game waits for nobody to come.
func (m *Meeting) callOffTime(p *Pairing, g *host.Game, a attendance) (at time.Time, absent int) {
	if !p.betweenPupils() {
		return at, 0
	}
	limit := func(deadline time.Time, pupil *Pupil) {
		if at.IsZero() || deadline.Before(at) {
			at, absent = deadline, pupil.Number
		}
	}
	for side, pupil := range m.pupilsOf(p) {
		came := g.Seats[side].Entropy != ""
		if !g.Begun && !came {
			limit(p.At.Add(slowStart), pupil)
		}
		if seen := a.of(pupil); !seen.here && !g.Present[side] && !g.Moved[side] {
			wait := noShow
			if came || p.Told[side] {
				wait = slowStart
			}
			limit(latest(seen.last, p.At, g.Updated).Add(wait), pupil)
		}
	}
	return at, absent
}

// bench returns how long a pupil who has just missed a game waits for another.
func (p *Pupil) bench() time.Duration {
	missed := p.count(func(g *Pairing) bool { return g.Quitter == p.Number && !g.HasResult() })
	return time.Duration(missed-1) * benchTime
}

// allowsRematch reports whether a game's pupils are both free to play each other again.
func (m *Meeting) allowsRematch(p *Pairing) bool {
	wantsOut := func(pupil *Pupil) bool {
		gone := pupil.Removed || pupil.Holder == host.Holder{}
		movedOn := pupil.pairings[len(pupil.pairings)-1] != p || p.Over && !pupil.Asked.IsZero()
		return gone || movedOn || p.Over && !pupil.hasGamesLeft()
	}
	open := m.Mode == Free || m.Mode == Lab
	return open && !p.Stop && !p.Practice && !slices.ContainsFunc(m.pupilsOf(p), wantsOut)
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
