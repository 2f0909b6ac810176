package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/link"
)

const threeBeads = "standard,beads=3"

type received struct {
	News        string
	Game        game
	Replaceable bool
}

func (v visitor) message(g game) string {
	v.t.Helper()
	var made struct{ Code string }
	v.call("GET /api/games/"+g.ID+"/message", nil, &made)
	return made.Code
}

// receive opens a link, which must bring some news. The rest are more fields' names and values.
func (v visitor) receive(code, news string, fields ...any) game {
	v.t.Helper()
	request := body{"link": "https://example.org/#" + code}
	for pair := range slices.Chunk(fields, 2) {
		request[pair[0].(string)] = pair[1]
	}
	var answer received
	v.call("POST /api/messages", request, &answer)
	equal(v.t, "the news", answer.News, news)
	return answer.Game
}

func (v visitor) takeSeat(code, name string) game {
	v.t.Helper()
	v.receive(code, "unknown")
	return v.receive(code, "latest", "join", body{"name": name})
}

// choose plays until the friend has a choice, with the first move on offer or the last.
func (v visitor) choose(g game, last bool) game {
	v.t.Helper()
	for slices.Contains(g.Can, "move") {
		if len(g.Moves) < 2 {
			v.t.Fatalf("%s is asked to choose among %v", g.Turn, g.Moves)
		}
		move := g.Moves[0]
		if last {
			move = g.Moves[len(g.Moves)-1]
		}
		g = v.act(g, "move", "move", move.Move)
	}
	return g
}

func (v visitor) count() int {
	ids, _ := v.list("")
	return len(ids)
}

func (v visitor) invite(match int) game {
	v.t.Helper()
	_, g := v.create(body{"rules": threeBeads, "north": "message", "names": body{"south": "Ana"}, "match": match})
	return g
}

// friends have a game by message in which Beto has just been sent a choice, after each has made one.
type friends struct {
	ana, beto   visitor
	hers, his   game
	first, last string // of Ana's links
}

func (s *testServer) friends(match int) friends {
	for { // until the dice give such a game
		f := friends{ana: s.browser(), beto: s.browser()}
		f.hers = f.ana.choose(f.ana.invite(match), false)
		f.first = f.ana.message(f.hers)
		f.his = f.beto.choose(f.beto.takeSeat(f.first, "Beto"), false)
		f.hers = f.ana.choose(f.ana.receive(f.beto.message(f.his), "latest"), false)
		f.last = f.ana.message(f.hers)
		if isOver(f.hers) {
			continue
		}
		f.his = f.beto.receive(f.last, "latest")
		if f.goesOn(s, false) && f.goesOn(s, true) {
			return f
		}
	}
}

// goesOn reports whether the game outlasts Beto's turn.
func (f friends) goesOn(s *testServer, last bool) bool {
	elsewhere := s.browser()
	return !isOver(elsewhere.choose(elsewhere.takeSeat(f.last, "Beto"), last))
}

func standingOf(g game) string {
	return fmt.Sprint(g.Position, g.Throw, g.Result, g.Ending, g.Match.ID, g.Match.Wins)
}

func TestAMatchByMessageNeedsNothingButItsLinks(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		v := s.browser()
		g := v.invite(2)
		names := map[string]string{"south": "Ana", "north": "Beto"}
		for {
			g = v.choose(g, false)
			equal(t, "that it waits to be sent", slices.Contains(g.Can, "sent"), true)
			code := v.message(v.act(g, "sent"))
			if len(code) > 200 {
				t.Errorf("a link of %d characters: %s", len(code), code)
			}
			sent := g
			v = s.browser()
			g = v.takeSeat(code, names[other(sent.You[0])])
			equal(t, "the reader's side", g.You, []string{other(sent.You[0])})
			equal(t, "the game that arrives", standingOf(g), standingOf(sent))
			equal(t, "the dice's commitments", sent.Dice.Commitment+g.Dice.Commitment, "")
			equal(t, "that it waits to be sent back", slices.Contains(g.Can, "sent"), false)
			if isOver(g) && !g.Match.GoesOn {
				break
			} else if isOver(g) {
				g = v.get(game{ID: v.act(g, "rematch").Rematch})
			}
		}
		equal(t, "the winner's wins", max(g.Match.Wins.South, g.Match.Wins.North), 2)
		equal(t, "the names", g.Seats["south"].Name+g.Seats["north"].Name, "AnaBeto")
	})
}

