package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/host"
)

func (v visitor) current(g game) (now game) {
	v.t.Helper()
	v.call("GET /api/games/"+g.ID+"/current", nil, &now)
	return now
}

func (v visitor) toContinue(describe func(game) string) (games []string) {
	v.t.Helper()
	var answer struct{ Games []game }
	v.call("GET /api/continue", nil, &answer)
	for _, g := range answer.Games {
		games = append(games, describe(g))
	}
	return games
}

func idOf(g game) string { return g.ID }

func TestAThrowCanBeChangedUntilTheNextGameHasOne(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		v, g := s.browser().create(body{
			"rules": small, "north": "human", "match": 2, "real_dice": true, "position": "0:.,.,.,.,.,s:2:n",
		})
		g = v.act(g, "throw", "value", 1)
		g = v.act(g, "move", "move", g.Moves[0].Move)
		second := v.act(v.next(g), "throw", "value", 3)
		equal(t, "the second game", standing(second), "game 2 to 2, 0-1-0 *")
		equal(t, "what the first allows", v.get(g).Can, []string{"rematch"})
		v.cannot(g, "correct", http.StatusUnprocessableEntity, "next_begun")

		v.act(second, "correct")
		v.cannot(g, "correct", http.StatusUnprocessableEntity, "bad_throw", "value", 9)
		equal(t, "the game that follows, after a refusal", v.current(g).ID, second.ID)
		g = v.act(v.act(g, "correct"), "resign", "side", "north")
		v.refused("GET /api/games/"+second.ID, nil, http.StatusNotFound, "no_game")
		equal(t, "the second game, made again", standing(v.next(g)), "game 2 to 2, 1-0-0 *")
	})
}

// betweenGamesByLink returns a match to 3 after its first game, which South has won.
func betweenGamesByLink(s *testServer) (south, north visitor, g game) {
	south, g = s.browser().create(body{"rules": small, "match": 3, "names": body{"south": "Ana"}})
	north, g = s.browser().join(g, body{"name": "Beto", "entropy": "maize"})
	return south, north, north.act(g, "resign")
}

func TestAMatchByLinkOutlastsEveryWayOfNotBeginningTheNextGame(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		south, north, first := betweenGamesByLink(s)
		bothCanContinue := func(when string) {
			t.Helper()
			equal(t, when, slices.Concat(south.toContinue(idOf), north.toContinue(idOf)), []string{first.ID, first.ID})
		}
		south.act(first, "rematch")
		bothCanContinue("while an offer waits")
		north.act(first, "decline")
		south.act(first, "rematch")
		second := north.act(first, "accept").Rematch

		south.refused("DELETE /api/games/"+second+"?version=7", nil, http.StatusConflict, "stale_version")
		south.call("DELETE /api/games/"+second+"?version=1", nil, nil)
		bothCanContinue("after the next game was cancelled")

		north.act(first, "rematch")
		south.act(first, "accept")
		time.Sleep(time.Hour + host.ExpiryPeriod)
		synctest.Wait() // for the sweep that is due at this same instant
		bothCanContinue("after the next game expired")
	}, func(o *settings) { o.host.ExpireAfter = time.Hour })
}

func TestAnOldLinkMovesASeatInTheWholeMatch(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		south, north, first := betweenGamesByLink(s)
		var link struct{ Token string }
		south.call(post(first, "transfer"), nil, &link)
		south.act(first, "rematch")
		second := north.act(north.current(north.act(first, "accept")), "entropy", "entropy", "beans")

		laptop := s.browser()
		equal(t, "the copies that the new device loads first", laptop.load(south.saved()).Added, 2)
		var claimed game
		laptop.withToken(link.Token).call(post(first, "claim"), nil, &claimed)
		equal(t, "where the seat was taken", claimed.ID, second.ID)
		lost, _ := south.list("")
		gained, _ := laptop.list("")
		equal(t, "the games of the old device, and of the new", []int{len(lost), len(gained)}, []int{0, 2})
		south.withToken(link.Token).refused(post(first, "claim"), nil, http.StatusConflict, "link_used")
	})
}

func TestTheOpponentIsToldWhoLeftAMatch(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		south, north, g := betweenGamesByLink(s)
		s.browser().refused("DELETE /api/games/"+g.ID+"/match", nil, http.StatusForbidden, "no_seat")
		north.call("DELETE /api/games/"+g.ID+"/match", nil, nil)
		var seen struct{ Match struct{ Text string } }
		south.call("GET /api/games/"+g.ID, nil, &seen)
		equal(t, "the score", seen.Match.Text,
			"Ana leads 1–0. First to 3 wins. Beto has left, so no more games follow.")
		equal(t, "what can be continued", south.toContinue(idOf), nil)
	})
}

func TestWhatAMatchEarns(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		v := s.browser()
		// win loads the last game of a match that South wins, and returns what that earned.
		win := func(level, game string) string {
			time.Sleep(time.Second)
			v.load(fmt.Sprintf(`[North %q] [Match "%v"] [MatchTo "2"] [MatchScore "1-0"] %s`, level, time.Now(), game))
			ids, _ := v.list("")
			var earned struct {
				Text string
				Next struct{ Bot string }
			}
			v.call("GET /api/games/"+ids[0]+"/earned", nil, &earned)
			return earned.Next.Bot + ": " + earned.Text
		}
		const (
			playedOut = `[Rules "standard,rows=6,beads=1"] 1:S-1 5:N-2 1:1x2`
			counted   = `[Rules "standard,rows=6,beads=2"] [Result "south"] [Ending "counted"]
				1:S-1 5:N-2 1:1x2 1:N-6 2:2-S`
			stopped = ": You stopped a game early. To earn the next level, play every game to its end."
		)
		equal(t, "a count", win("perfect", counted), stopped)
		equal(t, "an earlier count", win("perfect", `[MatchStopped "south"] `+playedOut), stopped)
		equal(t, "a win", win("medium", playedOut), "hard: You have earned the next level!")
		equal(t, "the same win again", win("medium", playedOut), ": ")
		equal(t, "the last win", win("perfect", playedOut), ": You have beaten every level in a match.")
	})
}

// The first release wrote the fixture, in which North's name says what each match is.
func TestMatchesThatWereStoredBetweenGamesCanBeContinued(t *testing.T) {
	t.Parallel()
	database := filepath.Join(t.TempDir(), "games.db")
	must(t, os.WriteFile(database, readFile(t, "testdata/matches/schema3.sqlite"), 0o600))
	v := fixture{}.open(t, database).program().with("Cookie", api.DeviceCookie+"=THEDEVICEOFTHESTOREDMATCHES")
	describe := func(g game) string { return g.Seats["north"].Name + ": " + standing(g) }
	equal(t, "what can be continued", v.toContinue(describe), []string{
		"corrected: game 2 to 2, 0-1-0 *", "session: game 1 to 0, 1-0-0 *", "between: game 2 to 3, 2-0-0 *",
	})
	eventually(t, "the decided match is listed as over", func() bool {
		waiting, _ := v.list("status=between")
		return len(waiting) == 2
	})
	over, _ := v.list("status=over")
	equal(t, "the finished games", len(over), 9)
}
