package server

import (
	"bytes"
	"net/http"
	"sync"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
)

const (
	// answerPart is how much of an answer is made before it is sent.
	answerPart = 64 * reply.KiB
	// sendWait is how long a client has to read each part.
	sendWait = 2 * time.Minute
)

var answerBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// heldAnswer keeps what a handler writes until its turn is over, so that a client who reads
// slowly holds up nobody.
type heldAnswer struct {
	w      http.ResponseWriter
	pass   *pass
	status int
	held   *bytes.Buffer
	begun  bool
}

func newHeldAnswer(w http.ResponseWriter, p *pass) *heldAnswer {
	return &heldAnswer{w: w, pass: p, held: answerBuffers.Get().(*bytes.Buffer)}
}

func (a *heldAnswer) Header() http.Header    { return a.w.Header() }
func (a *heldAnswer) WriteHeader(status int) { a.status = status }

func (a *heldAnswer) Write(b []byte) (int, error) {
	if a.held.Len() >= answerPart {
		if err := a.pass.outOfTurn(a.send); err != nil {
			return 0, err
		}
	}
	return a.held.Write(b)
}

func (a *heldAnswer) send() error {
	if a.begun {
		// It fails only where there is no connection to be slow.
		_ = http.NewResponseController(a.w).SetWriteDeadline(time.Now().Add(sendWait))
	} else if a.status != 0 {
		a.w.WriteHeader(a.status)
	}
	a.begun = true
	_, err := a.held.WriteTo(a.w)
	return err
}

// finish ends the turn, and sends the rest.
func (a *heldAnswer) finish() {
	a.pass.turn.release()
	_ = a.send() // it fails only when the client has gone
}

func (a *heldAnswer) free() {
	if a.held.Cap() <= unreserved {
		a.held.Reset()
		answerBuffers.Put(a.held)
	}
}