func TestOldLinksAndOwnLinksLeadToTheOneGame(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		f := s.friends(0)
		equal(t, "the friend's name", f.hers.Seats["north"].Name, "Beto")
		equal(t, "the game after an old link", f.beto.receive(f.first, "old"), f.his)
		equal(t, "the game after the same link", f.beto.receive(f.last, "latest"), f.his)
		equal(t, "the game after her own link", f.ana.receive(f.last, "own", "join", body{"name": "Beto"}), f.hers)
		f.ana.cannot(f.hers, "move", 403, "not_your_turn", "move", f.his.Moves[0].Move)
		for _, action := range []string{"undo", "count", "assist"} {
			f.beto.cannot(f.his, action, 422, "not_by_message")
		}
		f.beto.cannot(f.his, "rematch", 422, "not_over")
		f.beto.cannot(f.his, "sent", 422, "nothing_to_send")
		f.beto.refused(post(f.his, "transfer"), nil, 422, "not_by_message")
		f.ana.refused("GET /api/games/"+f.his.ID+"/message", nil, 403, "no_seat")
		s.browser().refused("POST /api/messages", body{"link": f.first, "join": body{"name": " ana"}}, 422, "senders_name")
		equal(t, "their games", []int{f.ana.count(), f.beto.count()}, []int{1, 1})

		f.beto.call("DELETE /api/games/"+f.his.ID, nil, nil)
		equal(t, "his games", f.beto.count(), 0)
		equal(t, "the game that a link brings back", standingOf(f.beto.takeSeat(f.last, "Beto")), standingOf(f.his))
	})
}

func TestALinkThatContradictsTheDeviceChangesNothingUnasked(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		f := s.friends(0)
		f.hers = f.ana.receive(f.beto.message(f.beto.choose(f.his, false)), "latest")
		chat := s.browser()
		otherWay := chat.choose(chat.takeSeat(f.last, "Beto"), true)
		code := chat.message(otherWay)
		equal(t, "her game", f.ana.receive(code, "contradicts"), f.hers)
		replaced := f.ana.receive(code, "latest", "replace", true)
		equal(t, "the game that she takes instead", standingOf(replaced), standingOf(otherWay))
		equal(t, "her side and games", fmt.Sprint(replaced.You, f.ana.count()), "[south] 1")

		third := s.browser()
		f.ana.receive(third.message(third.choose(third.takeSeat(f.first, "Chahim"), false)), "contradicts")
	})
}

func TestMovesMadeInTheReadersNameAreToldOf(t *testing.T) {
	inBubble(t, func(_ *testing.T, s *testServer) {
		f := s.friends(0)
		his, hers := s.browser(), s.browser()
		reply := his.message(his.choose(his.takeSeat(f.last, "Beto"), false))
		f.beto.receive(hers.message(hers.choose(hers.takeSeat(reply, "Ana"), false)), "elsewhere")
	})
}

func TestMessagesThatCrossAgree(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		f := s.friends(2)
		move := f.beto.message(f.beto.choose(f.his, false))
		resignation := f.ana.message(f.ana.act(f.hers, "resign"))
		f.hers = f.ana.receive(move, "crossed")
		f.his = f.beto.receive(resignation, "latest")
		equal(t, "the results", f.hers.Result+" "+f.his.Result, "north north")

		f.hers = f.ana.get(game{ID: f.ana.act(f.hers, "rematch").Rematch})
		f.his = f.beto.get(game{ID: f.beto.act(f.his, "rematch").Rematch})
		equal(t, "the next game", standingOf(f.his), standingOf(f.hers))
		equal(t, "his, after her link", f.beto.receive(f.ana.message(f.hers), "latest").ID, f.his.ID)
		equal(t, "where the first link leads", f.beto.receive(f.first, "old").ID, f.his.ID)
		equal(t, "their games", []int{f.ana.count(), f.beto.count()}, []int{2, 2})
	})
}

func TestAnEndingThatComesLateStillCountsOnce(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		f := s.friends(3)
		ended := f.ana.act(f.ana.act(f.hers, "resign"), "rematch")
		next := f.beto.receive(f.ana.message(game{ID: ended.Rematch}), "latest")
		missed := f.beto.get(f.his)
		equal(t, "the game whose end he missed", []string{missed.Result, missed.Rematch}, []string{"north", next.ID})
		next = f.beto.receive(f.ana.message(ended), "old")
		first := f.beto.get(game{ID: next.Match.Previous})
		equal(t, "that game, with its end", []string{first.Ending, first.Rematch}, []string{"resigned", next.ID})
		equal(t, "his games", f.beto.count(), 2)
	})
}

