package server

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api/apiclient"
)

// Each testdata/NAME.sqlite was written by a released version, and must open in
// every later one. They are never changed. When the stored format gains something,
// add it to writeFixture, and another file with:
//
//	go test ./internal/server -run OldDatabases -new-fixture NAME
var newFixture = flag.String("new-fixture", "", "write testdata/NAME.sqlite and NAME.json")

// fixture is what a database's players knew when it was written.
type fixture struct {
	Seats               []keptSeat
	Class, TeacherToken string
	ClassGames          int
	// The request that took a seat, which must still give the same token.
	JoinGame, JoinKey, JoinToken string
}

type keptSeat struct {
	Token, Cookie string
	Game          game
}

func openFixture(t *testing.T, database string) *testServer {
	return start(t, func(o *settings) { o.database, o.host.ExpireAfter = database, 200*365*24*time.Hour })
}

// lasting leaves out what is not stored.
func lasting(g game) game {
	g.Can, g.AbandonIn, g.ForfeitIn = nil, nil, nil
	for side, seat := range g.Seats {
		g.Seats[side] = apiclient.Seat{Kind: seat.Kind, Name: seat.Name, Colour: seat.Colour, Bot: seat.Bot}
	}
	return g
}

func TestOldDatabasesStillOpen(t *testing.T) {
	t.Parallel()
	if *newFixture != "" {
		writeFixture(t, filepath.Join("testdata", *newFixture))
	}
	files, _ := filepath.Glob(filepath.Join("testdata", "*.sqlite"))
	if len(files) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, file := range files {
		var f fixture
		known, err := os.ReadFile(strings.TrimSuffix(file, ".sqlite") + ".json")
		must(t, err)
		must(t, json.Unmarshal(known, &f))
		database := filepath.Join(t.TempDir(), "games.db")
		copyFile(t, file, database)
		f.check(t, openFixture(t, database))
	}
}

func copyFile(t *testing.T, from, to string) {
	content, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, content, 0o600))
}

func (f fixture) check(t *testing.T, s *testServer) {
	holder := func(seat keptSeat) visitor { return s.program().withToken(seat.Token).with("Cookie", seat.Cookie) }
	for _, seat := range f.Seats {
		stored := lasting(holder(seat).get(seat.Game))
		if seat.Game.Match.ID == "" {
			stored.Match = apiclient.Match{} // its players were shown none
		}
		equal(t, "a stored game", stored, seat.Game)
	}
	again, _ := s.program().with("Idempotency-Key", f.JoinKey).join(game{ID: f.JoinGame}, nil)
	equal(t, "a repeated join's token", again.Token, f.JoinToken)
	var class classView
	s.program().withToken(f.TeacherToken).call("GET /api/classes/"+f.Class+"/games", nil, &class)
	equal(t, "the class's games", len(class.Games), f.ClassGames)
	var results string
	s.program().withToken(f.TeacherToken).call("GET /api/classes/"+f.Class+"/results.csv", nil, &results)
	equal(t, "its results' lines", strings.Count(results, "\n"), 1+2*f.ClassGames)

	for _, seat := range f.Seats {
		v, g := holder(seat), seat.Game
		if g.Status == "playing" && !g.ByLink && !g.Dice.Real && len(g.You) > 0 {
			players := table{}
			for _, side := range g.You {
				players[side] = v
			}
			g = players.playUntil(g, isOver)
		}
		if rec := parseRecord(t, v.record(g)); isOver(g) && !g.Dice.Real {
			proof, _ := rec.Proof()
			must(t, proof.Verify(rec.Game))
		}
	}
}

// writeFixture plays games that between them store every type of fact.
func writeFixture(t *testing.T, path string) {
	if _, err := os.Stat(path + ".sqlite"); err == nil {
		t.Fatalf("%s.sqlite exists, and must stay as it is", path)
	}
	s := openFixture(t, filepath.Join(t.TempDir(), "games.db"))
	f := fixture{JoinKey: "the-key-of-a-lost-answer"}
	keep := func(v visitor, g game) {
		f.Seats = append(f.Seats, keptSeat{v.Token, v.Header.Get("Cookie"), lasting(v.get(g))})
	}

	south, g := s.program().create(body{"rules": small, "await_entropy": true, "names": body{"south": "Ixchel 🌽"}, "colours": body{"south": "blue"}})
	south.act(g, "entropy", "entropy", "maize")
	north, g := s.program().with("Idempotency-Key", f.JoinKey).join(g, body{"name": "Balam", "entropy": "beans"})
	f.JoinGame, f.JoinToken = g.ID, north.Token
	north.act(south.act(g, "count"), "decline")
	g = north.act(south.act(table{"south": south, "north": north}.playUntil(g, isOver), "rematch"), "accept")
	keep(south, g)
	keep(north, game{ID: g.Rematch})

	phone, g := s.browser().create(body{"rules": "sapper,rows=6,beads=2", "north": "hard", "position": southToStart})
	var link struct{ Token string }
	phone.call(post(g, "transfer"), nil, &link)
	laptop := s.browser()
	laptop.withToken(link.Token).call(post(g, "claim"), nil, nil)
	g = table{"south": laptop}.playUntil(g, func(g game) bool { return g.Version > 6 && g.Turn == "south" })
	keep(laptop, laptop.act(laptop.act(g, "undo"), "assist", "aid", "hints"))
	keep(phone, g)
	phone, g = phone.create(body{"north": "human"})
	keep(phone, phone.act(g, "resign"))

	both, g := s.browser().create(body{"rules": "bell", "north": "human", "real_dice": true})
	keep(both, both.act(both.act(both.act(g, "throw", "value", 2), "throw", "value", 5), "throw", "value", 1))

	leaver, g := s.browser().create(nil)
	stayer, g := s.browser().join(g, nil)
	leaver.call("DELETE /api/games/"+g.ID, nil, nil)
	keep(leaver, g)
	keep(stayer, g)
	keep(s.browser().create(nil))

	var class classView
	s.program().call("POST /api/classes", body{"rules": "bul,rows=14", "language": "es", "name": "5B"}, &class)
	s.browser().sit("POST /api/classes/"+class.Class.ID+"/join", nil)
	pupil, g := s.browser().sit("POST /api/classes/"+class.Class.ID+"/join", nil)
	s.program().withToken(class.Token).call("POST /api/classes/"+class.Class.ID+"/count", nil, nil)
	keep(pupil, g)
	f.Class, f.TeacherToken, f.ClassGames = class.Class.ID, class.Token, 1

	s.stop()
	copyFile(t, s.database, path+".sqlite")
	known, err := json.MarshalIndent(f, "", "  ")
	must(t, err)
	must(t, os.WriteFile(path+".json", append(known, '\n'), 0o600))
}
