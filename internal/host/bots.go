package host

import (
	"context"
	"errors"
	"time"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/kind"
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
	rules, coached := g.Rules.Coached()
	return coached && h.EvaluatorOf(g).Status(rules) != eval.Estimated
}

// wakeBot has a bot play, if it is to. The address is of whoever made it so.
func (h *Host) wakeBot(live *liveGame, address string) {
	g := live.current()
	if g == nil || !g.botToPlay() || live.botAwake.Swap(true) {
		return
	}
	weight := min(g.weight(), maxBotEvents)
	if !h.botEvents.TryAdd(address, weight) {
		live.botAwake.Store(false)
		return
	}
	h.Go(func() {
		// However long the bot waits, the copy that it changes must be the one in use.
		acquired := h.acquire(live.id, address)
		defer h.release(acquired)
		err := h.playBotsTurn(acquired, address)
		h.botEvents.Add(address, -weight)
		live.botAwake.Store(false)
		if err == nil {
			h.wakeBot(acquired, address)
		} else if !errors.Is(err, ErrNoGame) {
			h.warn("playing a bot's turn", err, "game", live.id)
		}
	})
}

// playBotsTurn plays one turn's throws and its move. They are stored only if nothing else
// has happened meanwhile, so that however many hosts try, they are played once.
func (h *Host) playBotsTurn(live *liveGame, address string) error {
	g, turn, err := live.botsTurn()
	if g == nil || err != nil {
		return err
	}
	chooser := kind.Chooser{Bot: g.Bots[g.Turn], Evaluator: h.EvaluatorOf(g), Seed: g.origin.BotSeed}
	guessed := chooser.Bot == text.Perfect && turn.HasChoice() && !h.awaitTable(g)
	// The evaluator takes searches in order, so an address with one in its queue at a
	// time cannot keep others waiting.
	unlock := h.botQueue.Lock(address)
	facts, err := turn.Play(h.running, chooser, guessed)
	unlock()
	if err != nil {
		return err
	}
	return discard(live.change(h.running, func(s *state) error {
		if s.Version() != g.Version() {
			return nil
		}
		for _, f := range facts {
			if err := s.add(fact{Fact: f}); err != nil {
				return err
			}
		}
		return nil
	}))
}

// awaitTable gives a table that is being solved a moment, and reports whether it is
// ready. If not, search answers.
func (h *Host) awaitTable(g *Game) bool {
	e := h.EvaluatorOf(g)
	rules, _ := g.Rules.Coached() // as any game with the perfect bot is
	if e.Status(rules) == eval.Pending {
		wait := tableWait
		if h.SlowSolves() {
			wait = loadWait
		}
		ctx, cancel := context.WithTimeout(h.running, wait)
		defer cancel()
		_ = e.Settle(ctx, rules, func(_, _ int64) {
			if h.SlowSolves() {
				cancel() // only a solve reports progress
			}
		})
	}
	return e.Status(rules) == eval.Solved
}

// botsTurn returns the game and its bot's turn, or nil if no bot is to play.
func (l *liveGame) botsTurn() (*Game, referee.ComputersTurn, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.catchUp(l.host.running, false); err != nil || !l.state.botToPlay() {
		return nil, referee.ComputersTurn{}, err
	}
	turn, err := l.state.referee.ComputersTurn()
	return l.state.snapshot(), turn, err
}
