package main

import (
	"context"
	"errors"
	"slices"
	"syscall/js"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/device/serve"
	"github.com/puluc-game/puluc/internal/device/tables"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/site/address"
	"github.com/puluc-game/puluc/internal/store/indexeddb"
)

// device holds every seat, since whoever has the browser has its games. Its hash is
// stored with them, so it never changes.
const device = "the-device-that-runs-this-program"

func main() {
	evaluator := tables.Evaluator()
	games := indexeddb.New(js.Global().Get("games"))
	h := host.New(games, host.SystemClock, evaluator, host.Options{UncheckedDice: true, SlowSolves: true})
	handlers := api.New(context.Background(), h, evaluator, api.Options{StorageSentence: storageSentence, Summaries: &summaryCache{}})
	routes := handlers.Routes()
	// Only a game's own page follows its events, and it stays open long enough for a solve.
	follow := &routes[slices.IndexFunc(routes, func(r reply.Route) bool { return r.Pattern == "GET /api/games/{id}/events" })]
	events := follow.Handle
	follow.Handle = func(w reply.Writer, r *reply.Request) error {
		if g, err := h.Game(r.Context(), r.PathValue("id")); err == nil {
			if rules, coached := g.Rules.Coached(); coached {
				tables.SolveAhead(evaluator, rules)
			}
		}
		return events(w, r)
	}
	mending := reply.Route{Pattern: "GET /query", Who: reply.Anybody, Handle: mendQuery}
	serve.Routes(append(routes, mending), api.DeviceCookie+"="+device)
}

// mendQuery answers with the query that a spoilt link meant, to which a server would redirect.
func mendQuery(w reply.Writer, r *reply.Request) error {
	reply.JSON(w, reply.StatusOK, map[string]string{"query": address.MendedQuery(r)})
	return nil
}

// storageSentence goes by the names that the browser and database.js give to errors.
func storageSentence(err error) string {
	if failure, ok := errors.AsType[*indexeddb.Error](err); ok {
		switch failure.Name {
		case "QuotaExceededError":
			return "server.device.full"
		case "LostError", "StuckError":
			return "server.device.lost"
		}
	}
	return "server.device.no_storage"
}
