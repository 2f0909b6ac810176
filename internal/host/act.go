package host

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/referee"
)

// MaxChanges is the number of stored changes after which a game can only be ended.
const MaxChanges = 20_000

// Entropy is the action that gives a player's randomness for the dice.
const Entropy referee.ActionKind = "entropy"

// ActionKinds lists every action.
var ActionKinds = append([]referee.ActionKind{Entropy}, referee.ActionKinds...)

// Action is a player's request.
type Action struct {
	referee.Action
	Version *int   `json:"version"`
	Entropy string `json:"entropy"`
}

// Act takes an action, and returns the game once that is stored.
func (h *Host) Act(ctx context.Context, id string, c Caller, a Action) (*Game, error) {
	return h.changeGame(ctx, id, c, func(s *state) error {
		sides, err := s.seated(c)
		if err != nil {
			return err
		}
		if err := s.checkForm(a); err != nil {
			return err
		}
		if a.Kind == Entropy && a.Entropy == s.Seats[sides[0]].Entropy {
			return nil // a repeat, after an answer was lost
		}
		if err := h.permit(&s.Game, sides, a.Kind); err != nil {
			return err
		}
		if a.Kind == Entropy {
			return s.addForEach(sides, referee.Fact{Type: factEntropy, Text: a.Entropy})
		}
		return h.act(ctx, s, sides, a.Action)
	})
}

func (g *Game) checkForm(a Action) error {
	switch {
	case a.Version != nil && *a.Version != g.Version():
		return ErrStale
	case !slices.Contains(ActionKinds, a.Kind):
		return referee.ErrUnknownAction
	case a.Version == nil && (a.Kind == referee.Throw || a.Kind == referee.Move || a.Kind == referee.Undo):
		return ErrNeedVersion
	case a.Value != nil && (a.Kind != referee.Throw || !g.RealDice):
		return ErrUnwantedValue
	case a.Kind == Entropy && (a.Entropy == "" || dice.CheckEntropy(a.Entropy) != nil):
		return ErrBadEntropy
	}
	return ErrTooLong.If(g.Revision >= MaxChanges && a.Kind != referee.Resign && a.Kind != referee.Abandon)
}

// Can lists what a caller may do now. [Host.Act] goes by the same judgement.
func (h *Host) Can(g *Game, c Caller) []referee.ActionKind {
	sides := g.Held(c)
	return slices.DeleteFunc(slices.Clone(ActionKinds), func(kind referee.ActionKind) bool {
		return len(sides) == 0 || h.permit(g, sides, kind) != nil
	})
}

// permit adds the dice and the clock to the referee's judgement.
func (h *Host) permit(g *Game, sides []puluc.Side, kind referee.ActionKind) error {
	if kind == Entropy {
		return ErrUnwantedEntropy.If(g.Next() != referee.NotBegun || g.Seats[sides[0]].Entropy != "")
	}
	if err := g.Permit(sides, kind); err != nil {
		return err
	}
	return referee.ErrNotAbandoned.If(kind == referee.Abandon && h.Now().Before(g.abandonAt))
}

// AbandonIn returns how long a caller must wait to end a game that the opponent
// has stopped playing, if they are waiting for the opponent at all.
func (h *Host) AbandonIn(g *Game, c Caller) (time.Duration, bool) {
	return max(0, g.abandonAt.Sub(h.Now())), g.AwaitsOpponent(g.Held(c))
}

// act adds what the referee makes of an action.
func (h *Host) act(ctx context.Context, s *state, sides []puluc.Side, a referee.Action) error {
	f, err := s.referee.Decide(sides, a)
	if err != nil || f == (referee.Fact{}) {
		return err
	}
	if f.Type == referee.FactRematch {
		next, err := h.createRematch(ctx, &s.Game)
		if err != nil || next.ID == s.Rematch {
			return err
		}
		f.Text = next.ID
	}
	return s.add(fact{Fact: f})
}

// createRematch makes a game with the same players and new dice. Asked twice of one
// version, even across a crash, it makes one game.
func (h *Host) createRematch(ctx context.Context, g *Game) (*Game, error) {
	o := *g.origin
	o.Seats = g.Seats
	for i := range o.Seats {
		seat := &o.Seats[i]
		// Whoever checked these dice will want to see the next commitment first.
		seat.Awaited, seat.Entropy, seat.Holder.Request = seat.Entropy != "", "", ""
	}
	return h.create(ctx, Caller{}, o.renewed(g.RealDice), hash("rematch", g.ID, strconv.Itoa(g.Version())))
}

// Stop ends a game without its players' consent, unless it is over or gone.
func (h *Host) Stop(ctx context.Context, id string) error {
	_, err := h.changeGame(ctx, id, Caller{}, func(s *state) error {
		if s.Over() {
			return nil
		}
		return s.add(fact{Fact: s.Stop()})
	})
	if errors.Is(err, ErrNoGame) {
		return nil
	}
	return err
}
