package api

import (
	"fmt"
	"io"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
	"github.com/puluc-game/puluc/team"
)

// eventJSON is described in openapi.json.
type eventJSON struct {
	Version   int               `json:"version"`
	Type      referee.EventKind `json:"type"`
	Plies     int               `json:"plies"`
	Text      string            `json:"text"`
	Side      *puluc.Side       `json:"side,omitempty"`
	Throw     int               `json:"throw,omitempty"`
	Faces     []int             `json:"faces,omitzero"`
	Index     *int              `json:"index,omitempty"`
	Move      *view.Move        `json:"move,omitempty"`
	Chosen    *bool             `json:"chosen,omitempty"`
	Obstacles []obstacleJSON    `json:"obstacles,omitzero"`
	Board     *view.Board       `json:"board,omitempty"`
	Result    *puluc.Result     `json:"result,omitempty"`
	Ending    *string           `json:"ending,omitempty"`
}

// EventsAtOnce is how many events [Viewer.WriteUpdate] puts in one write.
const EventsAtOnce = 64

// WriteUpdate describes a game and what has happened in it after a version. It writes
// as it goes, so that a reader who is far behind, or slow, costs no more than another.
func (v Viewer) WriteUpdate(w io.Writer, g *host.Game, after int) error {
	out := fmt.Appendf(nil, `{"type":"update","version":%d,"events":[`, g.Version())
	for events := range slices.Chunk(g.Since(after), EventsAtOnce) {
		list := v.encodeOnce(g, after, func() any {
			version, names := after, v.labels(g)
			return each(events, func(e referee.Event) eventJSON {
				version++
				return v.event(g, e, version, names)
			})
		})
		out = append(out, list[1:len(list)-1]...)
		if after += len(events); after < g.Version() {
			if _, err := w.Write(append(out, ',')); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	_, err := w.Write(append(v.appendGame(append(out, `],"game":`...), g), '}'))
	return err
}

func (v Viewer) event(g *host.Game, e referee.Event, version int, names [2]string) eventJSON {
	l, name := v.language, names[e.Side]
	out := eventJSON{Version: version, Type: e.Kind, Plies: e.Plies, Side: new(e.Side), Throw: e.Throw}
	position := e.Position
	road, inTeams := position.(team.Position)
	if inTeams && (e.Kind == referee.Thrown || e.Kind == referee.Undone) {
		name = v.placeLabels(g)(road.Mover())
	}
	showBoard := func(p referee.Position) { out.Board = new(boardOf(p)) }
	showThrow := func() { out.Faces, out.Index = orEmpty(e.Faces), new(e.Index) }
	switch e.Kind {
	case referee.Created:
		out.Side, out.Text = nil, l.T("server.event.created")
		showBoard(position)
	case referee.Joined:
		out.Text = l.T("server.event.joined", text.Args{"Name": name})
	case referee.OpeningThrow:
		out.Text = l.Throw(name, e.Throw)
		if e.Tied {
			out.Text += " " + l.T("game.tie")
		}
		showThrow()
	case referee.Started:
		out.Text = l.Starts(name)
		showBoard(position)
	case referee.Thrown:
		out.Text = l.Throw(name, e.Throw)
		showThrow()
	case referee.Moved, referee.Passed:
		if inTeams {
			turn := e.Move.(referee.Turn).Turn
			out.Text, out.Move = l.TeamTurn(road, turn, v.placeLabels(g)), new(view.NewTurn(road, turn, true))
			out.Chosen = new(e.Chosen)
			showBoard(turn.After)
			break
		}
		position, move := position.(puluc.Position), e.Move.(puluc.Move)
		out.Text, out.Move = l.Move(name, position, move), new(view.NewMove(position, move))
		if e.Kind == referee.Passed {
			out.Obstacles = v.obstacles(position, e.Throw)
		}
		showBoard(position.Play(move))
	case referee.Undone:
		out.Text = l.T("server.event.undo", text.Args{"Name": name})
		showThrow()
		showBoard(position)
	case referee.Corrected:
		out.Text, out.Index = l.T("game.corrected"), new(e.Index)
		showBoard(position)
	case referee.Ended:
		out.Side, out.Text, out.Result, out.Ending = nil, v.ending(g, position, *e.Outcome), new(e.Outcome.Result), new(e.Outcome.Ending.String())
	}
	return out
}
