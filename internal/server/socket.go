package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
)

const (
	// socketTimeout is how long a client may take to accept a message or answer a ping.
	socketTimeout = 20 * time.Second
	heartbeat     = 15 * time.Second
)

var (
	pingMessage = []byte(`{"type":"ping"}`)
	goneMessage = []byte(`{"type":"gone"}`)
)

func (s *Server) socket(w reply.Writer, r *reply.Request) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		w.Header().Set("Upgrade", "websocket")
		return reply.Problem{Status: http.StatusUpgradeRequired, Code: "not_websocket"}
	}
	after, err := reply.Number(r, "after", 0)
	if err != nil {
		return err
	}
	f := &feed{server: s, client: r.Client, viewer: s.api.Viewer(r), after: after}
	f.sending.Lock() // until there is a socket to send on
	defer f.sending.Unlock()
	// A page cannot read why a socket was refused, so it is told of a missing game on one.
	if f.watcher, err = f.viewer.Watch(r, f.wake); err != nil && !errors.Is(err, host.ErrNoGame) {
		return err
	}
	s.sockets.Add(1)
	// The guard has already checked the origin, and knows the public one too.
	raw := r.Pass.(*pass).raw
	f.conn, err = websocket.Accept(raw.w, raw.r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		f.stopWatching()
		s.sockets.Done()
		return nil // Accept has answered
	}
	s.requests.keep(f.client)
	f.start(func() {
		s.requests.remove(f.client)
		s.sockets.Done()
	})
	return nil
}

// feed sends one game down one socket. Most of what thousands of sockets cost is
// goroutines' stacks, so the request's goroutine is let go, a shallow one reads,
// and one that writes lives only while there is something to send.
type feed struct {
	server  *Server
	client  string
	viewer  api.Viewer
	watcher *host.Watcher // nil if there is no such game
	conn    *websocket.Conn
	awake   atomic.Bool // a goroutine is about to send the latest

	sending   sync.Mutex // guards the rest
	sent      *host.Game
	after     int
	heartbeat *time.Timer
	deadline  *time.Timer // hangs up; it runs only while the client is being waited for
}

// start calls done once the socket is closed, by either end.
func (f *feed) start(done func()) {
	life, hangUp := context.WithCancel(context.Background())
	f.deadline = time.AfterFunc(socketTimeout, hangUp)
	f.heartbeat = time.AfterFunc(heartbeat, f.beat)
	forget := context.AfterFunc(f.server.stopping, func() {
		// A client that will not finish closing must not hold up a shutdown.
		defer time.AfterFunc(time.Second, hangUp).Stop()
		_ = f.conn.Close(websocket.StatusServiceRestart, "")
	})
	context.AfterFunc(f.conn.CloseRead(life), func() {
		forget()
		hangUp()
		f.stopWatching()
		f.sending.Lock()
		defer f.sending.Unlock()
		f.heartbeat.Stop()
		done()
	})
	f.wake()
}

func (f *feed) stopWatching() {
	if f.watcher != nil {
		f.watcher.Close()
	}
}

func (f *feed) wake() {
	if !f.awake.Swap(true) {
		go f.sendLatest()
	}
}

func (f *feed) sendLatest() {
	f.sending.Lock()
	defer f.sending.Unlock()
	f.awake.Store(false)
	if f.conn == nil {
		return
	}
	var g *host.Game
	if f.watcher != nil {
		g = f.watcher.Game()
	}
	switch {
	case g == nil:
		if f.send(goneMessage) {
			f.inTime(func() error { return f.conn.Close(websocket.StatusNormalClosure, "") })
		}
	case g != f.sent:
		f.inTime(func() error { return f.sendUpdate(g) })
		f.sent, f.after = g, g.Version()
	}
}

// sendUpdate sends one message: in one frame, or if it is long, in many.
func (f *feed) sendUpdate(g *host.Game) error {
	if g.Version()-f.after <= api.EventsAtOnce {
		return f.viewer.WriteUpdate(wholeMessages{f.conn}, g, f.after)
	}
	p := &pass{gate: f.server.gate, ctx: f.server.stopping, client: f.client, limits: catchingUp}
	defer p.leave()
	if err := p.enter(); err != nil {
		return errors.Join(err, f.conn.CloseNow()) // the page connects again
	}
	message, err := f.conn.Writer(context.Background(), websocket.MessageText)
	if err != nil {
		return err
	}
	err = f.viewer.WriteUpdate(inTurns{p, message}, g, f.after)
	p.turn.release()
	return errors.Join(err, message.Close())
}

// inTurns lets others work while each write is sent.
type inTurns struct {
	pass *pass
	w    io.Writer
}

func (t inTurns) Write(b []byte) (n int, _ error) {
	err := t.pass.outOfTurn(func() (err error) {
		n, err = t.w.Write(b)
		return err
	})
	return n, err
}

// wholeMessages sends each write as a message.
type wholeMessages struct{ conn *websocket.Conn }

func (w wholeMessages) Write(p []byte) (int, error) {
	return len(p), w.conn.Write(context.Background(), websocket.MessageText, p)
}

// beat lets a page see that the server is there, and the server that the device is.
func (f *feed) beat() {
	f.sending.Lock()
	sent := f.send(pingMessage)
	f.sending.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), socketTimeout)
	defer cancel()
	if !sent || f.conn.Ping(ctx) != nil {
		_ = f.conn.CloseNow() // it may have closed already
		return
	}
	f.heartbeat.Reset(heartbeat)
}

func (f *feed) send(message []byte) bool {
	return f.inTime(func() error { return f.conn.Write(context.Background(), websocket.MessageText, message) })
}

func (f *feed) inTime(work func() error) (ok bool) {
	f.deadline.Reset(socketTimeout)
	defer f.deadline.Stop()
	return work() == nil
}
