package server

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/api/reply"
)

func behindProxy(o *settings) {
	o.web.PublicURL = &url.URL{Scheme: "https", Host: "puluc.example.org"}
	o.web.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.0.0.0/8")}
}

func TestCrossSiteRequestsAreRefused(t *testing.T) {
	t.Parallel()
	s := start(t, behindProxy)
	v, g := s.browser().create(body{"north": "human"})
	for _, header := range [][2]string{{"Origin", "http://evil.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}} {
		hostile := v.with(header[0], header[1])
		hostile.cannot(g, "resign", 403, "cross_site")
		hostile.with("Sec-Fetch-Mode", "navigate").cannot(g, "resign", 403, "cross_site")
		hostile.refused("GET /api/games", nil, 403, "cross_site")
		_, err := hostile.Socket(t.Context(), g.ID, 0)
		if p, ok := errors.AsType[*apiclient.Problem](err); !ok || p.Code != "cross_site" {
			t.Errorf("a socket with %s gave %v", header, err)
		}
		hostile.with("Sec-Fetch-Mode", "navigate").record(g) // a link may be followed
	}
	for _, origin := range []string{s.url, "https://puluc.example.org"} {
		v.with("Origin", origin).act(g, "assist", "aid", "bar")
		v.with("Origin", origin).open(g, 0)
	}
}

func TestALoopbackServerRefusesForeignNames(t *testing.T) {
	t.Parallel()
	v := start(t, behindProxy).program()
	for _, name := range []string{"localhost:1", "LOCALHOST.", "a.localhost", "127.0.0.2", "[::1]:80", "Puluc.example.org:443"} {
		v.with("Host", name).call("GET /healthz", nil, nil)
	}
	for _, name := range []string{"evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "evillocalhost", "192.168.1.2"} {
		v.with("Host", name).refused("GET /healthz", nil, 403, "foreign_host")
		v.with("Host", name).refused("GET /", nil, 403, "foreign_host")
	}
	start(t, func(o *settings) { o.web.Loopback = false }).program().with("Host", "classroom.local").call("GET /healthz", nil, nil)
}

// fetch makes a request with no network in between.
func (s *testServer) fetch(method, address string, content io.Reader, header ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, address, content), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		request.Header.Add(header[i], header[i+1])
	}
	s.server.ServeHTTP(answer, request)
	return answer
}

