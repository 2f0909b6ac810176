package estimate

import (
	"sync"

	"github.com/puluc-game/puluc"
)

// A distances value is a set: bit d-1 is set when something is d rows away, up to
// what two throws can cover.
type distances uint16

const (
	oneThrow  = puluc.MaxThrow
	twoThrows = 2 * puluc.MaxThrow
	inOne     = 1<<oneThrow - 1
	inTwo     = 1<<twoThrows - 1
)

// throwOdds holds what follows from the dice, and from whether a claim must be exact.
type throwOdds struct {
	chance   [oneThrow]float32  // by throw, from 1
	hitInOne [inOne + 1]float32 // by distances: that a throw is one of them
	hitInTwo [inTwo + 1]float32 // that either of two throws is, or their sum
	// These are by the number of steps that a stack is from claiming.
	claim [puluc.MaxRows + 1]float32 // that the next throw claims
	ease  [puluc.MaxRows + 1]float32 // 1 over the mean number of throws that it needs
	// caught is the chance that one pursuer, some rows behind, lands on the stack
	// if both move every turn. The first index is 1 when the stack moves first.
	caught [2][puluc.MaxRows + 1][puluc.MaxRows + 1]float32
}

var allOdds = sync.OnceValue(func() *[puluc.Alike + 1][2]throwOdds {
	var all [puluc.Alike + 1][2]throwOdds
	for dice := range all {
		for exact := range all[dice] {
			all[dice][exact].countHits(puluc.Dice(dice))
			all[dice][exact].countJourneys(exact == 1)
		}
	}
	return &all
})

func oddsFor(rules puluc.Rules) *throwOdds { return &allOdds()[rules.Dice()][count(rules.Exact())] }

func (o *throwOdds) countHits(dice puluc.Dice) {
	for i := range o.chance {
		o.chance[i] = float32(dice.Chance(i + 1))
	}
	for set := range o.hitInTwo {
		for i, first := range o.chance {
			if set <= inOne && set>>i&1 != 0 {
				o.hitInOne[set] += first
			}
			for j, second := range o.chance {
				if (set>>i|set>>j|set>>(i+j+1))&1 != 0 {
					o.hitInTwo[set] += first * second
				}
			}
		}
	}
}

// countJourneys works outward from the base, since each step depends on nearer ones.
func (o *throwOdds) countJourneys(exact bool) {
	for steps := 1; steps <= puluc.MaxRows; steps++ {
		var stuck, later float32
		for i, chance := range o.chance {
			switch left := steps - (i + 1); {
			case left > 0:
				later += chance / max(o.ease[left], 1e-3)
			case left < 0 && exact:
				stuck += chance
			default:
				o.claim[steps] += chance
			}
		}
		o.ease[steps] = (1 - stuck) / (1 + later)
		for gap := 1; steps+gap <= puluc.MaxRows+1; gap++ {
			pursuerFirst, stackFirst := &o.caught[0][steps][gap], &o.caught[1][steps][gap]
			for i, chance := range o.chance {
				throw := i + 1
				if throw == gap {
					*pursuerFirst += chance
				} else if throw < gap {
					*pursuerFirst += chance * o.caught[1][steps][gap-throw]
				}
				if throw < steps {
					*stackFirst += chance * o.caught[0][steps-throw][gap+throw]
				}
			}
			*stackFirst += stuck * *pursuerFirst
		}
	}
}

// count is 1 for true and 0 for false.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
