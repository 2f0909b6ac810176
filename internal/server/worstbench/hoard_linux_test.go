package worstbench

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/server/process"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/solve"
)

// How many games of each sort the flooder has stored. The longest would fill the server's
// memory if it held them all.
const (
	shortGames   = 50_000
	longestGames = 32
	openGames    = 3000
)

// Each copy of a game has an id that begins with one of these.
const (
	shortID    = "1"
	longestID  = "2"
	finishedID = "3"
	openID     = "4"
)

// copyID returns the id of a game's nth copy.
func copyID(prefix string, n int) string { return fmt.Sprintf("%s%013d", prefix, n) }

// hoard is a database of the costliest things that one device can have stored.
type hoard struct {
	b        *testing.B
	dir      string
	database string
	cookie   string
	client   apiclient.Client // while it is being filled

	version int    // of each longest game
	link    string // a token for their seats
	class   fullClass
	people  []string
}

func newHoard(b *testing.B) *hoard {
	h := &hoard{b: b, dir: b.TempDir(), cookie: api.DeviceCookie + "=" + rand.Text()}
	h.database = filepath.Join(h.dir, "games.db")
	cache := solve.Cache{Dir: filepath.Join(h.dir, "cache")}
	table, err := cache.Get(b.Context(), testkit.Rules(b, solved), solve.Options{})
	testkit.Must(b, err)
	testkit.Must(b, table.Close())

	var short, longest, open string
	h.serving(func() {
		short = h.loadShortGame()
		longest = h.playLongestGame()
		open = h.create(apiclient.Body{"rules": largest}).ID
		h.class = h.fillClass()
		h.addPeople()
	})
	h.copyGame(short, shortID, shortGames)
	h.copyGame(open, openID, openGames)
	h.copyGame(longest, longestID, longestGames)
	h.serving(func() { h.call("POST /api/games/"+longest+"/actions", apiclient.Body{"action": "count"}, nil) })
	h.copyGame(longest, finishedID, 2)
	return h
}

func (h *hoard) serving(work func()) {
	server, err := process.Serve(h.dir, h.database)
	testkit.Must(h.b, err)
	defer func() { testkit.Must(h.b, server.Stop()) }()
	h.client = apiclient.Client{URL: server.URL}.With("Cookie", h.cookie)
	work()
}

func (h *hoard) call(route string, body, answer any) {
	h.b.Helper()
	testkit.Must(h.b, h.client.Call(h.b.Context(), route, body, answer))
}

func (h *hoard) create(body any) apiclient.Game {
	_, g, err := h.client.Create(h.b.Context(), body)
	testkit.Must(h.b, err)
	return g
}

func (h *hoard) loadShortGame() (id string) {
	h.call("POST /api/records", record.New(testkit.RandomGame(h.b, testkit.Rules(h.b, solved), 1)).String(), nil)
	var page struct{ Games []apiclient.Game }
	h.call("GET /api/games", nil, &page)
	return page.Games[0].ID
}

// playLongestGame leaves just enough of the game's length to flood it with actions.
func (h *hoard) playLongestGame() (id string) {
	g := h.create(apiclient.Body{
		"rules": stuckRules, "position": bothStuck, "north": "human", "real_dice": true,
		"names": apiclient.Body{"south": longName(0), "north": longName(1)},
	})
	for g.Revision < host.MaxPlays-200 {
		throw := apiclient.Body{"version": g.Version, "action": "throw", "value": 5}
		h.call("POST /api/games/"+g.ID+"/actions", throw, &g)
	}
	var link struct{ Token string }
	h.call("POST /api/games/"+g.ID+"/transfer", nil, &link)
	h.version = g.Version
	h.link = link.Token
	return g.ID
}

// addPeople nearly fills what is kept of the device's people.
func (h *hoard) addPeople() {
	var days []string
	for i := range 3000 {
		days = append(days, time.Date(2000, 1, i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
	}
	for i := range 150 {
		var added struct{ Person string }
		h.call("POST /api/people", apiclient.Body{"name": longName(i)}, &added)
		h.people = append(h.people, added.Person)
	}
	for _, id := range h.people[:8] {
		h.call("POST /api/people/"+id+"/puzzles", apiclient.Body{"days": days}, nil)
	}
}

// copyGame stores a game again and again, since playing so many would take too long.
func (h *hoard) copyGame(id, prefix string, copies int) {
	db, err := sql.Open("sqlite", h.database+"?_pragma=cache_size(-200000)")
	testkit.Must(h.b, err)
	defer db.Close()
	for _, table := range [][2]string{{"games", "id"}, {"changes", "game"}, {"players", "game"}} {
		name, key := table[0], table[1]
		var others string
		row := db.QueryRow(`SELECT group_concat(name) FROM pragma_table_info(?)
			WHERE name NOT IN (?, 'request')`, name, key)
		testkit.Must(h.b, row.Scan(&others))
		_, err := db.Exec(fmt.Sprintf(`
			WITH RECURSIVE copies(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < ?)
			INSERT INTO %[1]s (%[2]s, %[3]s)
			SELECT ? || printf('%%013d', n), %[3]s FROM copies CROSS JOIN %[1]s WHERE %[2]s = ?`, name, key, others),
			copies, prefix, id)
		testkit.Must(h.b, err)
	}
}

// databaseFor returns the hoard's file, or a copy if the flood may change it.
func (h *hoard) databaseFor(b *testing.B, method string) string {
	if method == http.MethodGet {
		return h.database
	}
	from, err := os.Open(h.database)
	testkit.Must(b, err)
	defer from.Close()
	to, err := os.Create(filepath.Join(b.TempDir(), "games.db"))
	testkit.Must(b, err)
	_, err = io.Copy(to, from)
	testkit.Must(b, errors.Join(err, to.Sync(), to.Close()))
	return to.Name()
}

// longName is mostly of a character that JSON writes in six bytes.
func longName(n int) string { return fmt.Sprintf("%04d", n) + strings.Repeat("<", 36) }
