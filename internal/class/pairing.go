package class

import (
	"cmp"
	"slices"
	"time"
)

// Who plays whom. Nothing in this file changes a meeting, reads a clock or draws a number.

// pairs returns the games that are due among those who are here.
func (m *Meeting) pairs(a attendance, now time.Time) (pairs [][2]*Pupil) {
	if m.held() {
		return nil
	}
	var alone []*Pupil
	shared := map[int]bool{}
	for _, p := range m.waiting(a, now) {
		sharer := m.Pupil(p.Sharer)
		if sharer == nil {
			alone = append(alone, p)
		} else if !shared[p.Number] && sharer.last((*Pairing).occupies) == nil && sharer.hasGamesLeft() {
			pairs = append(pairs, [2]*Pupil{p, sharer})
			shared[sharer.Number] = true
		}
	}
	switch {
	case len(alone) < 2:
		return pairs
	case m.Mode == Rounds:
		return append(pairs, m.roundPairs(alone)...)
	}
	return append(pairs, m.freePairs(alone, a)...)
}

// wantsPartner reports whether a pupil is due a game, and is in none that stands in its way.
func (m *Meeting) wantsPartner(p *Pupil) bool {
	if m.HasEnded() || p.Removed || p.last((*Pairing).occupies) != nil || !p.hasGamesLeft() {
		return false
	}
	if m.Mode == Rounds {
		inRound := func(g *Pairing) bool { return g.Round == m.Round && g.betweenPupils() && !g.missed() }
		return m.Round > 0 && p.last(inRound) == nil
	}
	return m.Mode == Free && !p.Asked.IsZero()
}

// waiting returns those who are here and can have a partner, the longest waiting first.
func (m *Meeting) waiting(a attendance, now time.Time) []*Pupil {
	pupils := slices.DeleteFunc(m.Roll(), func(p *Pupil) bool {
		return !a.of(p).here || !m.wantsPartner(p) || now.Before(p.Benched)
	})
	slices.SortStableFunc(pupils, func(a, b *Pupil) int { return a.Asked.Compare(b.Asked) })
	return pupils
}

// timesMet counts, both ways round, the games of each two pupils that had a result or a quitter.
func (m *Meeting) timesMet() map[[2]int]int {
	met := map[[2]int]int{}
	for _, g := range m.Pairings {
		if south, north := g.Pupils[0], g.Pupils[1]; g.HasResult() || g.Quitter != 0 {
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

func without[T comparable](all []T, one T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(other T) bool { return other == one })
}

// freePairs gives each in turn the partner that they have met least.
func (m *Meeting) freePairs(pupils []*Pupil, a attendance) (pairs [][2]*Pupil) {
	met := m.timesMet()
	for len(pupils) > 1 {
		p := pupils[0]
		pupils = pupils[1:]
		others := pupils
		if last := m.lastPartner(p); m.keptApart(p, last, a) {
			others = without(others, last)
		}
		if len(others) > 0 {
			partner := freshest(p, others, met)
			pairs = append(pairs, [2]*Pupil{p, partner})
			pupils = without(pupils, partner)
		}
	}
	return pairs
}

// lastPartner returns whom a pupil last played, or nil.
func (m *Meeting) lastPartner(p *Pupil) *Pupil {
	g := p.last(func(g *Pairing) bool { return g.betweenPupils() && !g.missed() })
	if g == nil {
		return nil
	}
	return m.Pupil(g.Pupils[g.sideOf(p).Other()])
}

// keptApart reports whether two have just played each other, and somebody else may yet come free.
func (m *Meeting) keptApart(p, q *Pupil, a attendance) bool {
	if q == nil || m.Mode != Free || m.lastPartner(p) != q || m.lastPartner(q) != p || p.Again && q.Again {
		return false
	}
	return slices.ContainsFunc(m.Pupils, func(other *Pupil) bool {
		return other != p && other != q && a.of(other).here && other.Sharer == 0 && other.hasGamesLeft()
	})
}

// roundPairs pairs neighbours in the standings, with no repeat if that can be done. Of an odd
// number, it leaves out the lowest of those who have had the most games.
func (m *Meeting) roundPairs(pupils []*Pupil) [][2]*Pupil {
	var ranked []*Pupil
	var odd Standing
	for _, s := range m.rank() {
		if !slices.Contains(pupils, s.Pupil) {
			continue
		}
		ranked = append(ranked, s.Pupil)
		if s.Games() >= odd.Games() {
			odd = s
		}
	}
	if len(ranked)%2 == 1 {
		ranked = without(ranked, odd.Pupil)
	}
	met := m.timesMet()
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
