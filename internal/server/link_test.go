package server

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/host"
)

func TestTwentyRacingJoinsSeatOnePlayer(t *testing.T) {
	t.Parallel()
	s := start(t)
	_, g := s.program().create(nil)
	var winner apiclient.Client
	equal(t, "statuses", race(20, func(int) error {
		seated, _, err := s.program().Join(t.Context(), g.ID, nil)
		if err == nil {
			winner = seated
		}
		return err
	}), map[int]int{200: 1, 409: 19})
	equal(t, "the winner's seats", visitor{winner, t}.get(g).You, []string{"north"})
}

func TestTheInviterCannotJoinAndLookingTakesNoSeat(t *testing.T) {
	t.Parallel()
	s := start(t)
	for _, inviter := range []visitor{s.browser(), s.program()} {
		inviter, g := inviter.create(nil)
		inviter.refused(post(g, "join"), nil, 409, "already_seated")
		guest := s.browser()
		guest.events(g, 0)
		equal(t, "what a guest can do", guest.get(g).Can, []string{"join"})
		equal(t, "what the inviter can do", inviter.get(g).Can, []string{"entropy"})
	}
}

func TestALostAnswerLosesNoSeat(t *testing.T) {
	t.Parallel()
	s := start(t)
	inviter, guest := s.program().with("Idempotency-Key", "1"), s.program().with("Idempotency-Key", "2")
	var seats sync.Map
	equal(t, "statuses", race(10, func(int) error {
		seated, g, err := inviter.Create(t.Context(), body{"rules": small})
		seats.Store(g.ID+seated.Token, nil)
		return err
	}), map[int]int{200: 10})
	south, g := inviter.create(body{"rules": small})
	inviter.refused(post(g, "join"), nil, 422, "key_reused")
	north, g := guest.join(g, nil)
	for seat := range seats.Range {
		equal(t, "a racing copy's game and token", seat.(string), g.ID+south.Token)
	}

	s.stop()
	s = start(t, func(o *settings) { o.database = s.database })
	inviter.URL, guest.URL = s.url, s.url
	southAgain, same := inviter.create(body{"rules": small})
	northAgain, _ := guest.join(g, nil)
	equal(t, "the repeats", []string{same.ID, southAgain.Token, northAgain.Token}, []string{g.ID, south.Token, north.Token})
	equal(t, "the seats", append(southAgain.get(g).You, northAgain.get(g).You...), []string{"south", "north"})

	inviter.refused("POST /api/games", body{"rules": "bell"}, 422, "key_reused")
	s.browser().with("Idempotency-Key", "2").refused(post(g, "join"), nil, 409, "seats_taken")
}

func TestAPrivateLinkMovesASeat(t *testing.T) {
	t.Parallel()
	s := start(t)
	phone, g := s.browser().create(nil)
	friend, g := s.browser().join(g, nil)
	laptop := s.browser()
	var replaced, link struct{ Token string }
	phone.call(post(g, "transfer"), nil, &replaced)
	phone.call(post(g, "transfer"), nil, &link)

	laptop.refused(post(g, "transfer"), nil, 403, "no_seat")
	laptop.refused(post(g, "claim"), nil, 401, "no_token")
	laptop.withToken(replaced.Token).refused(post(g, "claim"), nil, 403, "no_seat")
	friend.withToken(link.Token).refused(post(g, "claim"), nil, 409, "already_seated")

	moves := func(from, to visitor) {
		t.Helper()
		to.withToken(link.Token).call(post(g, "claim"), nil, nil)
		lost, _ := from.list("")
		gained, _ := to.list("")
		equal(t, "seats and lists", [][]string{from.get(g).You, lost, to.get(g).You, gained}, [][]string{{}, {}, {"south"}, {g.ID}})
	}
	moves(phone, laptop)
	moves(phone, laptop) // a repeat, after an answer was lost

	s.stop()
	s = start(t, func(o *settings) { o.database = s.database })
	phone.URL, laptop.URL = s.url, s.url
	phone.withToken(link.Token).refused(post(g, "claim"), nil, 409, "link_used")
	program := s.program().withToken(link.Token)
	program.call(post(g, "claim"), nil, nil)
	equal(t, "the seats of a program with the token, and of the browser", append(program.act(g, "count").You, laptop.get(g).You...), []string{"south", "south"})

	laptop.call(post(g, "transfer"), nil, &link)
	moves(laptop, phone)
}

