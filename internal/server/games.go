package server

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/view"
)

type newGameJSON struct {
	Rules        string              `json:"rules"`
	South        string              `json:"south"`
	North        string              `json:"north"`
	Names        view.BySide[string] `json:"names"`
	Colours      view.BySide[string] `json:"colours"`
	Position     string              `json:"position"`
	RealDice     bool                `json:"real_dice"`
	AwaitEntropy bool                `json:"await_entropy"`
}

func (s *Server) createGame(w http.ResponseWriter, r *http.Request) error {
	var body newGameJSON
	if err := reply.Read(w, r, &body); err != nil {
		return err
	}
	rules, err := reply.ParseRules(body.Rules)
	if err != nil {
		return err
	}
	if err := s.allowCreation(w, r); err != nil {
		return err
	}
	seated, err := s.host.Create(r.Context(), s.caller(r), host.Setup{
		Rules: rules, Position: body.Position, RealDice: body.RealDice, AwaitEntropy: body.AwaitEntropy,
		Seats:   [2]string{cmp.Or(body.South, string(host.Human)), cmp.Or(body.North, string(host.Open))},
		Names:   [2]string{body.Names.South, body.Names.North},
		Colours: [2]string{body.Colours.South, body.Colours.North},
	})
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/games/"+seated.Game.ID)
	return s.replySeated(w, r, http.StatusCreated, seated)
}

func (s *Server) replySeated(w http.ResponseWriter, r *http.Request, status int, seated host.Seated) error {
	v := s.viewer(r)
	v.caller = seated.Caller
	reply.JSON(w, r, status, struct {
		Token string          `json:"token"`
		Game  json.RawMessage `json:"game"`
	}{seated.Token, v.game(seated.Game)})
	return nil
}

func (s *Server) joinGame(w http.ResponseWriter, r *http.Request) error {
	var guest host.Guest
	if err := reply.Read(w, r, &guest); err != nil {
		return err
	}
	seated, err := s.host.Join(r.Context(), r.PathValue("id"), s.caller(r), guest)
	if err != nil {
		return err
	}
	return s.replySeated(w, r, http.StatusOK, seated)
}

// replyGame answers with the game that the host gives for the request's caller.
func (s *Server) replyGame(w http.ResponseWriter, r *http.Request, get func(id string, c host.Caller) (*host.Game, error)) error {
	v := s.viewer(r)
	g, err := get(r.PathValue("id"), v.caller)
	if err != nil {
		return err
	}
	reply.JSON(w, r, http.StatusOK, v.game(g))
	return nil
}

func (s *Server) getGame(w http.ResponseWriter, r *http.Request) error {
	return s.replyGame(w, r, func(id string, _ host.Caller) (*host.Game, error) { return s.host.Game(r.Context(), id) })
}

func (s *Server) act(w http.ResponseWriter, r *http.Request) error {
	var action host.Action
	if err := reply.Read(w, r, &action); err != nil {
		return err
	}
	if action.Kind == host.Rematch {
		if err := s.allowCreation(w, r); err != nil {
			return err
		}
	}
	return s.replyGame(w, r, func(id string, c host.Caller) (*host.Game, error) { return s.host.Act(r.Context(), id, c, action) })
}

func (s *Server) claim(w http.ResponseWriter, r *http.Request) error {
	return s.replyGame(w, r, func(id string, c host.Caller) (*host.Game, error) { return s.host.Claim(r.Context(), id, c) })
}

func (s *Server) transfer(w http.ResponseWriter, r *http.Request) error {
	token, err := s.host.Transfer(r.Context(), r.PathValue("id"), s.caller(r))
	if err != nil {
		return err
	}
	reply.JSON(w, r, http.StatusOK, map[string]string{"token": token})
	return nil
}

func (s *Server) deleteGame(w http.ResponseWriter, r *http.Request) error {
	if err := s.host.Delete(r.Context(), r.PathValue("id"), s.caller(r)); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) record(w http.ResponseWriter, r *http.Request) error {
	rec, err := s.host.Record(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	// The host has found the game, so its id holds only letters and digits.
	w.Header().Set("Content-Disposition", `attachment; filename="`+r.PathValue("id")+`.puluc"`)
	reply.Bytes(w, r, http.StatusOK, "text/plain; charset=utf-8", []byte(rec.String()))
	return nil
}

const (
	defaultPage = 30
	maxPage     = 100
)

var shelves = map[string]host.Shelf{"": host.AllGames, "unfinished": host.Unfinished, "over": host.Finished}

func (s *Server) listGames(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	shelf, ok := shelves[query.Get("status")]
	if !ok {
		return reply.BadParameter("status")
	}
	var from host.Place
	if before := query.Get("before"); before != "" {
		if from, ok = host.ParsePlace(before); !ok {
			return reply.BadParameter("before")
		}
	}
	limit, err := number(r, "limit", defaultPage)
	if err != nil || limit == 0 {
		return reply.BadParameter("limit")
	}
	v := s.viewer(r)
	games, next, err := s.host.Games(r.Context(), v.caller, shelf, from, min(limit, maxPage))
	if err != nil {
		return err
	}
	page := struct {
		Games []json.RawMessage `json:"games"`
		Next  *string           `json:"next"`
	}{Games: each(games, v.game)}
	if next != nil {
		page.Next = new(next.String())
	}
	reply.JSON(w, r, http.StatusOK, page)
	return nil
}

// number reads a query parameter that is a whole number, or is left out.
func number(r *http.Request, name string, otherwise int) (int, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, reply.BadParameter(name)
	}
	return n, nil
}
