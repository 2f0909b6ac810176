package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/store/database"
	"github.com/puluc-game/puluc/internal/testkit"
)

type (
	body = apiclient.Body
	game = apiclient.Game
)

// small is a rule set whose games are short.
const small = "standard,rows=6,beads=2"

// testServer is a running server. Every answer that its visitors get is held to openapi.json.
type testServer struct {
	t        testing.TB
	server   *Server
	database string
	url      string
	http     *http.Client
	log      lockedBuffer
	stop     func()
}

type settings struct {
	web       Options
	host      host.Options
	evaluator *eval.Evaluator
	database  string
	inMemory  bool
	clock     host.Clock
}

// inBubble runs a test whose server has neither a disk nor a network, so that time
// passes only when everything waits.
func inBubble(t *testing.T, test func(*testing.T, *testServer), with ...func(*settings)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, start(t, append(with, func(o *settings) { o.inMemory = true })...)) })
}

// pipes is a listener with no network.
type pipes chan net.Conn

func (p pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 80} }
func (p pipes) Close() error   { close(p); return nil }

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

func start(t testing.TB, with ...func(*settings)) *testServer {
	t.Helper()
	o := settings{database: filepath.Join(t.TempDir(), "games.db"), web: Options{Loopback: true}, clock: host.SystemClock}
	for _, change := range with {
		change(&o)
	}
	s := &testServer{t: t, database: o.database}
	o.web.Log = slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	o.host.Log = o.web.Log
	network := make(pipes)
	games, listener, transport := store.NewMemory(), net.Listener(network), &http.Transport{DialContext: network.dial}
	if !o.inMemory {
		var err error
		games, err = database.Open(t.Context(), o.database)
		must(t, err)
		listener, err = net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		transport.DialContext = nil
	}
	evaluator := cmp.Or(o.evaluator, eval.New(eval.Options{Limits: eval.Limits{Nodes: 200}}))
	if o.web.Local != nil {
		o.web.Local.VisitorsEvaluator = cmp.Or(o.web.Local.VisitorsEvaluator, evaluator)
		o.host.VisitorsEvaluator = o.web.Local.VisitorsEvaluator
	}
	h := host.New(games, o.clock, evaluator, o.host)
	s.server = New(h, class.New(h, games), evaluator, o.web)
	s.url = "http://" + listener.Addr().String()
	s.http = &http.Client{Transport: conforming{t, transport}}

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.server.Serve(ctx, listener) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		err := <-served
		h.Close()
		transport.CloseIdleConnections()
		must(t, errors.Join(err, evaluator.Close(), games.Close()))
		if _, rest, found := strings.Cut(s.log.String(), undeclaredWrite); found {
			t.Errorf("%s: %.100s", undeclaredWrite, rest)
		}
	})
	t.Cleanup(s.stop)
	return s
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// visitor is a client whose requests must succeed, or fail as the test says.
type visitor struct {
	apiclient.Client
	t testing.TB
}

// program returns a visitor who holds seats by token.
func (s *testServer) program() visitor {
	return visitor{apiclient.Client{URL: s.url, HTTP: s.http}, s.t}
}

// browser returns a visitor who holds seats by cookie, and keeps no token.
func (s *testServer) browser() visitor {
	return s.program().with("Cookie", api.DeviceCookie+"="+rand.Text())
}

func (v visitor) with(name, value string) visitor { return visitor{v.With(name, value), v.t} }

func (v visitor) withToken(token string) visitor {
	v.Token = token
	return v
}

func (v visitor) call(route string, request, answer any) {
	v.t.Helper()
	must(v.t, v.Call(v.t.Context(), route, request, answer))
}

func (v visitor) refused(route string, request any, status int, code string) {
	v.t.Helper()
	err := v.Call(v.t.Context(), route, request, nil)
	if p, ok := errors.AsType[*apiclient.Problem](err); !ok || p.Status != status || p.Code != code {
		v.t.Fatalf("%s %.200v gave %v, want %d %s", route, request, err, status, code)
	}
}

func (v visitor) sit(route string, request any) (visitor, game) {
	v.t.Helper()
	seated, g, err := v.Sit(v.t.Context(), route, request)
	must(v.t, err)
	if v.Header.Get("Cookie") == "" {
		v.Client = seated
	}
	return v, g
}

func (v visitor) create(request any) (visitor, game) {
	v.t.Helper()
	return v.sit("POST /api/games", request)
}

func (v visitor) join(g game, request any) (visitor, game) {
	v.t.Helper()
	return v.sit(post(g, "join"), request)
}

func post(g game, what string) string { return "POST /api/games/" + g.ID + "/" + what }

func (v visitor) get(g game) (now game) {
	v.t.Helper()
	v.call("GET /api/games/"+g.ID, nil, &now)
	return now
}

// act takes an action at g's version. The rest are its fields' names and values.
func (v visitor) act(g game, action string, fields ...any) (next game) {
	v.t.Helper()
	v.call(post(g, "actions"), actionBody(g, action, fields), &next)
	return next
}

func (v visitor) cannot(g game, action string, status int, code string, fields ...any) {
	v.t.Helper()
	v.refused(post(g, "actions"), actionBody(g, action, fields), status, code)
}

func actionBody(g game, action string, fields []any) body {
	request := body{"version": g.Version, "action": action}
	for i := 0; i < len(fields); i += 2 {
		request[fields[i].(string)] = fields[i+1]
	}
	return request
}

func (v visitor) events(g game, after int) apiclient.Update {
	v.t.Helper()
	update, err := v.Events(v.t.Context(), g.ID, after)
	must(v.t, err)
	return update
}

func (v visitor) record(g game) (text string) {
	v.t.Helper()
	v.call("GET /api/games/"+g.ID+"/record", nil, &text)
	return text
}

func (v visitor) list(query string) (ids []string, next string) {
	v.t.Helper()
	var page struct {
		Games []game
		Next  string
	}
	v.call("GET /api/games?"+query, nil, &page)
	ids = []string{}
	for _, g := range page.Games {
		ids = append(ids, g.ID)
	}
	return ids, page.Next
}

// table is who holds each side. A side that is missing is a bot's.
type table map[string]visitor

func (s *testServer) pair(request body) (table, game) {
	s.t.Helper()
	south, g := s.program().create(request)
	north, g := s.program().join(g, nil)
	return table{"south": south, "north": north}, g
}

// step takes the next action, or waits for the bot's.
func (players table) step(g game) (next game) {
	player, human := players[g.Turn]
	if !human {
		return players[other(g.Turn)].events(g, g.Version).Game
	}
	player.t.Helper()
	player.call(post(g, "actions"), g.Next(), &next)
	return next
}

func (players table) playUntil(g game, done func(game) bool) game {
	for !done(g) {
		g = players.step(g)
	}
	return g
}

func isOver(g game) bool { return g.Status == "over" }

func other(side string) string { return map[string]string{"south": "north", "north": "south"}[side] }

var must, eventually = testkit.Must, testkit.Eventually

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// race makes n attempts at once, and counts their statuses, with 200 for success.
func race(n int, attempt func(i int) error) map[int]int {
	var mu sync.Mutex
	var racers sync.WaitGroup
	statuses := map[int]int{}
	for i := range n {
		racers.Go(func() {
			err, status := attempt(i), http.StatusOK
			if p, ok := errors.AsType[*apiclient.Problem](err); ok {
				status = p.Status
			} else if err != nil {
				status = 0
			}
			mu.Lock()
			defer mu.Unlock()
			statuses[status]++
		})
	}
	racers.Wait()
	return statuses
}