func TestOnlyPagesSetTheDeviceCookie(t *testing.T) {
	t.Parallel()
	s := start(t, behindProxy)
	cookieOf := func(address string, header ...string) *http.Cookie {
		cookie, _ := http.ParseSetCookie(s.fetch("GET", address, nil, append(header, "Accept", "text/html")...).Header().Get("Set-Cookie"))
		return cookie
	}
	local, public := cookieOf("http://localhost/"), cookieOf("http://puluc.example.org/g/x")
	if !local.HttpOnly || local.SameSite != http.SameSiteLaxMode || local.Secure || !public.Secure || local.MaxAge < 365*24*3600 || local.Value == public.Value {
		t.Errorf("the cookies are %v and %v", local, public)
	}
	equal(t, "a renewed cookie", cookieOf("http://localhost/", "Cookie", api.DeviceCookie+"="+local.Value).Value, local.Value)
	equal(t, "the API's cookie", cookieOf("http://localhost/api/setup"), nil)

	policy := s.fetch("GET", "http://localhost/", nil).Header().Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestTokensAreNeitherStoredNorLogged(t *testing.T) {
	t.Parallel()
	const key, device = "a-key-as-secret-as-a-token", "ADEVICEASSECRETASATOKEN123"
	s := start(t)
	south, g := s.program().with("Idempotency-Key", key).create(body{"names": body{"south": "Ixchel"}})
	north, g := s.program().join(g, nil)
	var link, class struct{ Token string }
	north.call(post(g, "transfer"), nil, &link)
	north.call("POST /api/classes", nil, &class)
	north.withToken(link.Token).with("Cookie", api.DeviceCookie+"="+device).call(post(g, "claim"), nil, nil)
	south.refused("GET /api/games/"+south.Token+"?token="+south.Token, nil, 404, "no_game")
	s.stop()

	stored, err := os.ReadFile(s.database)
	must(t, err)
	if !bytes.Contains(stored, []byte("Ixchel")) || !strings.Contains(s.log.String(), "/claim") {
		t.Fatal("the database or the log is missing what it should hold")
	}
	for _, secret := range []string{south.Token, north.Token, link.Token, class.Token, key, device} {
		if len(secret) < 26 || strings.Contains(string(stored)+s.log.String(), secret) {
			t.Errorf("%q is short, stored or logged", secret)
		}
	}
}

func TestBodies(t *testing.T) {
	t.Parallel()
	s := start(t)
	v := s.program()
	for _, accepted := range []string{"", "\ufeff{}\r\n", " {}" + strings.Repeat(" ", reply.MaxJSON-3)} {
		v.create(accepted)
	}
	for _, malformed := range []string{"{", "{}{}", "null", "[]", "rules=bell", "{\"rules\":\"\xe9\"}", strings.Repeat("[", 12000)} {
		v.refused("POST /api/games", malformed, 400, "bad_json")
	}
	v.refused("POST /api/games", `{"rules":5}`, 422, "bad_field")
	v.refused("POST /api/games", "{}"+strings.Repeat(" ", reply.MaxJSON-1), 413, "too_large")
	v.with("Idempotency-Key", strings.Repeat("k", api.MaxKey+1)).refused("POST /api/games", nil, 400, "bad_parameter")
	v.refused("PUT /api/games", nil, 405, "wrong_method")
	v.refused("GET /api/gaems", nil, 404, "no_route")

	unannounced := struct{ io.Reader }{strings.NewReader(strings.Repeat(" ", 2*reply.MaxFile))}
	equal(t, "a body of unknown length", s.fetch("POST", "http://localhost/api/games", unannounced).Code, 413)
	equal(t, "a large body for any route", s.fetch("POST", "http://localhost/", strings.NewReader(strings.Repeat(" ", reply.MaxFile+1))).Code, 413)
}

func TestCreationIsLimitedByAddress(t *testing.T) {
	t.Parallel()
	limited := func(o *settings) { o.web.GamesPerMinute = 2 }
	from := func(s *testServer, address string) visitor { return s.program().with("X-Forwarded-For", address) }

	s := start(t, limited, behindProxy)
	v, g := from(s, "203.0.113.1").create(body{"north": "human"})
	v.call("POST /api/classes", nil, nil)
	v.refused("POST /api/games", nil, 429, "too_many_games")
	v.cannot(g, "rematch", 429, "too_many_games")
	v.act(g, "throw")
	from(s, "203.0.113.2").create(nil)

	s = start(t, limited)
	from(s, "203.0.113.1").create(nil)
	from(s, "203.0.113.2").create(nil)
	from(s, "203.0.113.3").refused("POST /api/games", nil, 429, "too_many_games")
}

func TestWhoARequestIsFrom(t *testing.T) {
	t.Parallel()
	s := start(t, behindProxy)
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.1:5", "198.51.100.1", "203.0.113.1"},
		{"127.0.0.1:5", "", "127.0.0.1"},
		{"127.0.0.1:5", "forged, 198.51.100.9, 198.51.100.1", "198.51.100.1"},
		{"127.0.0.1:5", "198.51.100.9, 198.51.100.1:443, 10.1.1.1", "198.51.100.1"},
		{"127.0.0.1:5", "198.51.100.9, junk", "127.0.0.1"},
		{"[::ffff:127.0.0.1]:5", "2001:db8::1:2", "2001:db8::/64"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		equal(t, c.peer+" for "+c.forwarded, s.server.clientAddress(r), c.want)
	}
}

func TestSocketsAreLimitedByAddress(t *testing.T) {
	t.Parallel()
	s := start(t, behindProxy, func(o *settings) { o.web.AddressConnections = 3 })
	_, g := s.program().create(nil)
	v := s.program().with("X-Forwarded-For", "203.0.113.1")
	var tabs []tab
	for range 3 {
		// A socket's handshake counts beside it for a moment.
		eventually(t, "a socket opens", func() bool {
			conn, err := v.Socket(t.Context(), g.ID, 0)
			if err == nil {
				tabs = append(tabs, tab{t, conn})
				t.Cleanup(func() { _ = conn.CloseNow() })
			}
			return err == nil
		})
	}
	v.refused("GET /healthz", nil, 429, "too_many_connections")
	s.program().get(g)
	must(t, tabs[0].conn.CloseNow())
	eventually(t, "there is room again", func() bool { return v.Call(t.Context(), "GET /healthz", nil, nil) == nil })
}

func TestConnectionsPastALimitAreClosed(t *testing.T) {
	t.Parallel()
	for _, limits := range []Limits{{Connections: 2}, {AddressConnections: 1}} {
		s := start(t, func(o *settings) { o.web.Limits = limits })
		var conns [3]net.Conn
		for i := range conns {
			conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
			must(t, err)
			defer conn.Close()
			conns[i] = conn
		}
		// Sooner than the server would give up on a silent connection.
		must(t, conns[2].SetReadDeadline(time.Now().Add(8*time.Second)))
		_, err := conns[2].Read(make([]byte, 1))
		equal(t, "the third connection", err, io.EOF)
		must(t, conns[0].Close())
		eventually(t, "there is room again", func() bool { return s.program().Call(t.Context(), "GET /healthz", nil, nil) == nil })
	}
}
