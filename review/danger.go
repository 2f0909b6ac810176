package review

import "github.com/puluc-game/puluc"

// danger is what the mover's next throw could do to the other side. Throws are
// counted in equally likely ways for the dice to fall, which keeps every
// comparison in whole numbers.
type danger struct {
	stacks   int // ways that can capture a stack
	captures int // ways that can capture anything
	beads    int // the beads that can change hands, summed over the ways
}

// ways returns the number of equally likely ways for the dice to fall.
func ways(d puluc.Dice) int {
	if d == puluc.Die {
		return 5
	}
	return 16
}

func waysToThrow(d puluc.Dice, throw int) int { return int(d.Chance(throw)*float64(ways(d)) + 0.5) }

func dangerFrom(p puluc.Position) (d danger) {
	var buffer [puluc.MaxMoves]puluc.Move
	for throw := 1; throw <= puluc.MaxThrow; throw++ {
		var stack bool
		var beads int
		for _, m := range p.AppendMoves(buffer[:0], throw) {
			if m.Captured() > 0 {
				stack = stack || m.Rescued() > 0
				beads = max(beads, m.Captured()+m.Rescued())
			}
		}
		n := waysToThrow(p.Rules().Dice(), throw)
		if stack {
			d.stacks += n
		}
		if beads > 0 {
			d.captures += n
			d.beads += n * beads
		}
	}
	return d
}

// dangerAfter returns what the next throw could do to the side that plays m:
// nothing, if that throw is its own.
func dangerAfter(p puluc.Position, m puluc.Move) danger {
	if after := p.Play(m); after.Mover() != m.Side() {
		return dangerFrom(after)
	}
	return danger{}
}

// threatAfter returns what the side that plays m could do with its next throw, if
// nothing moved before then.
func threatAfter(p puluc.Position, m puluc.Move) danger {
	after := p.Play(m)
	setup := puluc.Setup{InBase: [2]int{after.InBase(puluc.South), after.InBase(puluc.North)}, Mover: m.Side()}
	for n := range p.Rules().Rows() {
		setup.Rows = append(setup.Rows, after.Row(n+1))
	}
	again, err := puluc.NewPosition(p.Rules(), setup)
	if err != nil {
		panic(err) // only the mover differs from a valid position
	}
	return dangerFrom(again)
}

func wins(p puluc.Position, m puluc.Move) bool {
	winner, over := p.Play(m).Winner()
	return over && winner == m.Side()
}

// gain counts the beads that a move captures, rescues or claims.
func gain(m puluc.Move) int { return m.Captured() + m.Rescued() + m.Claimed() }
