package puluc

// A landing is where a throw takes a bead or stack: a row or Base, plus flags.
type landing uint8

const (
	overshot landing = 32 << iota // the lowest flag, so that it fits in a set with the rows
	ranOff
	wrapped
)

func (l landing) row() int { return int(l & 31) }

// land applies rules 3 and 6, and the options that change them.
func (r Rules) land(side Side, stack bool, from, throw int) landing {
	rows, distance := r.Rows(), r.across(side, from)+throw
	if r.heading(side, stack) == side {
		distance -= 2 * throw
	}
	switch {
	case distance >= 1 && distance <= rows:
		return landing(r.across(side, distance))
	case !stack && r.End() == EndWrap:
		return landing(r.across(side, distance-rows)) | wrapped
	case !stack:
		return Base | ranOff
	case r.Exact() && distance != 0 && distance != rows+1:
		return Base | overshot
	default:
		return Base
	}
}

// across turns a row number into a distance from a side's base, and back.
func (r Rules) across(side Side, n int) int {
	if side == North && n != Base {
		return r.Rows() + 1 - n
	}
	return n
}

// A reach holds the landings of one throw: by the place left, for a lone bead and
// then for a stack.
type reach [32][2]landing

// reaches holds every result of [Rules.land], because looking one up is faster than
// its unpredictable branches.
var reaches [MaxRows - MinRows + 1][landingSwitches + 1][2][MaxThrow]reach

func init() {
	for rows := MinRows; rows <= MaxRows; rows++ {
		for s := range landingSwitches + 1 {
			p := Position{rules: Rules{extraRows: int8(rows - standardRows), switches: s}}
			for _, p.mover = range []Side{South, North} {
				for throw := 1; throw <= MaxThrow; throw++ {
					p.reach(throw).fill(p.rules, p.mover, throw)
				}
			}
		}
	}
}

func (reach *reach) fill(r Rules, side Side, throw int) {
	for from := range r.Rows() + 1 {
		reach[from][0], reach[from][1] = r.land(side, false, from, throw), r.land(side, true, from, throw)
	}
}

func (p *Position) reach(throw int) *reach {
	return &reaches[p.rules.Rows()-MinRows][p.rules.switches&landingSwitches][p.mover&1][throw-1]
}
