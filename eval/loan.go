package eval

import (
	"sync/atomic"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

// loan is a table that stays open until the last of its users gives it back. The
// shelf is one of them, for as long as it holds the table. A nil loan stands for no
// table.
type loan struct {
	*solve.Table
	users    atomic.Int32
	lastUsed atomic.Int64 // by the shelf's clock
}

func (l *loan) lend(now int64) {
	if l != nil {
		l.users.Add(1)
		l.lastUsed.Store(now)
	}
}

func (l *loan) giveBack() {
	if l != nil && l.users.Add(-1) == 0 {
		_ = l.Close() // nothing was written, so nothing can be lost
	}
}

// beads returns the most beads a side that the table covers.
func (l *loan) beads() int {
	if l == nil {
		return 0
	}
	return l.Rules().Beads()
}

// chance returns a side's exact chance if the game is over or the table covers it.
// Otherwise it returns the zero Chance.
func (l *loan) chance(p puluc.Position, side puluc.Side) (Chance, error) {
	if winner, over := p.Winner(); over {
		if winner == side {
			return Chance{Win: 1, Exact: true}, nil
		}
		return Chance{Win: 0, Exact: true}, nil
	}
	if l.beads() < p.Rules().Beads() && (l == nil || !l.Covers(p)) {
		return Chance{}, nil
	}
	win, err := l.Win(p)
	if p.Mover() != side {
		win = 1 - win
	}
	return Chance{Win: win, Exact: true}, err
}
