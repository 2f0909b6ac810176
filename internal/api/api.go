// Package api is the JSON API, as handlers that know nothing of how a request reached
// them. It builds for js/wasm, as does all that it imports.
package api

import (
	"cmp"
	"context"
	_ "embed" // openapi.json
	"log/slog"
	"net/http"
	"strings"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api/coach"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/plumbing/keyed"
)

// Options configure an [API]. Any may be left out.
type Options struct {
	// Local serves the user of this computer, who owns its games. No other device may reach it.
	Local bool
	// NetworkURL is set if that user can open the pages to a network. It returns where, or "".
	NetworkURL func() string
	// ShareURL is where others reach the pages, if the caller's own address will not do.
	ShareURL string
	// MayCreate counts a new game or class against a client's limit.
	MayCreate func(client string) bool
	// StorageSentence gives the key of what to say when the store fails, if it is not a server's.
	StorageSentence func(error) string
	// Summaries is kept in memory by default.
	Summaries SummaryCache
	Log       *slog.Logger
}

// API answers for a host's games and classes.
type API struct {
	host      *host.Host
	evaluator *eval.Evaluator
	options   Options
	encoded   encodedCache
	stopping  context.Context
	reading   keyed.Mutex // lets each address have one request reviewing its games
}

// New returns the API. The evaluator is the host's, and also answers the coach. Once
// stopping is done, requests no longer wait for play.
func New(stopping context.Context, h *host.Host, e *eval.Evaluator, o Options) *API {
	o.Log = cmp.Or(o.Log, slog.Default())
	if o.Summaries == nil {
		o.Summaries = newMemoryCache()
	}
	return &API{host: h, evaluator: e, options: o, encoded: newEncodedCache(), stopping: stopping}
}

// Routes returns the handlers of openapi.json by pattern, but for those that need a
// server: the socket's and [API.ClassRoutes].
func (a *API) Routes() map[string]reply.Handler {
	return map[string]reply.Handler{
		"GET /healthz":                  a.health,
		"GET /api/openapi.json":         describe,
		"GET /api/setup":                a.setup,
		"GET /api/rules":                a.explainRules,
		"GET /api/games":                a.listGames,
		"POST /api/games":               a.createGame,
		"GET /api/games/{id}":           a.getGame,
		"DELETE /api/games/{id}":        a.deleteGame,
		"POST /api/games/{id}/join":     a.joinGame,
		"POST /api/games/{id}/actions":  a.act,
		"GET /api/games/{id}/events":    a.events,
		"GET /api/games/{id}/record":    a.record,
		"GET /api/games/{id}/match":     a.matchRecords,
		"POST /api/games/{id}/transfer": a.transfer,
		"POST /api/games/{id}/claim":    a.claim,
		"GET /api/progress":             a.progress,
		"GET /api/records":              a.saveGames,
		"POST /api/records":             a.loadGames,
	}
}

// Mount adds some routes to a mux, with the coach's and an answer for any other under /api/.
func (a *API) Mount(mux *http.ServeMux, routes map[string]reply.Handler) {
	for pattern, handle := range routes {
		mux.Handle(pattern, a.explained(handle))
	}
	coach.Mount(mux, a.evaluator, a.host.SlowSolves())
	const unknown = "/api/"
	mux.Handle(unknown, reply.Handler(func(w http.ResponseWriter, r *http.Request) error {
		var allowed []string
		other := *r
		for _, other.Method = range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
			if _, pattern := mux.Handler(&other); pattern != unknown {
				allowed = append(allowed, other.Method)
			}
		}
		if len(allowed) == 0 {
			return reply.Problem{Status: http.StatusNotFound, Code: "no_route"}
		}
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		return reply.Problem{Status: http.StatusMethodNotAllowed, Code: "wrong_method"}
	}))
}

func (a *API) health(w http.ResponseWriter, r *http.Request) error {
	if err := a.host.Check(r.Context()); err != nil {
		return err
	}
	reply.JSON(w, http.StatusOK, map[string]string{"status": "ok"})
	return nil
}

// Description is the API in OpenAPI's terms.
//
//go:embed openapi.json
var Description []byte

func describe(w http.ResponseWriter, _ *http.Request) error {
	reply.Bytes(w, http.StatusOK, "application/json", Description)
	return nil
}
