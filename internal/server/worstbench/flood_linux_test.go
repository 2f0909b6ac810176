// Package worstbench floods each route of the server's table with the costliest requests
// that it permits, all on loopback.
package worstbench

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/cli"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/server"
	"github.com/puluc-game/puluc/internal/server/process"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestMain(m *testing.M) {
	if process.IsServer() {
		os.Exit(cli.Main())
	}
	if url := os.Getenv(playerOf); url != "" {
		if err := play(url); err != nil {
			log.Fatal("the other address: ", err)
		}
		return
	}
	m.Run()
}

const (
	atOnce       = 900
	addressSpace = 4_000_000 << 10 // as "ulimit -v 4000000"
	maxMemory    = 300             // MB
	maxDelay     = 500 * time.Millisecond
	giveUp       = time.Minute // on a flood that has had no success
)

var floodTime = flag.Duration("flood", 2*time.Second, "how long each half of a flood lasts, from the first success")

// patterns lists the server's routes.
func patterns(t testing.TB) (patterns []string) {
	games, e := store.NewMemory(), eval.New(eval.Options{})
	h := host.New(games, host.SystemClock, e, host.Options{})
	defer h.Close()
	for _, route := range server.New(h, class.New(h, games), e, server.Options{}).Routes() {
		patterns = append(patterns, route.Pattern)
	}
	testkit.Must(t, e.Close())
	return patterns
}

func TestEveryRouteHasAWorstRequest(t *testing.T) {
	unused := map[string]bool{}
	for pattern := range worst {
		unused[pattern] = true
	}
	for _, pattern := range patterns(t) {
		if worstOf(pattern) == nil {
			t.Errorf("add the costliest request that %q permits to worst_linux_test.go", pattern)
		}
		delete(unused, pattern)
	}
	for pattern := range unused {
		t.Errorf("%q has a worst request, but is no route", pattern)
	}
}

// BenchmarkFlood gives each route a new server with the default limits. One address floods it,
// first reading the answers and then leaving them unread, while another plays.
func BenchmarkFlood(b *testing.B) {
	h := newHoard(b)
	for _, pattern := range patterns(b) {
		b.Run(strings.ReplaceAll(pattern, "/", "."), func(b *testing.B) {
			plan := worstOf(pattern)
			if plan == nil {
				b.Fatal("it has no worst request")
			}
			for b.Loop() {
				floodRoute(b, h, pattern, plan(h))
			}
		})
	}
}

func floodRoute(b *testing.B, h *hoard, pattern string, next func(i int) request) {
	method, _, named := strings.Cut(pattern, " ")
	if !named {
		method = http.MethodGet
	}
	database := h.databaseFor(b, method)
	s, err := process.Start(h.dir, "serve", "--addr", "127.0.0.1:0", "--db", database, "--log-level", "warn")
	testkit.Must(b, err)
	defer func() { _ = s.Kill() }()
	limit := &unix.Rlimit{Cur: addressSpace, Max: addressSpace}
	testkit.Must(b, unix.Prlimit(s.Cmd.Process.Pid, unix.RLIMIT_AS, limit, nil))

	stopPlaying := startPlaying(b, s.URL)
	f := &flood{url: s.URL, method: method, cookie: h.cookie, next: next, permitted: make(chan struct{})}
	flooded := errors.Join(f.run(b.Context(), true), f.run(b.Context(), false))
	slowest, played := stopPlaying()
	memory := s.PeakMemory()
	testkit.Must(b, errors.Join(flooded, played, s.Kill()))

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(f.successes.Load()), "answered")
	b.ReportMetric(float64(memory), "peak-MB")
	b.ReportMetric(slowest.Seconds(), "slowest-s")
	if memory >= maxMemory || slowest > maxDelay {
		b.Errorf("the server took %d MB, and another address waited %v", memory, slowest)
	}
	if _, rest, found := strings.Cut(s.Log(), "longer than its route declares"); found {
		b.Errorf("an answer was longer than declared: %.100s", rest)
	}
}

// request is one request of a flood.
type request struct {
	path   string
	body   string
	header map[string]string
	// refusal is the status of a route that refuses all requests, or that does its work first.
	refusal int
	// succeeded, if set, hears that it did.
	succeeded func()
}

type flood struct {
	url, method, cookie string
	next                func(i int) request

	sent, successes atomic.Int64
	refused         atomic.Value // the last status that was not wanted
	permitted       chan struct{}
}

// clientAt returns a client whose requests come from a loopback address that no test listens on.
func clientAt(last byte) *http.Client {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 9, last)}}
	transport := &http.Transport{DialContext: dialer.DialContext, DisableCompression: true, MaxIdleConnsPerHost: atOnce}
	return &http.Client{Transport: transport}
}

func (f *flood) run(ctx context.Context, reads bool) error {
	client := clientAt(2)
	defer client.CloseIdleConnections()
	var senders sync.WaitGroup
	defer senders.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for range atOnce {
		senders.Go(func() {
			for ctx.Err() == nil {
				f.send(ctx, client, reads)
			}
		})
	}
	select {
	case <-f.permitted:
		time.Sleep(*floodTime)
		return nil
	case <-time.After(giveUp):
		refused, _ := f.refused.Load().(string)
		return errors.New("no request was permitted: " + refused)
	}
}

func (f *flood) send(ctx context.Context, client *http.Client, reads bool) {
	q := f.next(int(f.sent.Add(1) - 1))
	r, _ := http.NewRequestWithContext(ctx, f.method, f.url+q.path, strings.NewReader(q.body))
	r.Header.Set("Cookie", f.cookie)
	r.Header.Set("Accept-Language", "fr")
	if reads {
		r.Header.Set("Accept-Encoding", "gzip") // which takes more work, where the other takes more room
	}
	for name, value := range q.header {
		r.Header.Set(name, value)
	}
	answer, err := client.Do(r)
	if err != nil {
		return // the server may close a connection whose body it will not read
	}
	defer answer.Body.Close()
	if answer.StatusCode == http.StatusSwitchingProtocols {
		defer context.AfterFunc(ctx, func() { answer.Body.Close() })()
	}
	if answer.StatusCode >= http.StatusBadRequest && answer.StatusCode != q.refusal {
		problem, _ := io.ReadAll(answer.Body)
		f.refused.Store(string(problem))
		return
	}
	if f.successes.Add(1) == 1 {
		close(f.permitted)
	}
	if q.succeeded != nil {
		q.succeeded()
	}
	if reads {
		_, _ = io.Copy(io.Discard, answer.Body) // the flood may end first
	} else {
		<-ctx.Done()
	}
}
