package server

import (
	"fmt"
	"strings"
	"testing"
)

type classView struct {
	Token, Stamp string
	Class        struct{ ID, Language string }
	Games        []game
}

func TestAClassOfFortyBehindOneAddress(t *testing.T) {
	t.Parallel()
	s := start(t)
	var made, seen classView
	s.browser().call("POST /api/classes", body{"rules": "bul,rows=14", "language": "es", "name": "5B"}, &made)
	class, teacher := "/api/classes/"+made.Class.ID, s.browser().withToken(made.Token)

	pupils := make([]visitor, 41)
	for i := range pupils {
		pupils[i] = s.browser()
	}
	// Each presses Join twice.
	equal(t, "statuses", race(2*len(pupils), func(i int) error {
		return pupils[i/2].Call(t.Context(), "POST "+class+"/join", body{"name": fmt.Sprint(i / 2), "colour": "blue"}, nil)
	}), map[int]int{200: 82})

	teacher.call("GET "+class+"/games", nil, &seen)
	statuses, names := map[string]int{}, map[string]bool{}
	for _, g := range seen.Games {
		statuses[g.Status+" "+g.Rules]++
		names[g.Seats["south"].Name], names[g.Seats["north"].Name] = true, true
	}
	equal(t, "the games", statuses, map[string]int{"playing bul,rows=14": 20, "waiting bul,rows=14": 1})
	equal(t, "the names, with the open seat's", len(names), 42)

	var pupilsView struct {
		Game, Language string
		Teacher        bool
	}
	pupils[0].call("GET "+strings.Replace(class, made.Class.ID, strings.ToUpper(made.Class.ID), 1), nil, &pupilsView)
	equal(t, "a pupil's view", []any{pupilsView.Language, pupilsView.Teacher, len(pupils[0].get(game{ID: pupilsView.Game}).You)}, []any{"es", false, 1})
	pupils[0].refused("GET "+class+"/games", nil, 403, "not_teacher")
	pupils[0].refused("POST "+class+"/count", nil, 403, "not_teacher")
	s.program().refused("POST "+class+"/count", nil, 401, "no_token")

	teacher.call("POST "+class+"/count", nil, &seen)
	endings := map[string]int{}
	for _, g := range seen.Games {
		endings[g.Result+" "+g.Ending]++
		if g.Ending == "abandoned" {
			var told struct {
				Text string `json:"ending_text"`
			}
			teacher.call("GET /api/games/"+g.ID, nil, &told)
			equal(t, "what the unpaired pupil reads", told.Text, "The game was closed before it began.")
		}
	}
	equal(t, "the endings", endings, map[string]int{"draw counted": 20, "* abandoned": 1})
}

func TestTheTeacherSeesPlayAsItHappens(t *testing.T) {
	t.Parallel()
	s := start(t)
	teacher := s.browser()
	var made, before, after classView
	teacher.with("Accept-Language", "fr").call("POST /api/classes", nil, &made)
	equal(t, "the language", made.Class.Language, "fr")
	class := "/api/classes/" + made.Class.ID

	pupil := s.program().with("Idempotency-Key", "a")
	south, _ := pupil.sit("POST "+class+"/join", nil)
	north, g := s.program().sit("POST "+class+"/join", nil)
	again, same := pupil.sit("POST "+class+"/join", nil)
	equal(t, "a repeated join", same.ID+again.Token, g.ID+south.Token)

	teacher.call("GET "+class+"/games", nil, &before)
	waited := make(chan error)
	go func() { waited <- teacher.Call(t.Context(), "GET "+class+"/games?after="+before.Stamp, nil, &after) }()
	g = south.act(g, "resign")
	must(t, <-waited)
	equal(t, "what the teacher sees", after.Games[0].Ending, "resigned")

	south.act(g, "rematch")
	g = north.act(g, "rematch")
	teacher.call("GET "+class+"/games", nil, &after)
	equal(t, "the class's second game", after.Games[1].ID, g.Rematch)
}

func TestClassesThatAreRefused(t *testing.T) {
	t.Parallel()
	v := start(t).program()
	v.refused("POST /api/classes", body{"language": "tlh"}, 422, "unknown_language")
	v.refused("POST /api/classes", body{"rules": "chess"}, 422, "bad_rules")
	v.refused("GET /api/classes/0000000000", nil, 404, "no_class")
	var made classView
	v.call("POST /api/classes", nil, &made)
	v.refused("POST /api/classes/"+made.Class.ID+"/join", body{"entropy": "early"}, 422, "unwanted_entropy")
}