func TestATakeBackNeedsConsentAndComesBeforeTheNextThrow(t *testing.T) {
	t.Parallel()
	players, g := start(t).pair(body{"position": "5:.,.,.,.,.,.,.,.,.,.:5:s"})
	south, north := players["south"], players["north"]
	thrown := players.step(g)
	moved := players.step(thrown)

	north.cannot(moved, "undo", 422, "nothing_to_undo")
	g = south.act(moved, "undo")
	equal(t, "the offer", []any{g.Version, *g.Offer}, []any{moved.Version, apiclient.Offer{Action: "undo", By: "south"}})
	south.cannot(g, "accept", 422, "no_offer")
	north.cannot(g, "accept", 422, "no_offer", "offer", "count")
	g = north.act(g, "accept", "offer", "undo")
	equal(t, "the game taken back", []any{g.Position, g.Throw, g.Offer == nil}, []any{thrown.Position, thrown.Throw, true})

	g = north.act(south.act(players.step(g), "undo"), "throw")
	north.cannot(g, "accept", 422, "no_offer")
	south.cannot(g, "undo", 422, "late_undo")
}

func TestCountingNeedsConsent(t *testing.T) {
	t.Parallel()
	players, g := start(t).pair(body{"rules": small, "position": southToStart})
	south, north := players["south"], players["north"]

	south.act(g, "count")
	south.cannot(g, "count", 422, "offer_pending")
	equal(t, "a withdrawn offer is not a refused one", south.act(g, "decline").Declined, nil)
	south.act(g, "count")
	equal(t, "the refusal", north.act(g, "decline").Declined.By, "south")
	south.cannot(g, "count", 422, "offer_declined")

	g = players.step(south.act(players.step(g), "count"))
	equal(t, "the offer after a move", g.Offer.Action, "count")
	g = north.act(g, "count") // asking for the same thing accepts it
	equal(t, "the end", g.Result+" "+g.Ending, "draw counted")
}

func TestAnOfferToCountLapsesWhenTheScoreChanges(t *testing.T) {
	t.Parallel()
	players, g := start(t).pair(body{"rules": small + ",exact=no", "position": southStuck})
	players["north"].act(g, "count")
	g = players.step(players.step(g))
	equal(t, "the position", g.Position, "1:.,.,.,.,.,.:1:n")
	players["south"].cannot(g, "accept", 422, "no_offer")
}

func TestARematchKeepsThePlayersAndRenewsTheDice(t *testing.T) {
	t.Parallel()
	s := start(t)
	south, g := s.program().create(body{"rules": small})
	north, g := s.browser().join(g, body{"entropy": "abc", "name": "Ixchel"})
	south.cannot(g, "rematch", 422, "not_over")
	g = south.act(g, "resign")
	south.act(g, "rematch")
	g = north.act(g, "accept")
	south.cannot(g, "rematch", 422, "no_rematch")

	next := south.get(game{ID: g.Rematch})
	equal(t, "the rematch", []any{next.Status, next.You, next.Seats, next.ByLink}, []any{"waiting", []string{"south"}, g.Seats, true})
	if next.Dice.Commitment == g.Dice.Commitment || next.Dice.Entropy["north"] != "" {
		t.Fatalf("the rematch's dice are %+v", next.Dice)
	}
	equal(t, "the status", north.act(next, "entropy", "entropy", "def").Status, "playing")
}

func TestEndingAnAbandonedGame(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		players, g := s.pair(body{"rules": small, "position": southToStart})
		players["north"].cannot(g, "abandon", 422, "not_abandoned")
		if wait := players["north"].get(g).AbandonIn; wait == nil || *wait < 60 || *wait > 120 {
			t.Fatalf("the wait is %v", wait)
		}

		equal(t, "the warning to South", players["south"].get(g).ForfeitIn, players["north"].get(g).AbandonIn)
		players["north"].open(g, 0).keepReading()
		time.Sleep(host.DefaultAbandonAfter)
		equal(t, "North may end it", slices.Contains(players["north"].get(g).Can, "abandon"), true)
		players["south"].cannot(g, "abandon", 422, "not_abandoned")
		g = players["north"].act(g, "abandon")
		equal(t, "the end", g.Result+" "+g.Ending, "north abandoned")
	})
}
