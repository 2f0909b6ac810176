package class

import (
	"cmp"
	"slices"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

// wantsPartner reports whether a pupil is due a game, and is in none that stands in its way.
func (v *View) wantsPartner(p *Pupil) bool {
	if v.HasEnded() || p.Removed || v.last(p, (*Pairing).occupies) != nil {
		return false
	}
	if v.Mode == Rounds {
		inRound := func(g *Pairing) bool { return g.Round == v.Round && g.betweenPupils() && !g.missed() }
		return v.Round > 0 && v.last(p, inRound) == nil
	}
	return v.Mode == Free && !p.Asked.IsZero()
}

// occupies reports whether a game keeps its pupils from being given another.
func (g *Pairing) occupies() bool { return !g.Settled && !g.Practice }

// waiting returns those who are here and want a partner, the longest waiting first.
func (v *View) waiting() []*Pupil {
	pupils := slices.DeleteFunc(v.Roll(), func(p *Pupil) bool { return !v.here[p] || !v.wantsPartner(p) })
	slices.SortStableFunc(pupils, func(a, b *Pupil) int { return a.Asked.Compare(b.Asked) })
	return pupils
}

// pairWaiting gives a game to all who can have one.
func (v *View) pairWaiting() {
	if v.held() {
		return
	}
	var alone []*Pupil
	for _, p := range v.waiting() {
		if p.Sharer == 0 {
			alone = append(alone, p)
		} else if sharer := v.Pupil(p.Sharer); v.wantsPartner(p) && v.last(sharer, (*Pairing).occupies) == nil {
			v.pair(p, sharer)
		}
	}
	pairs := v.freePairs
	if v.Mode == Rounds {
		pairs = v.roundPairs
	}
	if len(alone) > 1 {
		for _, pair := range pairs(alone) {
			v.pair(pair[0], pair[1])
		}
	}
}

// pair decides on a game between two pupils, unless the meeting is full.
func (v *View) pair(a, b *Pupil) {
	if len(v.Pairings) < MaxGames {
		v.begin(newPairing(a.Number, b.Number))
	}
}

func newPairing(south, north int) *Pairing {
	return &Pairing{Game: host.NewGameID(), Pupils: [2]int{south, north}, ToMake: true}
}

// begin adds a game to the meeting.
func (v *View) begin(p *Pairing) {
	v.seat(p)
	v.Pairings = append(v.Pairings, p)
}

// seat ends whatever a game's pupils were doing while they waited for it.
func (v *View) seat(p *Pairing) {
	if p.At = v.now; v.Mode == Rounds {
		p.Round = v.Round
	}
	v.noteActivity(v.now)
	for _, number := range p.Pupils {
		if pupil := v.Pupil(number); pupil != nil && !p.Practice {
			pupil.Asked, pupil.Again = time.Time{}, false
			if practice := v.last(pupil, func(g *Pairing) bool { return g.Practice && !g.Over }); practice != nil {
				practice.Stop = true
			}
		}
	}
}

// timesMet counts the results between each two pupils, both ways round.
func (v *View) timesMet() map[[2]int]int {
	met := map[[2]int]int{}
	for _, p := range v.Pairings {
		if south, north := p.Pupils[0], p.Pupils[1]; p.Counts() {
			met[[2]int{south, north}]++
			met[[2]int{north, south}]++
		}
	}
	return met
}

// freshest returns which of some others a pupil has met least, or the first of those.
func freshest(p *Pupil, others []*Pupil, met map[[2]int]int) *Pupil {
	return slices.MinFunc(others, func(a, b *Pupil) int {
		return cmp.Compare(met[[2]int{p.Number, a.Number}], met[[2]int{p.Number, b.Number}])
	})
}

func without(pupils []*Pupil, one *Pupil) []*Pupil {
	return slices.DeleteFunc(slices.Clone(pupils), func(p *Pupil) bool { return p == one })
}

// freePairs gives each in turn the partner that they have met least.
func (v *View) freePairs(pupils []*Pupil) (pairs [][2]*Pupil) {
	met := v.timesMet()
	for len(pupils) > 1 {
		p, others := pupils[0], pupils[1:]
		if pupils = others; v.keptApart(p, v.lastPartner(p)) {
			others = without(others, v.lastPartner(p))
		}
		if len(others) > 0 {
			partner := freshest(p, others, met)
			pairs, pupils = append(pairs, [2]*Pupil{p, partner}), without(pupils, partner)
		}
	}
	return pairs
}

// lastPartner returns whom a pupil last played, or nil.
func (v *View) lastPartner(p *Pupil) *Pupil {
	g := v.last(p, func(g *Pairing) bool { return g.betweenPupils() && !g.missed() })
	if g == nil {
		return nil
	}
	return v.Pupil(g.Pupils[0] + g.Pupils[1] - p.Number)
}

// keptApart reports whether two have just played each other, and somebody else may yet come free.
func (v *View) keptApart(a, b *Pupil) bool {
	if b == nil || v.Mode != Free || v.lastPartner(a) != b || v.lastPartner(b) != a || a.Again && b.Again {
		return false
	}
	return slices.ContainsFunc(v.Pupils, func(p *Pupil) bool { return p != a && p != b && v.here[p] && p.Sharer == 0 })
}

// roundPairs pairs neighbours in the standings, with no repeat if that can be done. Of an odd
// number, it leaves out the lowest of those who have had the most games.
func (v *View) roundPairs(pupils []*Pupil) [][2]*Pupil {
	var ranked []*Pupil
	var odd Standing
	for _, s := range v.Standings() {
		if slices.Contains(pupils, s.Pupil) {
			if ranked = append(ranked, s.Pupil); s.Games() >= odd.Games() {
				odd = s
			}
		}
	}
	if len(ranked)%2 == 1 {
		ranked = without(ranked, odd.Pupil)
	}
	met := v.timesMet()
	for allowed := 0; ; allowed++ {
		tries := maxPairingTries
		if pairs, ok := pairInOrder(ranked, met, allowed, &tries); ok {
			return pairs
		}
	}
}

// maxPairingTries bounds a search that could otherwise take as long as there are orders of a class.
const maxPairingTries = 20_000

// pairInOrder gives each pupil the nearest below them that leaves the rest a partner too, with
// no more repeats in all than are allowed.
func pairInOrder(pupils []*Pupil, met map[[2]int]int, allowed int, tries *int) ([][2]*Pupil, bool) {
	if len(pupils) == 0 {
		return nil, true
	}
	for _, partner := range pupils[1:] {
		repeats := met[[2]int{pupils[0].Number, partner.Number}]
		if repeats > allowed || *tries == 0 {
			continue
		}
		*tries--
		if rest, ok := pairInOrder(without(pupils[1:], partner), met, allowed-repeats, tries); ok {
			return append([][2]*Pupil{{pupils[0], partner}}, rest...), true
		}
	}
	return nil, false
}
