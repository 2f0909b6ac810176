package main

import (
	"context"
	"errors"
	"log"
	"os"
	"slices"
	"syscall/js"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/device/tables"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/site"
	"github.com/puluc-game/puluc/internal/store/indexeddb"
)

func main() {
	if len(os.Args) == 3 && os.Args[1] == "solve" {
		if err := tables.Solve(os.Args[2]); err != nil {
			log.Fatal(err)
		}
		return
	}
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
	serve(append(routes, site.ContentRoutes()...))
}

func storageSentence(err error) string {
	if failure, ok := errors.AsType[*indexeddb.Error](err); ok && failure.Name == "QuotaExceededError" {
		return "server.device.full"
	}
	return "server.device.no_storage"
}
