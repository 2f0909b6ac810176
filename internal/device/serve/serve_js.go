// Package serve answers a page's requests in a Worker of the static site.
package serve

import (
	"bytes"
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"syscall/js"

	"github.com/puluc-game/puluc/internal/api/reply"
)

// Routes answers the requests that program.js posts, for ever, as though each had a cookie.
func Routes(routes []reply.Route, cookie string) {
	js.Global().Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go respond(routes, cookie, args[0]) // a handler waits for JavaScript, which a callback must not
		return nil
	}))
	select {}
}

func respond(routes []reply.Route, cookie string, message js.Value) {
	w := &response{header: reply.Header{}}
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("a request failed", "cause", cause)
			w = &response{status: reply.StatusInternalServerError}
		}
		body := js.Global().Get("Uint8Array").New(w.Len())
		js.CopyBytesToJS(body, w.Bytes())
		headers := map[string]any{}
		for name := range w.header {
			headers[name] = w.header.Get(name)
		}
		js.Global().Call("postMessage", map[string]any{
			"id": message.Get("id"), "status": cmp.Or(w.status, reply.StatusOK), "headers": headers, "body": body,
		})
	}()
	body := make([]byte, message.Get("body").Length())
	js.CopyBytesToGo(body, message.Get("body"))
	address, err := url.Parse(message.Get("path").String())
	if err != nil {
		w.WriteHeader(reply.StatusBadRequest)
		return
	}
	header := reply.Header{"Cookie": {cookie}}
	for i, headers := 0, message.Get("headers"); i < headers.Length(); i++ {
		header.Set(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	r := reply.NewRequest(context.Background(), message.Get("method").String(), address, header)
	r.Body = body
	if err := reply.Dispatch(routes, w, r); err != nil {
		w.Reset()
		reply.Error(w, r, err)
	}
}

type response struct {
	bytes.Buffer
	header reply.Header
	status int
}

func (w *response) Header() reply.Header   { return w.header }
func (w *response) WriteHeader(status int) { w.status = status }
