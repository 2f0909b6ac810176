package main

import (
	"bytes"
	"cmp"
	"log/slog"
	"net/http"
	"syscall/js"

	"github.com/puluc-game/puluc/internal/api"
)

// device holds every seat, since whoever has the browser has its games. Its hash is
// stored with them, so it never changes.
const device = "the-device-that-runs-this-program"

// serve answers the requests that client.js posts, for ever.
func serve(handler http.Handler) {
	js.Global().Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go respond(handler, args[0]) // a handler waits for JavaScript, which a callback must not
		return nil
	}))
	select {}
}

func respond(handler http.Handler, message js.Value) {
	w := &response{header: http.Header{}}
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("a request failed", "cause", cause)
			w = &response{status: http.StatusInternalServerError}
		}
		body := js.Global().Get("Uint8Array").New(w.Len())
		js.CopyBytesToJS(body, w.Bytes())
		headers := map[string]any{}
		for name := range w.header {
			headers[name] = w.header.Get(name)
		}
		js.Global().Call("postMessage", map[string]any{
			"id": message.Get("id"), "status": cmp.Or(w.status, http.StatusOK), "headers": headers, "body": body,
		})
	}()
	body := make([]byte, message.Get("body").Length())
	js.CopyBytesToGo(body, message.Get("body"))
	r, err := http.NewRequest(message.Get("method").String(), message.Get("path").String(), bytes.NewReader(body))
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	for i, headers := 0, message.Get("headers"); i < headers.Length(); i++ {
		r.Header.Set(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	r.AddCookie(&http.Cookie{Name: api.DeviceCookie, Value: device})
	handler.ServeHTTP(w, r)
}

type response struct {
	bytes.Buffer
	header http.Header
	status int
}

func (w *response) Header() http.Header    { return w.header }
func (w *response) WriteHeader(status int) { w.status = status }
