package host

import (
	"context"
	"time"

	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// Record returns a game's record, which holds the secret only once the game is over.
func (h *Host) Record(ctx context.Context, id string) (*record.Record, error) {
	rec, _, err := h.recordOf(ctx, id)
	return rec, err
}

func (h *Host) recordOf(ctx context.Context, id string) (r *record.Record, g *Game, err error) {
	g, err = withGame(h, id, func(l *liveGame) (*Game, error) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if err := l.catchUp(ctx, h.shared); err != nil {
			return nil, err
		}
		s := l.state
		if s.Team != nil {
			r = &record.Record{Team: s.play.Team.Clone()}
		} else {
			r = record.New(s.play.Game.Clone())
		}
		for _, side := range referee.Sides {
			r.SetName(side, s.Seats[side].Name+s.RecordedBot(side, h.Solvable(&s.Game))) // a bot has no other name
			s.Seats[side].Places.Write(r, side)
		}
		r.SetTag("Date", s.Created.UTC().Format(time.DateOnly))
		s.scoreBefore().Write(r)
		if s.Damaged {
			r.SetTag("Damaged", "the rest of this game could not be read")
		}
		for _, aid := range s.Aids {
			r.AddAid(aid)
		}
		if s.RealDice {
			r.SetRealDice()
		} else {
			r.SetProof(s.proof(s.Secret))
		}
		return s.snapshot(), nil
	})
	return r, g, err
}
