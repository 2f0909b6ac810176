package team

import "github.com/puluc-game/puluc"

// Position is everything that play depends on but the throws. It is comparable, and
// comes from [Rules.Start], [ParsePosition] or [Position.Play].
type Position struct {
	rules   Rules
	places  [2][MaxPlayers]place
	claimed [2]int8
	mover   Player
	second  bool // the turn's first move has been played
}

// place is what one player has.
type place struct {
	hand int8
	// far is how many rows their runner is from their own end, or 0 if they have none.
	far      int8
	homeward bool
	carries  load
}

// load counts beads by their owners.
type load [2][MaxPlayers]int8

func (l *load) of(side puluc.Side) (beads int) {
	for _, n := range l[side] {
		beads += int(n)
	}
	return beads
}

var sides = [...]puluc.Side{puluc.South, puluc.North}

// Start returns the position in which every bead is in hand, with a team to start.
func (r Rules) Start(first puluc.Side) Position {
	p := Position{rules: r, mover: Player{first, 1}}
	for _, side := range sides {
		for i := range r.Players() {
			p.places[side][i].hand = int8(r.Beads())
		}
	}
	return p
}

func (p *Position) place(who Player) *place { return &p.places[who.Side][who.Number-1] }

// across turns a row into its distance from a side's end, and back.
func (r Rules) across(side puluc.Side, row int) int {
	if side == puluc.North && row != puluc.Base {
		return r.Rows() + 1 - row
	}
	return row
}

// Rules returns the position's rule set.
func (p Position) Rules() Rules { return p.rules }

// Mover returns the player whose turn it is.
func (p Position) Mover() Player { return p.mover }

// SecondMove reports whether the turn's first move has been played.
func (p Position) SecondMove() bool { return p.second }

// InHand returns the number of beads that a player can bring in.
func (p Position) InHand(who Player) int { return int(p.place(who).hand) }

// Claimed returns the number of enemy beads that a team has taken for good.
func (p Position) Claimed(side puluc.Side) int { return int(p.claimed[side]) }

// Runner is a bead on the road that is not inside another's stack.
type Runner struct {
	Player
	Row     int
	Heading puluc.Side // the end that it moves toward
	Carries []Player   // the owner of each bead in its stack, South's first
}

// Runners lists the runners on the road, South's first, in their players' order.
func (p Position) Runners() (runners []Runner) {
	for _, side := range sides {
		for _, who := range p.rules.Team(side) {
			at := p.place(who)
			if at.far == 0 {
				continue
			}
			runner := Runner{Player: who, Row: p.rules.across(side, int(at.far)), Heading: side.Other()}
			if at.homeward {
				runner.Heading = side
			}
			for owner, counts := range at.carries {
				for i, count := range counts {
					for range count {
						runner.Carries = append(runner.Carries, Player{puluc.Side(owner), i + 1})
					}
				}
			}
			runners = append(runners, runner)
		}
	}
	return runners
}

func (at *place) canPlay() bool { return at.far > 0 || at.hand > 0 }

// Exhausted reports whether a team has no runner and no bead in hand.
func (p Position) Exhausted(side puluc.Side) bool { return p.exhausted(side) }

func (p *Position) exhausted(side puluc.Side) bool {
	for i := range p.places[side] {
		if p.places[side][i].canPlay() {
			return false
		}
	}
	return true
}

func (p *Position) over() bool { return p.exhausted(puluc.South) || p.exhausted(puluc.North) }

// Score returns what a team scores if the game ends here by rule 9: the beads that it has
// claimed, and the enemy beads that its runners carry.
func (p Position) Score(side puluc.Side) int {
	score := p.Claimed(side)
	for i := range p.places[side] {
		score += p.places[side][i].carries.of(side.Other())
	}
	return score
}

// Result returns who has won by rule 9, or [puluc.Undecided] while the game goes on.
func (p Position) Result() puluc.Result {
	if !p.over() {
		return puluc.Undecided
	}
	return resultOf(p.Score(puluc.South), p.Score(puluc.North))
}

func resultOf(south, north int) puluc.Result {
	switch {
	case south > north:
		return puluc.SouthWins
	case north > south:
		return puluc.NorthWins
	}
	return puluc.Draw
}
