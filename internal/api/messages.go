package api

import (
	"encoding/json"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/link"
)

// The fields of these types are described in openapi.json.

type letterJSON struct {
	Link string `json:"link"`
	Join *struct {
		Name   string `json:"name"`
		Person string `json:"person"`
	} `json:"join"`
	Replace bool `json:"replace"`
}

type receivedJSON struct {
	News        host.News       `json:"news"`
	Game        json.RawMessage `json:"game,omitempty"`
	Replaceable bool            `json:"replaceable,omitempty"`
}

func (a *API) message(w reply.Writer, r *reply.Request) error {
	code, err := a.host.Message(r.Context(), r.PathValue("id"), a.caller(r))
	if err != nil {
		return err
	}
	reply.JSON(w, reply.StatusOK, map[string]string{"code": code})
	return nil
}

func (a *API) receiveMessage(w reply.Writer, r *reply.Request) error {
	letter, err := a.readLetter(r)
	if err != nil {
		return err
	}
	v := a.Viewer(r)
	received, err := a.host.Receive(r.Context(), v.caller, letter, r.Store)
	if err != nil {
		return err
	}
	out := receivedJSON{News: received.News, Replaceable: received.Replaceable}
	if received.Game != nil {
		out.Game = v.game(received.Game)
	}
	reply.JSON(w, reply.StatusOK, out)
	return nil
}

func (a *API) readLetter(r *reply.Request) (host.Letter, error) {
	var body letterJSON
	if err := reply.Read(r, &body); err != nil {
		return host.Letter{}, err
	}
	linked, err := link.Parse(body.Link)
	letter := host.Letter{Link: linked, Replace: body.Replace}
	if err != nil || body.Join == nil {
		return letter, err
	}
	letter.Guest = &host.Guest{Name: body.Join.Name, Person: body.Join.Person}
	return letter, a.seatGuest(r, letter.Guest)
}
