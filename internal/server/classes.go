package server

import (
	"fmt"
	"hash/fnv"
	"net/http"
	"strconv"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/text"
)

type classJSON struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	Rules    string  `json:"rules"`
	Language string  `json:"language"`
	Teacher  bool    `json:"teacher"`
	Game     *string `json:"game"`
}

func describeClass(k host.Class, teacher bool) classJSON {
	return classJSON{ID: k.ID, Name: k.Name, Rules: k.Rules.String(), Language: k.Language, Teacher: teacher}
}

func (s *Server) createClass(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Rules    string `json:"rules"`
		Language string `json:"language"`
		Name     string `json:"name"`
	}
	if err := reply.Read(w, r, &body); err != nil {
		return err
	}
	rules, err := reply.ParseRules(body.Rules)
	if err != nil {
		return err
	}
	language, known := text.Find(body.Language)
	if body.Language == "" {
		language = reply.Language(r)
	} else if !known {
		args := text.Args{"Languages": listOf(text.Languages(), text.Language.Tag)}
		return reply.Problem{Status: http.StatusUnprocessableEntity, Code: "unknown_language", Args: args}
	}
	if err := s.allowCreation(w, r); err != nil {
		return err
	}
	k, token, err := s.host.CreateClass(s.caller(r), host.Class{Name: body.Name, Rules: rules, Language: language.Tag()})
	if err != nil {
		return err
	}
	reply.JSON(w, r, http.StatusCreated, map[string]any{"token": token, "class": describeClass(k, true)})
	return nil
}

// inClass finds the class that a route is about.
func (s *Server) inClass(handle func(http.ResponseWriter, *http.Request, host.Class) error) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		k, err := s.host.Class(r.Context(), r.PathValue("id"))
		if err != nil {
			return err
		}
		return handle(w, r, k)
	}
}

func (s *Server) getClass(w http.ResponseWriter, r *http.Request, k host.Class) error {
	c := s.caller(r)
	g, err := s.host.PupilsGame(r.Context(), k, c)
	if err != nil {
		return err
	}
	out := describeClass(k, k.TaughtBy(c))
	if g != nil {
		out.Game = &g.ID
	}
	reply.JSON(w, r, http.StatusOK, out)
	return nil
}

func (s *Server) joinClass(w http.ResponseWriter, r *http.Request, k host.Class) error {
	var guest host.Guest
	if err := reply.Read(w, r, &guest); err != nil {
		return err
	}
	if err := s.allowCreation(w, r); err != nil {
		return err
	}
	seated, err := s.host.JoinClass(r.Context(), k, s.caller(r), guest)
	if err != nil {
		return err
	}
	return s.replySeated(w, r, http.StatusOK, seated)
}

// classGlance is how often a teacher's wait looks at the games.
const classGlance = 300 * time.Millisecond

func (s *Server) classGames(w http.ResponseWriter, r *http.Request, k host.Class) error {
	wait, cancel, err := s.patience(r)
	if err != nil {
		return err
	}
	defer cancel()
	v, after := s.viewer(r), r.URL.Query().Get("after")
	for {
		games, err := s.host.ClassGames(r.Context(), k, v.caller)
		if err != nil {
			return err
		}
		if stamp := stampOf(games); stamp != after || wait.Err() != nil {
			reply.JSON(w, r, http.StatusOK, map[string]any{"stamp": stamp, "class": describeClass(k, true), "games": each(games, v.game)})
			return nil
		}
		select {
		case <-time.After(classGlance):
		case <-wait.Done():
		}
	}
}

func stampOf(games []*host.Game) string {
	sum := fnv.New64a()
	for _, g := range games {
		fmt.Fprintln(sum, g.ID, g.Revision, g.Present)
	}
	return strconv.FormatUint(sum.Sum64(), 36)
}

func (s *Server) countClass(w http.ResponseWriter, r *http.Request, k host.Class) error {
	if err := s.host.CountClass(r.Context(), k, s.caller(r)); err != nil {
		return err
	}
	return s.classGames(w, r, k)
}
