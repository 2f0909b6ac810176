package postgres

import (
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/store/storetest"
)

// cable carries connections to a database. While it is cut, what is sent is lost
// and nothing says so.
type cable struct{ cut atomic.Bool }

type cableEnd struct {
	*cable
	to net.Conn
}

func (e cableEnd) Write(p []byte) (int, error) {
	if e.cut.Load() {
		return len(p), nil
	}
	return e.to.Write(p)
}

// lay returns the address of a database by way of the cable.
func (c *cable) lay(t *testing.T, address string) string {
	u, err := url.Parse(address)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, listener.Close()) })
	carry := func(from, to net.Conn) {
		_, _ = io.Copy(cableEnd{c, to}, from)
		_ = to.Close()
	}
	go func(database string) {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", database); err == nil {
				go carry(near, far)
				go carry(far, near)
			}
		}
	}(u.Host)
	u.Host = listener.Addr().String()
	return u.String()
}

func testSilentDatabase(t *testing.T, address string) {
	var c cable
	s := open(t, c.lay(t, address))
	must(t, storetest.Create(s, "a", host.NewGame{}, host.Playing))

	c.cut.Store(true)
	var waiting sync.WaitGroup
	waiting.Go(func() {
		if _, err := s.Changes(t.Context(), "a", 0); err == nil {
			t.Error("a read succeeded")
		}
	})
	if s.Append(host.Change{Game: "a", Revision: 2, Facts: []byte("lost")}) == nil {
		t.Error("a write was acknowledged")
	}
	waiting.Wait()

	c.cut.Store(false)
	must(t, s.Append(host.Change{Game: "a", Revision: 2, Facts: []byte("second")}))
	storetest.WantChanges(t, s, "a", 1, "second")
}
