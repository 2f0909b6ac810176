package server

import (
	"testing"
)

func TestMyGamesAreThisDevices(t *testing.T) {
	t.Parallel()
	s := start(t)
	mine := s.browser()
	_, first := mine.create(body{"north": "human"})
	_, second := s.browser().create(nil)
	mine.join(second, nil)
	s.browser().create(nil)
	_, third := mine.create(nil)
	mine.act(first, "count")

	ids, next := mine.list("limit=2")
	equal(t, "the first page", ids, []string{third.ID, second.ID})
	ids, next = mine.list("limit=2&before=" + next)
	equal(t, "the last page", append(ids, next), []string{first.ID, ""})
	ids, _ = mine.list("status=over")
	equal(t, "finished games", ids, []string{first.ID})
	ids, _ = mine.list("status=unfinished")
	equal(t, "unfinished games", ids, []string{third.ID, second.ID})
	ids, _ = s.program().list("")
	equal(t, "a stranger's games", ids, []string{})
	for _, query := range []string{"status=x", "limit=0", "limit=-1", "before=%00"} {
		mine.refused("GET /api/games?"+query, nil, 400, "bad_parameter")
	}
}

func TestAGameIsErasedOnceAllItsPlayersDeleteIt(t *testing.T) {
	t.Parallel()
	s := start(t)
	south, g := s.browser().create(nil)
	north, g := s.browser().join(g, nil)
	remove := "DELETE /api/games/" + g.ID
	s.browser().refused(remove, nil, 403, "no_seat")

	south.call(remove, nil, nil)
	hidden, _ := south.list("")
	kept, _ := north.list("")
	g = north.get(g)
	equal(t, "after one deletes it", [][]string{hidden, kept, {g.Result, g.Ending}}, [][]string{{}, {g.ID}, {"north", "abandoned"}})
	north.cannot(g, "rematch", 422, "no_rematch")

	north.call(remove, nil, nil)
	north.refused("GET /api/games/"+g.ID, nil, 404, "no_game")

	for _, opponent := range []string{"open", "random", "human"} {
		_, g = south.create(body{"north": opponent})
		south.call("DELETE /api/games/"+g.ID, nil, nil)
		north.refused(post(g, "join"), nil, 404, "no_game")
	}
}

func TestLocalGamesBelongToAnyBrowser(t *testing.T) {
	t.Parallel()
	s := start(t, func(o *settings) { o.web.Local = &Local{} })
	_, alone := s.browser().create(body{"north": "human"})
	_, byLink := s.program().create(nil)

	another := s.browser()
	ids, _ := another.list("")
	equal(t, "the list", ids, []string{byLink.ID, alone.ID})
	equal(t, "the seats in a game by link", another.get(byLink).You, []string{})
	s.program().cannot(alone, "throw", 401, "no_token")
	another.act(alone, "throw")

	another.call("DELETE /api/games/"+byLink.ID, nil, nil)
	ids, _ = another.list("")
	equal(t, "the list after deleting", ids, []string{alone.ID})
}
