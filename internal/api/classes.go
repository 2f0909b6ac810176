package api

import (
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"net/http"
	"strconv"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/plumbing/keyed"
	"github.com/puluc-game/puluc/internal/text"
)

// Allowance limits how often each client does something.
type Allowance interface {
	Spent(client string) bool
	Take(client string) bool
}

type classAPI struct {
	*API
	classes    *class.Classes
	wrongCodes Allowance
	guessing   keyed.Mutex // lets each address try one code at a time
}

type classHandler func(http.ResponseWriter, *http.Request, class.Class) error

// ClassRoutes returns the handlers for classes by pattern.
func (a *API) ClassRoutes(classes *class.Classes, wrongCodes Allowance) map[string]reply.Handler {
	c := &classAPI{API: a, classes: classes, wrongCodes: wrongCodes}
	return map[string]reply.Handler{
		"POST /api/classes":             c.create,
		"GET /api/classes":              c.list,
		"GET /api/classes/{id}":         c.forAnybody(c.get),
		"POST /api/classes/{id}/pupils": c.forAnybody(c.enrol),
		"GET /api/classes/{id}/place":   c.forAnybody(c.situation),
		"POST /api/classes/{id}/place":  c.forAnybody(c.wish),

		"DELETE /api/classes/{id}":          c.forTeacher(c.delete),
		"POST /api/classes/{id}/teachers":   c.forTeacher(c.addTeacher),
		"GET /api/classes/{id}/meetings":    c.forTeacher(c.meetings),
		"GET /api/classes/{id}/meeting":     c.forTeacher(c.meeting),
		"POST /api/classes/{id}/meeting":    c.forTeacher(c.direct),
		"GET /api/classes/{id}/results.csv": c.forTeacher(c.results),
		"GET /api/classes/{id}/records":     c.forTeacher(c.records),
	}
}

func (a *classAPI) forAnybody(handle classHandler) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		k, err := a.find(w, r)
		if err != nil {
			return err
		}
		return handle(w, r, k)
	}
}

func (a *classAPI) forTeacher(handle classHandler) reply.Handler {
	return a.forAnybody(func(w http.ResponseWriter, r *http.Request, k class.Class) error {
		if err := a.classes.CheckTeacher(r.Context(), k, a.caller(r)); err != nil {
			return err
		}
		return handle(w, r, k)
	})
}

// find returns the class that a route is about. Past the limit on wrong codes it refuses
// right ones too, or guessing could go on.
func (a *classAPI) find(w http.ResponseWriter, r *http.Request) (class.Class, error) {
	name, client := r.PathValue("id"), reply.Client(r)
	if _, isCode := class.ReadCode(name); !isCode {
		return a.classes.Get(r.Context(), name)
	}
	defer a.guessing.Lock(client)()
	if a.wrongCodes.Spent(client) {
		return class.Class{}, reply.TooMany(w, "too_many_codes")
	}
	k, err := a.classes.Get(r.Context(), name)
	if errors.Is(err, class.ErrNoClass) {
		a.wrongCodes.Take(client)
	}
	return k, err
}

// classJSON, like the other shapes for classes, is described in openapi.json.
type classJSON struct {
	ID       string    `json:"id"`
	Code     string    `json:"code"`
	Name     string    `json:"name"`
	Rules    string    `json:"rules"`
	Language string    `json:"language"`
	Created  time.Time `json:"created"`
	KeepDays int       `json:"keep_days"`
	Teacher  bool      `json:"teacher"`
}

func describeClass(k class.Class, teacher bool) classJSON {
	return classJSON{k.ID, k.Code(), k.Name, k.Rules.String(), k.Language, k.Created.UTC().Truncate(time.Second), class.KeepDays, teacher}
}

func (a *classAPI) create(w http.ResponseWriter, r *http.Request) error {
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
	k, token, err := a.classes.Create(r.Context(), a.caller(r), class.Class{Name: body.Name, Rules: rules, Language: language.Tag()})
	if err != nil {
		return err
	}
	reply.JSON(w, http.StatusCreated, map[string]any{"token": token, "class": describeClass(k, true)})
	return nil
}

func (a *classAPI) list(w http.ResponseWriter, r *http.Request) error {
	taught, err := a.classes.Taught(r.Context(), a.caller(r))
	if err != nil {
		return err
	}
	reply.JSON(w, http.StatusOK, map[string]any{"classes": each(taught, func(k class.Class) classJSON { return describeClass(k, true) })})
	return nil
}

func (a *classAPI) get(w http.ResponseWriter, r *http.Request, k class.Class) error {
	teaches := a.classes.CheckTeacher(r.Context(), k, a.caller(r)) == nil
	reply.JSON(w, http.StatusOK, describeClass(k, teaches))
	return nil
}

// replyWhenChanged answers with what look returns and a stamp, once that is not the stamp in
// "?after=" or the request has waited long enough.
func (a *classAPI) replyWhenChanged(w http.ResponseWriter, r *http.Request, look func(context.Context) (answer map[string]any, state any, _ error)) error {
	wait, cancel, err := a.waitLimit(r)
	if err != nil {
		return err
	}
	defer cancel()
	for {
		answer, state, err := look(r.Context())
		if err != nil {
			return err
		}
		sum := fnv.New64a()
		_ = json.NewEncoder(sum).Encode(state) // it can be encoded, and a hash takes anything
		if stamp := strconv.FormatUint(sum.Sum64(), 36); stamp != reply.Query(r).Get("after") || wait.Err() != nil {
			answer["stamp"] = stamp
			reply.JSON(w, http.StatusOK, answer)
			return nil
		}
		select {
		case <-a.host.After(class.Tick):
		case <-wait.Done():
		}
	}
}
