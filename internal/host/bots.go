package host

import (
	"context"
	"errors"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/text"
)

const tableWait = 2 * time.Second

// Exact reports whether a seat's bot plays from a solved table, or soon will, and
// whether it is one that would if it could.
func (h *Host) Exact(g *Game, side puluc.Side) (exact, applies bool) {
	applies = g.Seats[side].Bot == text.Perfect
	return applies && h.evaluator.Status(g.Position.Rules()) != eval.Estimated, applies
}

// wakeBot has a bot play, if it is to. The visitor is whoever made it so.
func (h *Host) wakeBot(r *room, visitor string) {
	if g := r.current(); g == nil || !g.botToPlay() || r.botAwake.Swap(true) {
		return
	}
	h.spawn(func() {
		// However long the bot waits, the room that it changes must be the one in use.
		entered := h.enter(r.id)
		defer h.leave(entered)
		err := h.playBotThrow(entered, visitor)
		r.botAwake.Store(false)
		if err == nil {
			h.wakeBot(entered, visitor)
		} else if !errors.Is(err, ErrNoGame) {
			h.warn("playing a bot's turn", err, "game", r.id)
		}
	})
}

// playBotThrow plays one throw and its move. They are stored only if nothing else
// has happened meanwhile, so that however many hosts try, they are played once.
func (h *Host) playBotThrow(r *room, visitor string) error {
	plan, err := r.planBot()
	if plan == nil {
		return err
	}
	player, err := bot.New(plan.bot, h.evaluator)
	if err != nil {
		return err
	}
	if plan.bot == text.Perfect {
		h.awaitTable(plan.turn.Position.Rules())
	}
	// The evaluator takes searches in order, so a visitor with one in its queue at a
	// time cannot keep others waiting.
	unlock := h.thinking.lock(visitor)
	move, err := player.Choose(h.life, plan.turn)
	unlock()
	if err != nil {
		return err
	}
	return discard(r.change(h.life, func(s *state) error {
		if s.Version() != plan.version {
			return nil
		}
		if s.Phase == puluc.Throwing {
			if err := s.actThrow(nil); err != nil {
				return err
			}
		}
		return s.actMove(move.String())
	}))
}

// awaitTable gives a table that is being solved a moment to be ready. After that,
// or after a failure, search answers.
func (h *Host) awaitTable(rules puluc.Rules) {
	if h.evaluator.Status(rules) == eval.Pending {
		ctx, cancel := context.WithTimeout(h.life, tableWait)
		defer cancel()
		_ = h.evaluator.Settle(ctx, rules, nil)
	}
}

type botPlan struct {
	version int
	bot     string
	turn    bot.Turn
}

// planBot returns the choice that a bot faces, or nil if it faces none.
func (r *room) planBot() (*botPlan, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.catchUp(r.host.life, false); err != nil || !r.state.botToPlay() {
		return nil, err
	}
	s := r.state
	play := s.play.Clone()
	if s.Phase == puluc.Throwing {
		if err := play.Throw(s.nextThrow()); err != nil {
			return nil, err
		}
	}
	return &botPlan{s.Version(), s.Seats[s.Turn].Bot, bot.NewTurn(play, s.origin.BotSeed)}, nil
}
