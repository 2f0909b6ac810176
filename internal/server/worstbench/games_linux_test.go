package worstbench

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/server/process"
	"github.com/puluc-game/puluc/internal/testkit"
)

// bothStuck has only stacks that a 5 overshoots with, so that every
// throw of real dice is a pass, with reasons to give.
const bothStuck = "0:sn,sn,sn,sn,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,ns,ns,ns,ns:0:s"

// longestGames stores 500 games of the greatest length, all in
// one class and on one device. One is played, and the rest are copies.
func longestGames(b *testing.B, dir, database string) (player apiclient.Client, game, classID string) {
	b.Helper()
	server, err := process.Serve(dir, database)
	testkit.Must(b, err)
	player = apiclient.Client{URL: server.URL}.With("Cookie", api.DeviceCookie+"="+rand.Text()).With("Accept-Language", "fr")
	name := strings.Repeat("<", 40)
	_, g, err := player.Create(b.Context(), apiclient.Body{
		"rules": "rows=30,beads=15", "position": bothStuck, "north": "human", "real_dice": true, "names": apiclient.Body{"south": name, "north": name},
	})
	for err == nil && g.Revision < host.MaxPlays {
		g, err = player.Act(b.Context(), g.ID, apiclient.Body{"version": g.Version, "action": "throw", "value": 5})
	}
	testkit.Must(b, err)
	var made struct{ Class struct{ ID string } }
	testkit.Must(b, player.Call(b.Context(), "POST /api/classes", nil, &made))
	testkit.Must(b, server.Stop())

	db, err := sql.Open("sqlite", database+"?_pragma=synchronous(OFF)&_pragma=journal_mode(OFF)")
	testkit.Must(b, err)
	defer db.Close()
	for i := range 500 {
		_, err := db.Exec(fmt.Sprintf(`
			INSERT INTO games (id, created, status, class) SELECT '%[1]s', created, status, '%[3]s' FROM games WHERE id = '%[2]s';
			INSERT INTO changes SELECT '%[1]s', revision, events FROM changes WHERE game = '%[2]s';
			INSERT INTO players SELECT '%[1]s', device FROM players WHERE game = '%[2]s'`, fmt.Sprintf("%014d", i), g.ID, made.Class.ID))
		testkit.Must(b, err)
	}
	return player, g.ID, made.Class.ID
}

func BenchmarkLongestGames(b *testing.B) {
	dir := b.TempDir()
	database := filepath.Join(dir, "games.db")
	player, game, class := longestGames(b, dir, database)
	measure := func(name string, work func(*testing.B)) {
		b.Run(name, func(b *testing.B) {
			server := serveGames(b, dir, database)
			player.URL = server.URL
			for b.Loop() {
				work(b)
			}
			stop(b, server)
		})
	}
	for _, route := range []string{
		"GET /api/setup", "GET /api/rules?rules=" + largest, "POST /api/games",
		"GET /api/games/GAME", "POST /api/games/GAME/transfer", "GET /api/games/GAME/events", "GET /api/games/GAME/record",
		"GET /api/games?limit=100", "GET /api/records", "GET /api/classes/CLASS/place",
	} {
		measure(route, func(b *testing.B) {
			var answer string
			err := player.Call(b.Context(), strings.NewReplacer("GAME", game, "CLASS", class).Replace(route), nil, &answer)
			// The server gives up on this one, at its limit on the time to answer.
			if route != "GET /api/records" || !errors.Is(err, io.ErrUnexpectedEOF) {
				testkit.Must(b, err)
			}
			b.ReportMetric(float64(len(answer))/1e3, "answer-KB")
		})
	}
	measure("POST /api/records", func(b *testing.B) {
		longest := "[Rules \"rows=30,beads=15\"] [Position \"" + bothStuck + "\"] [South \"%s\"]\n" + strings.Repeat("5:pass ", host.MaxLoadedThrows) + "\n"
		var file strings.Builder
		for file.Len()+len(longest)+30 < 1<<20 {
			fmt.Fprintf(&file, longest, rand.Text())
		}
		testkit.Must(b, player.Call(b.Context(), "POST /api/records", file.String(), nil))
	})
	measure("100 unread sockets", func(b *testing.B) {
		for range 100 {
			conn, err := player.Socket(b.Context(), game, 0)
			testkit.Must(b, err)
			b.Cleanup(func() { _ = conn.CloseNow() })
		}
		time.Sleep(10 * time.Second) // for the server to send all that it can
	})
}
