package pack

import (
	"math"
	"slices"
)

const (
	stretch  = 1024 // bytes that are planned at once, by the odds as they stood before them
	longCopy = 64   // one that is taken without looking for a cheaper way
	slack    = 8    // half a bit
)

// parser chooses steps, as the cheapest path through a stretch of the data.
type parser struct {
	*coder
	*finder
	ways         [stretch + longCopy]way // by how far into the stretch they reach
	lengthPrices [newByte][longCopy]int
	pricedAt     int
}

// way is the cheapest that is known to a place.
type way struct {
	price int
	last  step
	past  history
}

func (p *parser) cheapestSteps(from int, past history) []step {
	p.pricing = true
	defer func() { p.pricing = false }()
	if from >= p.pricedAt {
		p.priceLengths()
		p.pricedAt = from + stretch
	}
	p.ways[0] = way{past: past}
	end := min(stretch, len(p.data)-from)
	for i, known := 0, 0; i < end; i++ {
		for ; known < i+longCopy-1; known++ {
			p.ways[known+1].price = math.MaxInt
		}
		if i > 0 {
			w := &p.ways[i]
			w.past = p.ways[i-w.last.length].past.after(w.last)
		}
		if p.ways[i+1].price <= p.ways[i].price+slack {
			continue // the next place costs hardly more to reach, and is further on
		}
		steps := p.stepsAt(from+i, p.ways[i].past)
		if longest := slices.MaxFunc(steps, byLength); longest.length >= longCopy {
			return append(p.stepsTo(i), longest)
		}
		p.try(from, i, steps)
	}
	return p.stepsTo(end)
}

func byLength(a, b step) int { return a.length - b.length }

func (p *parser) priceLengths() {
	for kind := range p.lengthPrices {
		for length := 1; length < longCopy; length++ {
			p.price = 0
			p.length(step{kind: kind, length: length})
			p.lengthPrices[kind][length] = p.price
		}
	}
}

// try notes where some steps from a place, or their beginnings, are the cheapest way yet.
func (p *parser) try(from, i int, steps []step) {
	for _, s := range steps {
		p.price = p.ways[i].price
		p.start(from+i, p.ways[i].past, s)
		for ; s.length > 0; s.length-- {
			price := p.price
			if s.kind != newByte {
				price += p.lengthPrices[s.kind][s.length]
			}
			if to := &p.ways[i+s.length]; price < to.price {
				to.price = price
				to.last = s
			}
		}
	}
}

func (p *parser) stepsTo(i int) (steps []step) {
	for ; i > 0; i -= p.ways[i].last.length {
		steps = append(steps, p.ways[i].last)
	}
	slices.Reverse(steps)
	return steps
}
