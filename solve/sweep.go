package solve

import "github.com/puluc-game/puluc"

// A value is a chance in fixed point. Integers give the same table on every
// processor, and at this width sixteen of them still add up within 32 bits.
//
// Values stay strictly between 0 and certain, which leaves 0 to mean "no move".
type value = uint32

const (
	valueBits       = 27
	certain   value = 1<<valueBits - 1 // v ^ certain is the other side's chance
)

// A node is what one side knows of one position.
type node struct {
	exits [puluc.MaxThrow]value // by throw: the best move of a stack
	stay  value                 // the chance on arriving here, or on passing
}

// A phase is one throw in the cycle of turns. Its values are the chances of the
// side that throws, just after its move.
type phase struct {
	nodes  []node   // by step
	lines  []value  // see plan
	refs   []uint32 // the plan's, as offsets in lines
	movers int
	width  int
	before *phase // the throw whose moves lead to this one
	flip   value  // certain if that throw is the other side's, and otherwise 0
}

// odds are the chances of the throws, as weights and the reciprocal of their sum.
type odds struct {
	weights    [8]uint32 // by throw, padded to fill a vector
	reciprocal uint64    // times 2^32, rounded up
}

func newOdds(dice puluc.Dice) (o odds) {
	least := dice.Chance(puluc.MaxThrow)
	var sum uint64
	for _, throw := range dice.Throws() {
		o.weights[throw-1] = uint32(dice.Chance(throw) / least)
		sum += uint64(o.weights[throw-1])
	}
	o.reciprocal = (1<<32 + sum - 1) / sum
	return o
}

// sweepPortably improves every value of a block once, and returns the largest
// change. It is the twin of the assembly, for other processors and for tests.
func sweepPortably(phases []phase, runs []run, o *odds) (change value) {
	for _, r := range runs {
		for i := range phases {
			change = max(change, phases[i].sweepRun(r, o))
		}
	}
	return change
}

func (p *phase) sweepRun(r run, o *odds) (change value) {
	to := p.before
	for step := int(r.first+r.count) - 1; step >= int(r.first); step-- {
		n := &p.nodes[step]
		b0, b1, b2, b3, b4 := n.exits[0], n.exits[1], n.exits[2], n.exits[3], n.exits[4]
		for _, at := range p.refs[step*p.width+1:][:p.movers] {
			m := (*[puluc.MaxThrow]value)(p.lines[at+1:])
			b0, b1, b2, b3, b4 = max(b0, m[0]), max(b1, m[1]), max(b2, m[2]), max(b3, m[3]), max(b4, m[4])
		}
		sum := o.weights[0]*n.orPass(b0) + o.weights[1]*n.orPass(b1) + o.weights[2]*n.orPass(b2) +
			o.weights[3]*n.orPass(b3) + o.weights[4]*n.orPass(b4)
		v := value(uint64(sum)*o.reciprocal>>32) ^ p.flip

		old := &to.nodes[step].stay
		change, *old = max(change, max(v, *old)-min(v, *old)), v
		refs := to.refs[step*to.width:][:to.width]
		*(*[puluc.MaxThrow]value)(to.lines[refs[0]:]) = [puluc.MaxThrow]value{v, v, v, v, v}
		for _, at := range refs[1:] {
			to.lines[at] = v
		}
	}
	return change
}

func (n *node) orPass(best value) value {
	if stay := n.stay; best == 0 {
		return stay
	}
	return best
}
