package api

import (
	"fmt"
	"hash/fnv"
	"net/http"
	"strconv"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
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

func describeClass(k class.Class, teacher bool) classJSON {
	return classJSON{ID: k.ID, Name: k.Name, Rules: k.Rules.String(), Language: k.Language, Teacher: teacher}
}

func (a *API) createClass(w http.ResponseWriter, r *http.Request) error {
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
	if err := a.allowCreation(w, r); err != nil {
		return err
	}
	k, token, err := a.classes.Create(a.caller(r), class.Class{Name: body.Name, Rules: rules, Language: language.Tag()})
	if err != nil {
		return err
	}
	reply.JSON(w, r, http.StatusCreated, map[string]any{"token": token, "class": describeClass(k, true)})
	return nil
}

// inClass finds the class that a route is about.
func (a *API) inClass(handle func(http.ResponseWriter, *http.Request, class.Class) error) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		k, err := a.classes.Get(r.Context(), r.PathValue("id"))
		if err != nil {
			return err
		}
		return handle(w, r, k)
	}
}

func (a *API) getClass(w http.ResponseWriter, r *http.Request, k class.Class) error {
	c := a.caller(r)
	g, err := a.classes.PupilsGame(r.Context(), k, c)
	if err != nil {
		return err
	}
	out := describeClass(k, k.Teacher.Is(c))
	if g != nil {
		out.Game = &g.ID
	}
	reply.JSON(w, r, http.StatusOK, out)
	return nil
}

func (a *API) joinClass(w http.ResponseWriter, r *http.Request, k class.Class) error {
	var guest host.Guest
	if err := reply.Read(w, r, &guest); err != nil {
		return err
	}
	if err := a.allowCreation(w, r); err != nil {
		return err
	}
	seated, err := a.classes.Join(r.Context(), k, a.caller(r), guest)
	if err != nil {
		return err
	}
	return a.replySeated(w, r, http.StatusOK, seated)
}

// classPoll is how often a teacher's wait looks at the games.
const classPoll = 300 * time.Millisecond

func (a *API) classGames(w http.ResponseWriter, r *http.Request, k class.Class) error {
	wait, cancel, err := a.waitLimit(r)
	if err != nil {
		return err
	}
	defer cancel()
	v, after := a.Viewer(r), reply.Query(r).Get("after")
	for {
		games, err := a.classes.Games(r.Context(), k, v.caller)
		if err != nil {
			return err
		}
		if stamp := stampOf(games); stamp != after || wait.Err() != nil {
			reply.JSON(w, r, http.StatusOK, map[string]any{"stamp": stamp, "class": describeClass(k, true), "games": each(games, v.game)})
			return nil
		}
		select {
		case <-a.host.After(classPoll):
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

func (a *API) countClass(w http.ResponseWriter, r *http.Request, k class.Class) error {
	if err := a.classes.Count(r.Context(), k, a.caller(r)); err != nil {
		return err
	}
	return a.classGames(w, r, k)
}
