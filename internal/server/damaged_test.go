package server

import (
	"database/sql"
	"errors"
	"strings"
	"testing"
)

func TestADamagedGameIsShownAndDeletedAndHarmsNothingElse(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]string{
		"a truncated change":   `UPDATE changes SET events = substr(events, 1, 30) WHERE revision = 2 AND game = $1`,
		"a truncated start":    `UPDATE changes SET events = substr(events, 1, 30) WHERE revision = 1 AND game = $1`,
		"a missing change":     `DELETE FROM changes WHERE revision = 2 AND game = $1`,
		"every change missing": `DELETE FROM changes WHERE game = $1`,
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			teacher, south, north := s.browser(), s.browser(), s.browser()
			var made, seen classView
			teacher.call("POST /api/classes", nil, &made)
			class := "/api/classes/" + made.Class.ID
			_, sound := north.create(body{"north": "human"})
			south.enrol(class, "Ana")
			north.enrol(class, "Ben")
			south.classGame(class)
			g := table{"south": south, "north": north}.step(north.classGame(class))
			s.stop()

			db, err := sql.Open("sqlite", s.database)
			must(t, err)
			_, err = db.Exec(damage, g.ID)
			must(t, errors.Join(err, db.Close()))
			s = start(t, func(o *settings) { o.database = s.database })
			teacher.URL, south.URL, north.URL = s.url, s.url, s.url

			listed, _ := north.list("")
			equal(t, "the list", listed, []string{g.ID, sound.ID})
			shown := south.events(g, 0).Game
			equal(t, "the game", []any{shown.Damaged, shown.Status, shown.Can, shown.Dice.Secret}, []any{true, "over", []string{}, ""})
			equal(t, "it is logged", strings.Contains(s.log.String(), `"a game is damaged" game=`+g.ID), true)
			south.cannot(shown, "resign", 409, "damaged")
			parseRecord(t, south.record(g))

			south.call("POST "+class+"/place", body{"action": "partner"}, nil)
			north.call("POST "+class+"/place", body{"action": "partner"}, nil)
			teacher.call("GET "+class+"/meeting", nil, &seen)
			equal(t, "the class goes on with another game", len(seen.Games) == 1 && seen.Games[0].ID != g.ID, true)

			s.browser().refused("DELETE /api/games/"+g.ID, nil, 403, "no_seat")
			s.program().refused("DELETE /api/games/"+g.ID, nil, 401, "no_token")
			north.call("DELETE /api/games/"+g.ID, nil, nil)
			north.refused("GET /api/games/"+g.ID, nil, 404, "no_game")
		})
	}
}
