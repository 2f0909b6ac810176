package eval

import (
	"sync/atomic"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/engine/tablekey"
	"github.com/puluc-game/puluc/solve"
)

// openTable is a table that stays open until its last user releases it. The set is
// one of them, for as long as it holds the table. Nil stands for no table.
type openTable struct {
	*solve.Table
	key      tablekey.Key
	users    atomic.Int32
	lastUsed atomic.Int64 // how many tables the set had added by then
}

func (t *openTable) release() {
	if t != nil && t.users.Add(-1) == 0 {
		_ = t.Close() // nothing was written, so nothing can be lost
	}
}

// solves reports whether the table covers the whole of a game that has its key.
func (t *openTable) solves(rules puluc.Rules) bool {
	return t != nil && t.Rules().Beads() >= rules.Beads()
}

// chance returns a side's exact chance if the game is over or the table covers it.
// Otherwise it returns the zero Chance.
func (t *openTable) chance(p puluc.Position, side puluc.Side) (Chance, error) {
	if winner, over := p.Winner(); over {
		if winner == side {
			return Chance{Win: 1, Exact: true}, nil
		}
		return Chance{Win: 0, Exact: true}, nil
	}
	if t == nil || !t.solves(p.Rules()) && !t.Covers(p) {
		return Chance{}, nil
	}
	win, err := t.Win(p)
	if p.Mover() != side {
		win = 1 - win
	}
	return Chance{Win: win, Exact: true}, err
}