func TestAGameByMessageGoesOnFromAFile(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		f := s.friends(0)
		var file string
		var loaded struct{ Added, Updated, Known int }
		f.ana.call("GET /api/records", nil, &file)
		newPhone := s.browser()
		newPhone.call("POST /api/records", file, &loaded)
		newPhone.receive(f.last, "own")
		reply := f.beto.choose(f.his, false)
		g := newPhone.receive(f.beto.message(reply), "latest")
		equal(t, "the game on her new phone", fmt.Sprint(g.You, standingOf(g)), fmt.Sprint([]string{"south"}, standingOf(reply)))
		newPhone.call("POST /api/records", file, &loaded)
		equal(t, "what the older file does", fmt.Sprint(loaded), "{0 0 1}")
		newPhone.call("GET /api/records", nil, &file)
		f.ana.call("POST /api/records", file, &loaded)
		equal(t, "what the newer file does", fmt.Sprint(loaded), "{0 1 0}")
		equal(t, "that a watcher's record has the seed", strings.Contains(s.browser().record(g), "ByMessage"), false)
	})
}

func TestALoadedGameByMessageThatWasNobodysStaysSo(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		var progress struct{ Games int }
		for person, want := range map[string]int{"": 1, "none": 0} {
			v := s.browser()
			v.call("POST /api/records", `[Rules "standard,beads=3"] [South "Ana"] [SouthPerson "`+person+`"]
				[ByMessage "south 125229286114141"] [Opening "1-4"] [Result "north"] [Ending "resigned"] 3:N-8`, nil)
			v.call("GET /api/progress?name=Ana", nil, &progress)
			equal(t, "the games that count, as "+person+"'s", progress.Games, want)
		}
	})
}

// Links and files are stored formats, so these two never change.
func TestTheFirstMessagesStillOpen(t *testing.T) {
	const invitation = "1kjA128QcfvMme79yPY6rPYLtUJOz7o0b14FBG0A0"
	const saved = `[Rules "standard,beads=3"] [South "Ana"] [ByMessage "south 125229286114141"] [Opening "1-4"]
		3:N-8 3:S-3 2:?`
	inBubble(t, func(t *testing.T, s *testServer) {
		var read struct{ Purpose, Side, Rules string }
		s.program().call("POST /api/links/read", body{"link": invitation}, &read)
		equal(t, "what the link is", fmt.Sprint(read), "{message south standard,beads=3}")
		his := s.browser().takeSeat(invitation, "Beto")
		equal(t, "the game", fmt.Sprint(his.You, his.Position, his.Throw), "[north]2:.,.,s,.,.,.,.,n,.,.:2:n2")
		ana := s.browser()
		ana.call("POST /api/records", saved, nil)
		equal(t, "the saved game", standingOf(ana.receive(invitation, "own")), standingOf(his))
	})
}

func TestWhatCannotBePlayedByMessageIsRefused(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		f := s.friends(0)
		for _, request := range []body{
			{"rules": "ants"}, {"real_dice": true}, {"south": "easy"}, {"south": "message"}, {"south": "open"},
			{"position": "5:.,.,.,.,.,.,.,.,.,.:5:s"},
		} {
			request["north"] = "message"
			f.ana.refused("POST /api/games", request, 422, "bad_message_game")
		}
		s.program().refused("POST /api/games", body{"north": "message"}, 401, "no_token")
		repeating := f.ana.with("Idempotency-Key", "once")
		equal(t, "the game of a repeated request", repeating.invite(0).ID, repeating.invite(0).ID)

		altered := func(change func(*link.Link)) body {
			l, err := link.Parse(f.last)
			must(t, err)
			change(&l)
			code, err := l.Code()
			must(t, err)
			return body{"link": code}
		}
		otherDice := func(l *link.Link) {
			for l.Seed.Roll(l.Record.Game.Rules().Dice(), 0).Value() == f.his.Opening[0] {
				l.Seed = (l.Seed + 1) % link.Seeds
			}
		}
		f.beto.refused("POST /api/messages", altered(otherDice), 422, "wrong_throws")
		f.beto.refused("POST /api/messages", altered(func(l *link.Link) { l.Purpose = link.Replay }), 422, "not_a_message")
		f.beto.refused("POST /api/messages", body{"link": f.last[:len(f.last)-1]}, 422, "link_broken")
	})
}
