package puluc

import (
	"fmt"
	"math/bits"
	"slices"
)

// MaxMoves is the most legal moves that any throw can have.
const MaxMoves = MaxBeads

// Moves lists the legal moves for a throw, from the mover's base outward. When
// nothing can move the list is one pass. It is empty if the game is over or the
// dice cannot give the throw.
//
// Moves allocates only if the caller keeps the list; [Position.AppendMoves]
// reuses a buffer.
func (p Position) Moves(throw int) []Move {
	return p.AppendMoves(make([]Move, 0, MaxMoves), throw)
}

// AppendMoves appends to moves what [Position.Moves] returns. It allocates unless
// moves has room for [MaxMoves] more.
func (p Position) AppendMoves(moves []Move, throw int) []Move {
	if p.over() || !p.rules.Dice().gives(throw) {
		return moves
	}
	// Every step is written down, but counted only if it is legal. A branch on that
	// would often be mispredicted.
	moves = slices.Grow(moves, MaxMoves)
	steps := moves[len(moves) : len(moves)+MaxMoves]
	reach, blank, open, lone := p.reach(throw), p.blankMove(throw), p.openLandings(), single(p.mover)
	steps[0] = p.step(blank, Base, reach[Base][0], lone)
	legal := steps[0].landsIn(open) & int(p.tops[p.mover&1]&baseBit)
	for rows := p.tops[p.mover&1] &^ baseBit; rows != 0; {
		from := p.nearest(rows) & 31
		rows &^= 1 << from
		moved := p.piles[from]
		m := p.step(blank, from, reach[from][moved.exceeds(lone)], moved)
		steps[legal] = m
		legal += m.landsIn(open)
	}
	if legal == 0 {
		return append(moves, Move{blank | passFlag})
	}
	return moves[:len(moves)+legal]
}

// nearest returns the one of a set of rows that is nearest the mover's base.
func (p *Position) nearest(rows uint32) int {
	if p.mover == South {
		return bits.TrailingZeros32(rows)
	}
	return bits.Len32(rows) - 1
}

// stamp ties a move to its side and rules, so that playing it need not work it
// out again.
func (p *Position) stamp() uint64 {
	return uint64(p.mover)<<sideShift | uint64(uint8(p.rules.extraRows))<<rowsShift | uint64(p.rules.switches)<<switchesShift
}

func (p *Position) blankMove(throw int) uint64 { return p.stamp() | uint64(throw)<<throwShift }

// step completes a blank move for the pile that the mover lifts from a place. The
// move may have an obstacle.
func (p *Position) step(blank uint64, from int, to landing, moved pile) Move {
	return Move{blank | uint64(to) | uint64(from)<<fromShift | uint64(moved)<<movedShift | uint64(p.piles[to.row()])<<landedShift}
}

// canLift reports whether the mover has something to move from a place.
func (p *Position) canLift(from int) bool { return p.tops[p.mover&1]>>(from&31)&1 != 0 }

// openLandings applies rules 4 and 6. It is the set of landings that the mover may
// make: all but their own rows and an overshoot.
func (p *Position) openLandings() uint64 { return ^(uint64(p.tops[p.mover&1]&^baseBit) | 1<<overshot) }

// landsIn returns 1 if a step's landing is in a set, and otherwise 0. The flags
// from ranOff up make no difference.
func (m Move) landsIn(landings uint64) int { return int(landings >> (m.landing() % ranOff) & 1) }

// IsLegal reports whether m is one of the legal moves of p.
func (p Position) IsLegal(m Move) bool { return p.allows(m) }

func (p *Position) allows(m Move) bool {
	if m.IsPass() {
		return p.mustPass(m)
	}
	from, moved := m.From(), m.moved()
	return m.bits&stampMask == p.stamp() && moved != 0 && p.canLift(from) && p.piles[from] == moved&^ifBase(from) &&
		p.piles[m.To()] == m.landed() && m.landsIn(p.openLandings()) == 1 && !p.beaten(p.mover.Other())
}

func (p *Position) mustPass(pass Move) bool {
	moves := p.Moves(pass.Throw())
	return len(moves) == 1 && moves[0] == pass
}

// Play returns the position after m. It panics if m is not legal in p, which can
// only be so if m came from another position; [Game.Play] returns an error.
func (p Position) Play(m Move) (next Position) {
	if !p.allows(m) {
		panic(fmt.Sprintf("puluc: %d:%s is not legal in %s", m.Throw(), m, p))
	}
	next = p // changed where it is returned, to save a copy
	mover, from, to, moved := p.mover&1, m.From(), m.To(), m.moved()
	next.piles[from] = 0
	next.piles[to] = m.landed() + moved&^ifBase(to)
	next.bases = p.bases + moved.only(mover)&ifBase(to) - moved&ifBase(from)
	next.tops[mover] = (p.tops[mover]&^(1<<from)|1<<to)&^baseBit | baseBitOf(mover, next.bases)
	next.tops[mover.Other()] &^= 1 << to &^ baseBit
	if next.second = p.rules.switches.has(twoThrows) && !p.second; !next.second {
		next.mover = mover.Other()
	}
	return next
}

// Path lists the places that a legal move of p steps on, ending where it lands.
// South's end of the board is 0 and North's is one more than the last row; a move
// that leaves the board stops at the end that it leaves by.
func (p Position) Path(m Move) []int {
	if m.IsPass() {
		return nil
	}
	rows, at, direction := p.rules.Rows(), m.From(), 1
	if p.rules.heading(m.Side(), m.Carried() > 0) == South {
		direction = -1
	}
	if at == Base && m.Side() == North {
		at = rows + 1
	}
	path := make([]int, 0, m.Throw())
	for range m.Throw() {
		at += direction
		offBoard := at < 1 || at > rows
		if offBoard && !m.Wrapped() {
			return append(path, at)
		}
		if offBoard {
			at -= direction * rows
		}
		path = append(path, at)
	}
	return path
}

// Perft counts the sequences of exactly depth (throw, move) pairs from p. Each
// possible throw counts once, and a pass is a move.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var nodes uint64
	for throw := 1; throw <= MaxThrow; throw++ {
		moves := p.Moves(throw)
		if depth == 1 {
			nodes += uint64(len(moves))
			continue
		}
		for _, m := range moves {
			nodes += p.Play(m).Perft(depth - 1)
		}
	}
	return nodes
}
