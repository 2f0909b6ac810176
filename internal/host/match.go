package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/puluc-game/puluc/internal/referee"
)

// maxMatchGames bounds the games that are read for one match. Only a tally, or a
// match with many draws, has more.
const maxMatchGames = 30

// scoreBefore returns the score that the game began with. A match is named after its first game.
func (g *Game) scoreBefore() referee.MatchScore {
	score := g.origin.Match
	score.ID = cmp.Or(score.ID, g.origin.Source, g.ID)
	return score
}

// Match returns the score of the game's match, with the game's own result.
func (g *Game) Match() referee.MatchScore { return g.scoreBefore().After(g.Result) }

// Number returns which game of its match this is, from 1.
func (g *Game) Number() int { return g.origin.Match.Played() + 1 }

// inMatch reports whether a match needs the game's result, or another game after it.
func (g *Game) inMatch() bool { return !g.origin.Match.IsTally() && !g.Match().Over() }

// withEarlier returns the ids of the match's games up to this one.
func (g *Game) withEarlier() []string {
	ids := append(slices.Clip(g.origin.Earlier), g.ID)
	return ids[max(0, len(ids)-maxMatchGames):]
}

// createRematch makes a game with the same players and new dice. Asked again, even
// across a crash, it returns the same one until that is gone, or is over and in no match.
func (h *Host) createRematch(ctx context.Context, s *state) (*Game, error) {
	g := &s.Game
	if last, err := h.Game(ctx, g.Rematch); !errors.Is(err, ErrNoGame) && (err != nil || !last.Over() || g.inMatch()) {
		return last, err
	}
	o := *g.origin
	o.Seats, o.Unchecked, o.Source, o.Throws = g.Seats, h.options.UncheckedDice, "", nil
	o.setGame(g.Setup().Next(s.play))
	o.Earlier = nil
	if o.Match.ID != "" {
		o.Earlier = g.withEarlier()
	}
	for i := range o.Seats {
		seat := &o.Seats[i]
		// Whoever checked these dice will want to see the next commitment first.
		seat.Awaited, seat.Entropy, seat.Holder.Request = seat.Entropy != "" && !o.Unchecked, "", ""
	}
	return h.create(ctx, Caller{}, o.renewed(g.RealDice), hash("rematch", g.ID, g.Rematch))
}

// WriteMatch writes the records of a game's match in order, but for those that have
// been deleted or have not begun.
func (h *Host) WriteMatch(ctx context.Context, id string, w io.Writer) error {
	asked, err := h.Game(ctx, id)
	if err != nil {
		return err
	}
	ids := asked.withEarlier()
	for i := 0; i < len(ids); i++ {
		rec, g, err := h.recordOf(ctx, ids[i])
		if errors.Is(err, ErrNoGame) {
			continue
		} else if err != nil {
			return err
		}
		if g.Match().ID != asked.Match().ID {
			break
		}
		if i == len(ids)-1 && len(ids) < maxMatchGames {
			ids = append(ids, g.Rematch)
		}
		if g.Begun || g.ID == asked.ID {
			if _, err := rec.WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}
