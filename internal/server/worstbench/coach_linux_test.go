// Package worstbench measures the costliest requests that are permitted, each on a
// new server with 4 GB of address space.
package worstbench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/cli"
	"github.com/puluc-game/puluc/internal/server/process"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/solve"
)

func TestMain(m *testing.M) {
	if process.IsServer() {
		os.Exit(cli.Main())
	}
	m.Run()
}

const (
	addressSpace = 4_000_000 << 10 // as "ulimit -v 4000000"
	largest      = "sapper,rows=30,beads=15"
	// fullBoard has every bead out, and gives most throws 15 moves.
	fullBoard = "0:s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n,s,n:0:s"
	analysis  = "analysis?lang=fr&rules=" + largest + "&position=" + fullBoard
)

// A request is a route under /api/coach/, with a body if it is posted.
type request struct{ route, body string }

// send returns the answer's status and size, or 0 if there was none.
func (q request) send(ctx context.Context, client *http.Client, server *process.Server) (status int, size int64) {
	method := http.MethodGet
	if q.body != "" {
		method = http.MethodPost
	}
	r, _ := http.NewRequestWithContext(ctx, method, server.URL+"/api/coach/"+q.route, strings.NewReader(q.body))
	answer, err := client.Do(r)
	if err != nil {
		return 0, 0
	}
	defer answer.Body.Close()
	size, _ = io.Copy(io.Discard, answer.Body)
	return answer.StatusCode, size
}

// longestReview is a game of 3,000 throws in which nobody captures by choice, after
// 1,999 others. The names are of a character that JSON writes in six bytes.
func longestReview(b *testing.B, rules string) request {
	b.Helper()
	var game *puluc.Game
	for seed := uint64(0); game == nil || len(game.Plies()) < 3000; seed++ {
		game = puluc.NewGameFrom(testkit.Rules(b, rules).Start(puluc.South))
		random := rand.New(rand.NewPCG(seed, 0))
		for game.Phase() != puluc.Over && len(game.Plies()) < 3000 {
			moves := game.Position().Moves(game.Rules().Dice().Roll(random.IntN).Value())
			random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			m := slices.MinFunc(moves, func(a, b puluc.Move) int { return cmp.Compare(a.Captured(), b.Captured()) })
			if m.Captured() > 0 && random.IntN(200) > 0 {
				continue // throw again
			}
			testkit.Must(b, game.Throw(m.Throw()))
			testkit.Must(b, game.Play(m))
		}
	}
	rec, name := record.New(game), strings.Repeat("<", 400_000)
	rec.SetName(puluc.South, name)
	rec.SetName(puluc.North, name)
	others := strings.Repeat(fmt.Sprintf("[South %q] [North %[1]q] 3:S-3\n", name[:40]), 1999)
	return request{"review?lang=fr&game=2000", others + rec.String()}
}

// serve starts a server on a folder of tables, under the usual limit for one address.
func serve(b *testing.B, dir string) *process.Server {
	b.Helper()
	return serveGames(b, dir, filepath.Join(b.TempDir(), "games.db"))
}

func serveGames(b *testing.B, dir, database string) *process.Server {
	b.Helper()
	server, err := process.Serve(dir, database, "--max-address-connections", "1000")
	testkit.Must(b, err)
	b.Cleanup(func() { _ = server.Kill() })
	testkit.Must(b, unix.Prlimit(server.Cmd.Process.Pid, unix.RLIMIT_AS, &unix.Rlimit{Cur: addressSpace, Max: addressSpace}, nil))
	return server
}

func stop(b *testing.B, server *process.Server) {
	b.Helper()
	b.ReportMetric(float64(server.PeakMemory()), "peak-MB")
	testkit.Must(b, server.Kill())
	used := server.Cmd.ProcessState
	b.ReportMetric((used.UserTime()+used.SystemTime()).Seconds()/float64(b.N), "CPU-s/op")
}

func solvedFolder(b *testing.B) string {
	b.Helper()
	dir := b.TempDir()
	table, err := solve.Cache{Dir: filepath.Join(dir, "cache")}.Get(b.Context(), puluc.Standard(), solve.Options{})
	testkit.Must(b, err)
	testkit.Must(b, table.Close())
	return dir
}

func BenchmarkOneRequest(b *testing.B) {
	dir := solvedFolder(b)
	for _, c := range []struct {
		name string
		request
		status int
	}{
		{"moves", request{route: strings.Replace(analysis, "analysis", "moves", 1)}, http.StatusOK},
		{"analysis", request{route: analysis}, http.StatusOK},
		{"puzzle", request{route: "puzzle?rules=beads=2&level=hard&seed=1"}, http.StatusUnprocessableEntity},
		{"review/table", longestReview(b, "standard"), http.StatusOK},
		{"review/search", longestReview(b, largest), http.StatusOK},
	} {
		b.Run(c.name, func(b *testing.B) {
			server := serve(b, dir)
			for b.Loop() {
				status, size := c.send(b.Context(), http.DefaultClient, server)
				if status != c.status {
					b.Fatalf("got %d, want %d", status, c.status)
				}
				b.ReportMetric(float64(size)/1e3, "answer-KB")
			}
			stop(b, server)
		})
	}
}

// clientAt returns a client whose requests come from a loopback address.
func clientAt(last byte) *http.Client {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}
	return &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}}
}

// BenchmarkBesideAFlood times one visitor's hint by table, hint by search, puzzle and
// review, while another keeps 300 costly requests open.
func BenchmarkBesideAFlood(b *testing.B) {
	dir := solvedFolder(b)
	ordinary := []request{
		{route: "analysis?throw=3"},
		{route: "analysis?throw=3&rules=bul,rows=14"},
		{route: "puzzle?level=medium&seed=1"},
		{"review", record.New(testkit.RandomGame(b, puluc.Standard(), 1)).String()},
	}
	for name, costly := range map[string]request{
		"analysis": {route: analysis}, "review/table": longestReview(b, "standard"), "review/search": longestReview(b, largest),
	} {
		b.Run(name, func(b *testing.B) {
			server, flooder, visitor := serve(b, dir), clientAt(2), clientAt(3)
			ctx, cancel := context.WithCancel(b.Context())
			var flood sync.WaitGroup
			defer flood.Wait()
			defer cancel()
			for range 300 {
				flood.Go(func() {
					for status := -1; status != 0; {
						status, _ = costly.send(ctx, flooder, server)
					}
				})
			}
			time.Sleep(2 * time.Second) // for the flood to arrive
			var slowest time.Duration
			for b.Loop() {
				for _, q := range ordinary {
					began := time.Now()
					if status, _ := q.send(b.Context(), visitor, server); status != http.StatusOK {
						b.Fatalf("%s got %d", q.route, status)
					}
					slowest = max(slowest, time.Since(began))
				}
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
			stop(b, server)
		})
	}
}
