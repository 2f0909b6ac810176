package modeltest

import "slices"

// challengeAFriend shares a game, which must give nobody a game unless they take it up.
func challengeAFriend(s seat) {
	var record string
	var links struct{ Replay, Challenge string }
	s.must("GET /api/games/{id}/record", s.game.ID, nil, &record)
	s.must("POST /api/links/make", "", record, &links)
	d := pick(s.world, s.devices...)
	d.tell("opens a link to %s", describe(s.game))
	d.must("POST /api/links/replay", "", body{"link": links.Replay}, nil)
	d.sameGames("the games of somebody who has watched one", d.list(), d.games, content)
	if links.Challenge == "" {
		return
	}
	p := pick(d.world, d.people...)
	var seated struct{ Game game }
	d.must("POST /api/games", "", body{"challenge": links.Challenge, "people": body{"south": p.ID}}, &seated)
	d.sit(seated.Game, "south", p)
	d.note("%q takes up its challenge in %s", p.Name, describe(seated.Game))
	if g := seated.Game; !slices.Equal(g.Opening, s.game.Opening) || g.Seats["north"].Bot != s.game.Seats["north"].Bot {
		d.Fatalf("the challenge opens with %v against %+v", g.Opening, g.Seats["north"])
	}
}
