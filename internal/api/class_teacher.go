package api

import (
	"context"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/view"
)

type meetingJSON struct {
	Number     int           `json:"number"`
	Began      time.Time     `json:"began"`
	Expires    time.Time     `json:"expires"`
	Ended      bool          `json:"ended"`
	DoorClosed bool          `json:"door_closed"`
	Paused     bool          `json:"paused"`
	Mode       class.Mode    `json:"mode"`
	Round      int           `json:"round"`
	Pupils     []pupilJSON   `json:"pupils"`
	Pairings   []pairingJSON `json:"pairings"`
	Pool       class.Pool    `json:"pool"`
}

type pairingJSON struct {
	Game   string            `json:"game"`
	Round  int               `json:"round"`
	Pupils view.BySide[*int] `json:"pupils"`
	Result puluc.Result      `json:"result"`
	Score  view.BySide[int]  `json:"score"`
}

// meetingNumber reads "?meeting=".
func meetingNumber(r *reply.Request) (int, error) {
	number, err := reply.Number(r, "meeting", class.Latest)
	return min(number, class.Latest), err
}

func (a *classAPI) meeting(w reply.Writer, r *reply.Request, k class.Class) error {
	number, err := meetingNumber(r)
	if err != nil {
		return err
	}
	viewer := a.Viewer(r)
	return a.replyWhenChanged(w, r, func(ctx context.Context) (map[string]any, any, error) {
		v, err := a.classes.Look(ctx, k, number)
		if err != nil {
			return nil, nil, err
		}
		m := meetingJSON{
			v.Number, v.Began.UTC(), v.Expires.UTC(), v.HasEnded(), v.DoorClosed, v.Paused, v.Mode, v.Round,
			each(v.Standings(), func(s class.Standing) pupilJSON { return describePupil(viewer.language, v, s) }), []pairingJSON{}, v.Pool(),
		}
		var games []*host.Game
		for _, p := range v.Pairings {
			if !p.Over {
				games = append(games, v.Games[p.Game])
			} else if !p.Counts() {
				continue
			}
			m.Pairings = append(m.Pairings, pairingJSON{
				p.Game, p.Round, view.ForSides(func(side puluc.Side) *int { return orNull(p.Pupils[side]) }),
				p.Result, view.ForSides(func(side puluc.Side) int { return p.Score[side] }),
			})
		}
		return map[string]any{"meeting": m, "games": gameList{viewer, games}}, []any{m, each(games, stateOf)}, nil
	})
}

// gameList describes its games only if they come to be sent.
type gameList struct {
	viewer Viewer
	games  []*host.Game
}

func (l gameList) MarshalJSON() ([]byte, error) {
	return reply.Encode(each(l.games, l.viewer.game)), nil
}

func stateOf(g *host.Game) []any { return []any{g.ID, g.Revision, g.Present} }

func (a *classAPI) meetings(w reply.Writer, r *reply.Request, k class.Class) error {
	views, err := a.classes.Meetings(r.Context(), k)
	if err != nil {
		return err
	}
	reply.JSON(w, reply.StatusOK, map[string]any{"meetings": each(views, func(v *class.View) map[string]any {
		return map[string]any{"number": v.Number, "began": v.Began.UTC(), "pupils": len(v.Roll())}
	})})
	return nil
}

func (a *classAPI) direct(w reply.Writer, r *reply.Request, k class.Class) error {
	var order class.Order
	number, err := meetingNumber(r)
	if err == nil {
		err = reply.Read(r, &order)
	}
	if err == nil {
		err = a.classes.Direct(r.Context(), k, number, order)
	}
	if err != nil {
		return err
	}
	return a.meeting(w, r, k)
}

func (a *classAPI) addTeacher(w reply.Writer, r *reply.Request, k class.Class) error {
	token, err := a.classes.AddTeacher(r.Context(), k, a.caller(r))
	if err != nil {
		return err
	}
	reply.JSON(w, reply.StatusOK, map[string]string{"token": token})
	return nil
}

func (a *classAPI) delete(w reply.Writer, r *reply.Request, k class.Class) error {
	if err := a.classes.Delete(r.Context(), k); err != nil {
		return err
	}
	w.WriteHeader(reply.StatusNoContent)
	return nil
}
