package server

import (
	"net"
	"net/netip"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/solve"
)

// ownComputer is a local server whose networks are other addresses of loopback.
type ownComputer struct {
	*testServer
	owner     visitor
	addresses atomic.Pointer[[]netip.Addr]
}

func startOwnComputer(t *testing.T, with ...func(*settings)) *ownComputer {
	t.Helper()
	probe, err := net.Listen("tcp", "127.0.0.2:0")
	if err != nil {
		t.Skip("loopback has only one address here")
	}
	must(t, probe.Close())
	c := &ownComputer{}
	c.join("127.0.0.2", "127.0.0.3")
	local := &Local{Addresses: func() ([]netip.Addr, error) { return *c.addresses.Load(), nil }, Changed: func(string) {}}
	c.testServer = start(t, append([]func(*settings){func(o *settings) { o.web.Local = local }}, with...)...)
	c.owner = c.browser()
	return c
}

func (c *ownComputer) join(networks ...string) {
	var addresses []netip.Addr
	for _, address := range networks {
		addresses = append(addresses, netip.MustParseAddr(address))
	}
	c.addresses.Store(&addresses)
}

// network returns the URL that a request about the network is answered with.
func (c *ownComputer) network(method string, request any) string {
	c.t.Helper()
	var answer struct{ URL string }
	c.owner.call(method+" /api/network", request, &answer)
	return answer.URL
}

func (v visitor) at(address string) visitor {
	v.URL = address
	return v
}

type setupAnswer struct {
	Local, Network bool
	ShareURL       string `json:"share_url"`
}

func (v visitor) setup() (answer setupAnswer) {
	v.t.Helper()
	v.call("GET /api/setup", nil, &answer)
	return answer
}

func parseURL(t testing.TB, address string) *url.URL {
	t.Helper()
	u, err := url.Parse(address)
	must(t, err)
	return u
}

func listening(t testing.TB, address string) bool {
	t.Helper()
	conn, err := net.Dial("tcp", parseURL(t, address).Host)
	return err == nil && conn.Close() == nil
}

func TestVisitorsHaveOnlyTheRightsOfServe(t *testing.T) {
	t.Parallel()
	c := startOwnComputer(t)
	_, owners := c.browser().create(body{"north": "human"})
	equal(t, "the setup while closed", c.owner.setup(), setupAnswer{true, true, ""})
	address := c.network("POST", nil)
	equal(t, "the setup while open", c.owner.setup(), setupAnswer{true, true, address})

	// Neither the owner's cookie nor the owner's name for the server counts from outside.
	guest := c.browser().at(address)
	for _, v := range []visitor{guest, c.owner.at(address), guest.with("Host", parseURL(t, c.url).Host)} {
		equal(t, "a visitor's setup", v.setup(), setupAnswer{false, false, address})
		ids, _ := v.list("")
		equal(t, "a visitor's list", ids, []string{})
		v.cannot(owners, "throw", 403, "no_seat")
		v.refused("DELETE /api/games/"+owners.ID, nil, 403, "no_seat")
		for _, method := range []string{"GET", "POST", "DELETE"} {
			v.refused(method+" /api/network", nil, 403, "not_local")
		}
	}
	c.owner.with("Origin", address).refused("DELETE /api/network", nil, 403, "cross_site")

	_, guests := guest.create(body{"north": "human"})
	ids, _ := c.owner.list("")
	equal(t, "the owner's list", ids, []string{guests.ID, owners.ID})
	c.owner.cannot(guests, "throw", 403, "no_seat")
	c.owner.call("DELETE /api/games/"+guests.ID, nil, nil)
	guest.refused("GET /api/games/"+guests.ID, nil, 404, "no_game")
}

func TestAGameWithAVisitorOutlastsClosing(t *testing.T) {
	t.Parallel()
	c := startOwnComputer(t)
	_, g := c.owner.create(body{"rules": small})
	address := c.network("POST", nil)
	equal(t, "the address", address, "http://127.0.0.2:"+parseURL(t, c.url).Port())
	guest, g := c.browser().at(address).join(g, nil)

	equal(t, "the address once closed", c.network("DELETE", nil), "")
	equal(t, "listening once closed", listening(t, address), false)
	equal(t, "closing twice", c.network("DELETE", nil), "")
	equal(t, "the address once opened again", c.network("POST", nil), address)
	table{"south": c.owner, "north": guest}.playUntil(g, isOver)

	c.stop()
	equal(t, "listening once stopped", listening(t, address), false)
	again := startOwnComputer(t, func(o *settings) { o.database = c.database })
	equal(t, "the address after a restart", again.network("GET", nil), "")
}

func TestOneNetworkIsOpenAtATime(t *testing.T) {
	t.Parallel()
	c := startOwnComputer(t)
	first := c.network("POST", nil)
	second := c.network("POST", body{"address": "127.0.0.3"})
	equal(t, "listening", []bool{listening(t, first), listening(t, second)}, []bool{false, true})
	equal(t, "opening what is open", c.network("POST", nil), second)
	c.owner.refused("POST /api/network", body{"address": "127.0.0.4"}, 409, "no_address")
	c.owner.refused("POST /api/network", body{"address": "school"}, 422, "bad_field")
	equal(t, "the address after refusals", c.network("GET", nil), second)

	c.join()
	equal(t, "the address once the network is left", c.network("GET", nil), "")
	equal(t, "listening once it is left", listening(t, second), false)
	c.owner.refused("POST /api/network", nil, 409, "no_network")
}

func TestABusyPortIsPassedOver(t *testing.T) {
	t.Parallel()
	c := startOwnComputer(t)
	busy, err := net.Listen("tcp", "127.0.0.2:"+parseURL(t, c.url).Port())
	must(t, err)
	defer busy.Close()
	address := c.network("POST", nil)
	if parseURL(t, address).Host == busy.Addr().String() {
		t.Fatalf("it gave the busy address %s", address)
	}
	equal(t, "the link's address", c.browser().at(address).setup().ShareURL, address)
}

func TestVisitorsDoNotChooseWhatIsSolved(t *testing.T) {
	t.Parallel()
	cache := &solve.Cache{Dir: t.TempDir()}
	visitors := eval.New(eval.Options{Cache: cache, Unasked: eval.SolveNothing, Limits: eval.Limits{Nodes: 200}})
	t.Cleanup(func() { must(t, visitors.Close()) })
	c := startOwnComputer(t, func(o *settings) {
		o.evaluator, o.web.Local.VisitorsEvaluator = eval.New(eval.Options{Cache: cache}), visitors
	})
	exact := func(v visitor) []bool {
		var rules, analysis struct{ Exact bool }
		v.call("GET /api/rules?rules="+small, nil, &rules)
		_, g := v.create(body{"rules": small, "north": "perfect"})
		v.call("GET /api/coach/analysis?rules="+small, nil, &analysis)
		return []bool{rules.Exact, g.Seats["north"].Exact, analysis.Exact}
	}
	guest := c.browser().at(c.network("POST", nil))
	_, g := guest.create(body{"rules": small, "north": "perfect"})
	table{"south": guest}.playUntil(g, isOver)
	equal(t, "exact for a visitor", exact(guest), []bool{false, false, false})
	equal(t, "promised to the owner", exact(c.owner)[:2], []bool{true, true})
}

func TestServeHasNoNetworkToOpen(t *testing.T) {
	t.Parallel()
	v := start(t).browser()
	v.refused("POST /api/network", nil, 403, "not_local")
	equal(t, "the setup", v.setup(), setupAnswer{})
}
