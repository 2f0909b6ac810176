// Package api is the JSON API, as handlers that know nothing of how a request reached
// them. It builds for js/wasm, as does all that it imports.
package api

import (
	"cmp"
	"context"
	_ "embed" // openapi.json
	"log/slog"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
)

// Options configure an [API]. Any may be left out.
type Options struct {
	// Local serves the user of this computer, who owns its games. No other device may reach it.
	Local bool
	// NetworkURL is set if that user can open the pages to a network. It returns where, or "".
	NetworkURL func() string
	// ShareURL is where others reach the pages, if the caller's own address will not do.
	ShareURL string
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

func (a *API) health(w reply.Writer, r *reply.Request) error {
	if err := a.host.Check(r.Context()); err != nil {
		return err
	}
	reply.JSON(w, reply.StatusOK, map[string]string{"status": "ok"})
	return nil
}

// Description is the API in OpenAPI's terms.
//
//go:embed openapi.json
var Description []byte

func describe(w reply.Writer, _ *reply.Request) error {
	reply.Bytes(w, reply.StatusOK, "application/json", Description)
	return nil
}
