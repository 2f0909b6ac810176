package server

import "context"

// waitingSenders is enough for the sockets that one commit wakes on a busy server.
const waitingSenders = 128

// senders are goroutines that wait to send on any socket. Describing a game takes a deep
// stack, and growing a new one for each message was a twentieth of a busy server's work.
type senders chan func()

// run keeps them waiting until ctx is done.
func (s senders) run(ctx context.Context) {
	for range waitingSenders {
		go func() {
			for {
				select {
				case send := <-s:
					send()
				case <-ctx.Done():
					return
				}
			}
		}()
	}
}

// start never waits: if all are busy, perhaps with slow clients, it starts another.
func (s senders) start(send func()) {
	select {
	case s <- send:
	default:
		go send()
	}
}
