package server

import (
	"fmt"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
)

// eventJSON is described in openapi.json.
type eventJSON struct {
	Version   int            `json:"version"`
	Type      host.EventKind `json:"type"`
	Plies     int            `json:"plies"`
	Text      string         `json:"text"`
	Side      *puluc.Side    `json:"side,omitempty"`
	Throw     int            `json:"throw,omitempty"`
	Faces     []int          `json:"faces,omitzero"`
	Index     *int           `json:"index,omitempty"`
	Move      *view.Move     `json:"move,omitempty"`
	Obstacles []obstacleJSON `json:"obstacles,omitzero"`
	Board     *view.Board    `json:"board,omitempty"`
	Result    *puluc.Result  `json:"result,omitempty"`
	Ending    *string        `json:"ending,omitempty"`
}

type eventsKey struct {
	language text.Language
	after    int
}

// appendUpdate describes a game and what has happened in it after a version.
func (v viewer) appendUpdate(out []byte, g *host.Game, after int) []byte {
	events := g.Memo(eventsKey{v.language, after}, func() []byte {
		version, names := after, v.labels(g)
		return reply.Encode(each(g.Since(after), func(e host.Event) eventJSON {
			version++
			return v.event(g, e, version, names)
		}))
	})
	out = fmt.Appendf(out, `{"type":"update","version":%d,"events":%s,"game":`, g.Version(), events)
	return append(v.appendGame(out, g), '}')
}

func (v viewer) event(g *host.Game, e host.Event, version int, names [2]string) eventJSON {
	l, name := v.language, names[e.Side]
	out := eventJSON{Version: version, Type: e.Kind, Plies: e.Plies, Side: new(e.Side), Throw: e.Throw}
	showBoard := func(p puluc.Position) { out.Board = new(view.NewBoard(p)) }
	showThrow := func() { out.Faces, out.Index = orEmpty(e.Faces), new(e.Index) }
	switch e.Kind {
	case host.Created:
		out.Side, out.Text = nil, l.T("server.event.created")
		showBoard(e.Position)
	case host.Joined:
		out.Text = l.T("server.event.joined", text.Args{"Name": name})
	case host.OpeningThrow:
		out.Text = l.Throw(name, e.Throw)
		if e.Side == puluc.North && g.Opening[e.Index-1] == e.Throw {
			out.Text += " " + l.T("game.tie")
		}
		showThrow()
	case host.Started:
		out.Text = l.Starts(name)
		showBoard(e.Position)
	case host.Thrown:
		out.Text = l.Throw(name, e.Throw)
		showThrow()
	case host.Moved, host.Passed:
		out.Text, out.Move = l.Move(name, e.Position, e.Move), new(view.NewMove(e.Position, e.Move))
		if e.Kind == host.Passed {
			out.Obstacles = v.obstacles(e.Position, e.Throw)
		}
		showBoard(e.Position.Play(e.Move))
	case host.Undone:
		out.Text = l.T("server.event.undo", text.Args{"Name": name})
		showThrow()
		showBoard(e.Position)
	case host.Ended:
		out.Side, out.Text, out.Result, out.Ending = nil, v.ending(g), new(g.Result), new(g.Ending.String())
	}
	return out
}
