package api

import (
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/text"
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
	Returns    []returnJSON  `json:"returns"`
}

type returnJSON struct {
	Number int      `json:"number"`
	Names  []string `json:"names"`
	Pupils []int    `json:"pupils"`
}

type pairingJSON struct {
	Game   string            `json:"game"`
	Round  int               `json:"round"`
	Pupils view.BySide[*int] `json:"pupils"`
	Result puluc.Result      `json:"result"`
	Score  view.BySide[int]  `json:"score"`
	Struck bool              `json:"struck"`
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
	visit := a.classes.Visit(k)
	defer visit.Close()
	return a.replyWhenChanged(w, r, func() (news, error) {
		v, changed, err := visit.Oversee(r.Context(), number)
		if err != nil {
			return news{}, err
		}
		var games []*host.Game
		for _, p := range v.Pairings {
			if !p.Over {
				games = append(games, v.Games[p.Game])
			}
		}
		m := describeMeeting(viewer.language, v)
		answer := map[string]any{"meeting": m, "games": gameList{viewer, games}}
		return news{answer, []any{m, each(games, stateOf)}, changed}, nil
	})
}

func describeMeeting(l text.Language, v *class.View) meetingJSON {
	m := meetingJSON{
		Number: v.Number, Began: v.Began.UTC(), Expires: v.Expires.UTC(), Ended: v.HasEnded(),
		DoorClosed: v.DoorClosed, Paused: v.Paused, Mode: v.Mode, Round: v.Round, Pool: v.Pool(),
		Pupils:   each(v.Standings(), func(s class.Standing) pupilJSON { return describePupil(l, v, s) }),
		Returns:  each(v.Asking(), func(r *class.Return) returnJSON { return returnJSON{r.Number, r.Names, r.Pupils} }),
		Pairings: []pairingJSON{},
	}
	for _, p := range v.Pairings {
		if !p.Over || p.HasResult() {
			m.Pairings = append(m.Pairings, pairingJSON{
				p.Game, p.Round, view.ForSides(func(side puluc.Side) *int { return orNull(p.Pupils[side]) }),
				p.Result, view.ForSides(func(side puluc.Side) int { return p.Score[side] }), p.Struck,
			})
		}
	}
	return m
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
		err = a.payFor(r, k, order)
	}
	if err == nil {
		err = a.classes.Direct(r.Context(), k, number, order)
	}
	if err != nil {
		return err
	}
	return a.meeting(w, r, k)
}

// payFor counts what an order can make against what its sender may store.
func (a *classAPI) payFor(r *reply.Request, k class.Class, order class.Order) error {
	visit := a.classes.Visit(k)
	defer visit.Close()
	v, _, err := visit.Oversee(r.Context(), class.Latest)
	if err != nil {
		return err
	}
	return r.Store(order.Makes(&v.Meeting) * gameBytes)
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
