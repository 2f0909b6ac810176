package main

import (
	"context"
	"errors"
	"net/http"
	"syscall/js"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/site"
	"github.com/puluc-game/puluc/internal/store/indexeddb"
)

func main() {
	evaluator := eval.New(eval.Options{})
	games := indexeddb.New(js.Global().Get("games"))
	h := host.New(games, host.SystemClock, evaluator, host.Options{UncheckedDice: true})
	handlers := api.New(context.Background(), h, nil, evaluator, api.Options{StorageSentence: storageSentence})
	mux := http.NewServeMux()
	handlers.Mount(mux, handlers.Routes())
	site.MountContents(mux)
	serve(mux)
}

func storageSentence(err error) string {
	if failure, ok := errors.AsType[*indexeddb.Error](err); ok && failure.Name == "QuotaExceededError" {
		return "server.device.full"
	}
	return "server.device.no_storage"
}
