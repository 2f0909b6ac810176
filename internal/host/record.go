package host

import (
	"context"
	"time"

	"github.com/puluc-game/puluc/record"
)

// Record returns a game's record, which holds the secret only once the game is over.
func (h *Host) Record(ctx context.Context, id string) (*record.Record, error) {
	rec, _, err := h.recordOf(ctx, id)
	return rec, err
}

// Recorder is a way of writing games down.
type Recorder func(ctx context.Context, id string) (*record.Record, *Game, error)

// PlainRecorder writes games as [Host.Record] does.
func (h *Host) PlainRecorder() Recorder { return h.recordOf }

func (h *Host) recordOf(ctx context.Context, id string) (r *record.Record, g *Game, err error) {
	g, err = withGame(ctx, h, id, func(l *liveGame) (*Game, error) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if err := l.catchUp(ctx, h.shared); err != nil {
			return nil, err
		}
		s := l.state
		r = s.play.Clone().Record()
		s.WriteTags(r, s.Setup(), h.Solvable(&s.Game))
		r.SetTag(tagDate, s.Created.UTC().Format(time.DateOnly))
		if s.Damaged {
			r.SetTag("Damaged", "the rest of this game could not be read")
		}
		if s.Commitment != "" || !s.RealDice && !s.Loaded {
			r.SetProof(s.proof(s.Secret))
		}
		if rival := s.Rival(); rival != nil {
			r.SetTag(tagChallenge, rival.Code)
		}
		s.notes.write(r)
		return s.snapshot(), nil
	})
	return r, g, err
}
