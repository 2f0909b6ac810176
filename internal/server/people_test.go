package server

import (
	"net/http"
	"testing"
)

type peopleView struct {
	Person string
	People []struct {
		ID, Name, Label, Level string
		Puzzles                struct {
			Right, Run, Streak int
			Today              bool
		}
	}
}

func (v visitor) people() (all peopleView) {
	v.t.Helper()
	v.call("GET /api/people?today=2026-03-02", nil, &all)
	return all
}

func (v visitor) labels() (labels []string) {
	v.t.Helper()
	for _, person := range v.people().People {
		labels = append(labels, person.Label)
	}
	return labels
}

// about makes a change to the people, and returns the id of the one whom it was about.
func (v visitor) about(route string, request any) string {
	v.t.Helper()
	var all peopleView
	v.call(route, request, &all)
	return all.Person
}

func (v visitor) add(name string) string {
	v.t.Helper()
	return v.about("POST /api/people", body{"name": name})
}

// beat has South win a game on one device.
func (v visitor) beat(people body) {
	v.t.Helper()
	request := body{"rules": small, "north": "human"}
	if people != nil {
		request["people"] = people
	}
	_, g := v.create(request)
	v.act(g, "resign", "side", "north")
}

// results returns a person's wins and losses.
func (v visitor) results(person string) [2]int {
	v.t.Helper()
	p := v.progress("person=" + person)
	return [2]int{p.Wins, p.Losses}
}

func TestAGameCountsForThePeopleWhoPlayedIt(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		v := s.browser()
		v.beat(body{"south": "first"})
		luis := v.add("Luis")
		equal(t, "the brother who typed his name first", v.results(luis), [2]int{0, 0})
		ana := v.about("POST /api/people/first", body{"name": "Ana"})
		equal(t, "the child who added hers later", v.results(ana), [2]int{1, 0})
		equal(t, "the people, with or without games", v.labels(), []string{"Ana", "Luis"})

		v.beat(body{"south": luis, "north": ana})
		v.about("POST /api/people/"+luis, body{"name": "Lucho"})
		equal(t, "their results", [2][2]int{v.results(ana), v.results(luis)}, [2][2]int{{1, 1}, {1, 0}})
		equal(t, "a name typed another way", v.add(" LU\u200bCHO"), luis)

		v.refused("POST /api/games", body{"north": "human", "people": body{"south": "first", "north": ana}}, 422, "same_person")
		v.refused("POST /api/people/"+luis, body{"name": "ana"}, http.StatusConflict, "person_exists")
		v.refused("POST /api/people", body{"name": "\u3164"}, 422, "blank_name")
		s.browser().refused("POST /api/games", body{"people": body{"south": ana}}, http.StatusNotFound, "unknown_person")
		s.program().refused("POST /api/people", body{"name": "Ana"}, http.StatusUnauthorized, "no_token")

		v.about("POST /api/people/"+ana+"/join", body{"person": luis})
		equal(t, "each game once, after joining", v.progress("person="+luis).Games, 2)
		v.about("DELETE /api/people/"+ana, nil)
		equal(t, "who is left", v.labels(), []string{"No name"})
	})
}

func TestAnOpponentByLinkHasAPersonOfTheirOwn(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		phone, tablet := s.browser(), s.browser()
		eva := tablet.add("Eva")
		_, g := phone.create(nil)
		_, g = tablet.join(g, body{"person": eva})
		equal(t, "the name that the inviter sees", phone.get(g).Seats["north"].Name, "")
		phone.act(g, "resign")
		equal(t, "the results", [][2]int{phone.results("first"), tablet.results("first"), tablet.results(eva)},
			[][2]int{{0, 1}, {0, 0}, {1, 0}})
	})
}

func TestPuzzlesBelongToAPerson(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		v := s.browser()
		answers := "POST /api/people/" + v.add("Ana") + "/answers?today="
		for _, day := range []string{"2026-02-28", "2026-03-01", "2026-03-01"} {
			v.about(answers+day, body{"puzzle": "/puzzles?seed=" + day, "daily": true, "right": true})
		}
		v.about(answers+"2026-03-02", body{"puzzle": "/puzzles?seed=7", "daily": true, "right": false})
		v.refused(answers+"yesterday", body{"right": true}, http.StatusBadRequest, "bad_parameter")
		all := v.people().People
		hers := all[1].Puzzles
		equal(t, "hers", []any{hers.Right, hers.Run, hers.Streak, hers.Today}, []any{2, 0, 2, false})
		equal(t, "the other's streak", all[0].Puzzles.Streak, 0)
	})
}
