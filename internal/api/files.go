package api

import (
	"bytes"
	"errors"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

const (
	// Loading counts towards the limit on new games, by the throw. A game that is not
	// added costs less, so that a file can be sent again after a 429.
	throwsPerCreation              = 1000
	minAddedThrows, minOtherThrows = 50, 10
	maxProblems                    = 10
)

func (a *API) saveGames(w reply.Writer, r *reply.Request) error {
	if err := a.host.Check(r.Context()); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="games.puluc"`)
	w.Header().Set("Cache-Control", "no-store")
	return a.host.Save(r.Context(), a.caller(r), w)
}

// loadedJSON is described in openapi.json.
type loadedJSON struct {
	Added    int      `json:"added"`
	Known    int      `json:"known"`
	Refused  int      `json:"refused"`
	Problems []string `json:"problems"`
}

func (a *API) loadGames(w reply.Writer, r *reply.Request) error {
	loader, l, out := a.host.Loader(a.caller(r)), reply.Language(r), loadedJSON{Problems: []string{}}
	number, credit := 0, 0
	for rec, err := range record.NewReader(bytes.NewReader(r.Body)).WithTeams().All() {
		number++
		for ; credit <= 0; credit += throwsPerCreation {
			if err := r.Create(); err != nil {
				return err
			}
		}
		added, read := false, 0
		if err == nil {
			added, read, err = loader.Load(r.Context(), rec)
		}
		if added {
			credit -= max(minAddedThrows, kind.GameOf(rec).ThrowCount()) + read/4
		} else {
			credit -= max(minOtherThrows, read/4)
		}
		cause, ours := explainLoad(l, err)
		switch {
		case added:
			out.Added++
		case err == nil:
			out.Known++
		case !ours:
			return err
		default:
			if out.Refused++; len(out.Problems) < maxProblems {
				out.Problems = append(out.Problems, l.T("server.load.problem", text.Args{"Game": number, "Cause": cause}))
			}
		}
	}
	if number == 0 {
		return reply.Problem{Status: reply.StatusUnprocessableEntity, Code: "bad_record", Key: "game.error.record.no_game"}
	}
	reply.JSON(w, reply.StatusOK, out)
	return nil
}

// explainLoad words an error that lies with one game of a file, and not the request.
func explainLoad(l text.Language, err error) (string, bool) {
	if refusal, ok := errors.AsType[referee.Refusal](err); ok && statuses[refusal] == 0 {
		return l.T("server."+string(refusal), refusalArgs), true
	}
	return l.Explain(err)
}
