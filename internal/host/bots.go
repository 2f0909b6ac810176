package host

import (
	"context"
	"errors"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
)

// How long a bot waits for a table to be solved, or with SlowSolves, to be loaded.
const tableWait, loadWait = 2 * time.Second, 10 * time.Second

// SlowSolves reports the option of that name.
func (h *Host) SlowSolves() bool { return h.options.SlowSolves }

func (h *Host) isVisitor(c Caller) bool { return h.options.VisitorsEvaluator != nil && !c.local }

// EvaluatorOf returns the evaluator that may be spent on a game.
func (h *Host) EvaluatorOf(g *Game) *eval.Evaluator {
	if g.origin.Visitor && h.options.VisitorsEvaluator != nil {
		return h.options.VisitorsEvaluator
	}
	return h.evaluator
}

// Solvable reports whether a game has a solved table, or soon will.
func (h *Host) Solvable(g *Game) bool {
	return g.Team == nil && h.EvaluatorOf(g).Status(g.Rules) != eval.Estimated
}

// wakeBot has a bot play, if it is to. The address is of whoever made it so.
func (h *Host) wakeBot(live *liveGame, address string) {
	if g := live.current(); g == nil || !g.botToPlay() || live.botAwake.Swap(true) {
		return
	}
	h.spawn(func() {
		// However long the bot waits, the copy that it changes must be the one in use.
		acquired := h.acquire(live.id)
		defer h.release(acquired)
		err := h.playBotThrow(acquired, address)
		live.botAwake.Store(false)
		if err == nil {
			h.wakeBot(acquired, address)
		} else if !errors.Is(err, ErrNoGame) {
			h.warn("playing a bot's turn", err, "game", live.id)
		}
	})
}

// playBotThrow plays one throw and its move. They are stored only if nothing else
// has happened meanwhile, so that however many hosts try, they are played once.
func (h *Host) playBotThrow(live *liveGame, address string) error {
	if g := live.current(); g != nil && g.Team != nil {
		return discard(live.change(h.running, (*state).playComputersTurn))
	}
	g, turn, err := live.botsTurn()
	if g == nil {
		return err
	}
	player, err := bot.New(g.Bots[g.Turn], h.EvaluatorOf(g))
	if err != nil {
		return err
	}
	guessed := g.Bots[g.Turn] == text.Perfect && len(turn.Moves) > 1 && !h.awaitTable(g)
	// The evaluator takes searches in order, so an address with one in its queue at a
	// time cannot keep others waiting.
	unlock := h.botQueue.Lock(address)
	move, err := player.Choose(h.running, turn)
	unlock()
	if err != nil {
		return err
	}
	return discard(live.change(h.running, func(s *state) error {
		if s.Version() != g.Version() {
			return nil
		}
		side := []puluc.Side{s.Turn}
		if s.Next() == referee.BotThrows {
			if err := h.act(h.running, s, side, referee.Action{Kind: referee.Throw}); err != nil {
				return err
			}
		}
		return h.act(h.running, s, side, referee.Action{Kind: referee.Move, Move: move.String(), Guessed: guessed})
	}))
}

// awaitTable gives a table that is being solved a moment, and reports whether it is
// ready. If not, search answers.
func (h *Host) awaitTable(g *Game) bool {
	e := h.EvaluatorOf(g)
	if e.Status(g.Rules) == eval.Pending {
		wait := tableWait
		if h.SlowSolves() {
			wait = loadWait
		}
		ctx, cancel := context.WithTimeout(h.running, wait)
		defer cancel()
		_ = e.Settle(ctx, g.Rules, func(_, _ int64) {
			if h.SlowSolves() {
				cancel() // only a solve reports progress
			}
		})
	}
	return e.Status(g.Rules) == eval.Solved
}

// botsTurn returns the game and the choice that its bot faces, or nil if it faces none.
func (l *liveGame) botsTurn() (*Game, bot.Turn, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.catchUp(l.host.running, false); err != nil || !l.state.botToPlay() || l.state.Team != nil {
		return nil, bot.Turn{}, err
	}
	s := l.state
	play := s.play.Game.Clone()
	if s.Next() == referee.BotThrows {
		if err := play.Throw(s.referee.NextThrow()); err != nil {
			return nil, bot.Turn{}, err
		}
	}
	return s.snapshot(), bot.NewTurn(play, s.origin.BotSeed), nil
}
