package server

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/puluc-game/puluc"
)

type classView struct {
	Token, Stamp string
	Class        struct{ ID, Language string }
	Games        []game
}

// enrol brings a pupil into a class.
func (v visitor) enrol(class, name string) {
	v.call("POST "+class+"/pupils", body{"names": []string{name}}, nil)
}

// classGame returns the game that a class has given a pupil, with their randomness added.
func (v visitor) classGame(class string) game {
	var now situation
	v.call("GET "+class+"/place", nil, &now)
	return v.act(v.get(game{ID: now.Place.Game}), "entropy", "entropy", "maize")
}

// untilSouthMayResign plays a class's game until South has moved.
func (players table) untilSouthMayResign(g game) game {
	return players.playUntil(g, func(g game) bool { return slices.Contains(players["south"].get(g).Can, "resign") })
}

func TestAClassOfFortyBehindOneAddress(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		var made, seen classView
		s.browser().call("POST /api/classes", body{"rules": "bul,rows=14", "language": "es", "name": "5B"}, &made)
		class, teacher := "/api/classes/"+made.Class.ID, s.browser().withToken(made.Token)

		pupils := make([]visitor, 41)
		for i := range pupils {
			pupils[i] = s.browser()
		}
		// Each presses Join twice.
		equal(t, "statuses", race(2*len(pupils), func(i int) error {
			return pupils[i/2].Call(t.Context(), "POST "+class+"/pupils", body{"names": []string{fmt.Sprint(i / 2)}}, nil)
		}), map[int]int{200: 82})

		teacher.call("GET "+class+"/meeting", nil, &seen)
		names := map[string]bool{}
		for _, g := range seen.Games {
			equal(t, "the rules", g.Rules, "bul,rows=14")
			names[g.Seats["south"].Name], names[g.Seats["north"].Name] = true, true
		}
		equal(t, "games and names", []int{len(seen.Games), len(names)}, []int{20, 40})

		var pupilsView struct {
			Language string
			Teacher  bool
		}
		pupils[0].call("GET /api/classes/"+strings.ToUpper(made.Class.ID), nil, &pupilsView)
		equal(t, "a pupil's view", []any{pupilsView.Language, pupilsView.Teacher}, []any{"es", false})
		s.program().refused("POST "+class+"/meeting", body{"action": "end"}, 401, "no_token")

		played, g := table{}, seen.Games[0]
		for _, pupil := range pupils {
			for _, side := range pupil.get(g).You {
				played[side], g = pupil, pupil.classGame(class)
			}
		}
		played.step(played.step(g))
		teacher.call("POST "+class+"/meeting", body{"action": "end"}, nil)
		endings := map[string]int{}
		for _, g := range seen.Games {
			var told struct {
				Result, Ending string
				Text           string `json:"ending_text"`
			}
			teacher.call("GET /api/games/"+g.ID, nil, &told)
			endings[told.Result+" "+told.Ending]++
			if told.Ending == "abandoned" {
				equal(t, "what a pupil who never played reads", told.Text, "The game was closed before it began.")
			}
		}
		equal(t, "the endings", endings, map[string]int{"draw counted": 1, "* abandoned": 19})
	})
}

func TestTheTeacherSeesPlayAsItHappens(t *testing.T) {
	inBubble(t, func(t *testing.T, s *testServer) {
		teacher := s.browser()
		var made, before, after classView
		teacher.with("Accept-Language", "fr").call("POST /api/classes", nil, &made)
		equal(t, "the language", made.Class.Language, "fr")
		class := "/api/classes/" + made.Class.ID

		pupils := table{}
		for _, side := range []string{"south", "north"} {
			var enrolled struct{ Token string }
			s.program().call("POST "+class+"/pupils", body{"names": []string{side}}, &enrolled)
			pupils[side] = s.program().withToken(enrolled.Token)
		}
		pupils["south"].classGame(class)
		g := pupils["north"].classGame(class)

		teacher.call("GET "+class+"/meeting", nil, &before)
		waited := make(chan error)
		go func() {
			waited <- teacher.Call(t.Context(), "GET "+class+"/meeting?after="+before.Stamp, nil, &after)
		}()
		g = pupils.step(g)
		must(t, <-waited)
		equal(t, "the teacher sees the throw", after.Games[0].Version > before.Games[0].Version, true)

		g = pupils["south"].act(pupils.untilSouthMayResign(g), "resign")
		pupils["south"].act(g, "rematch")
		g = pupils["north"].act(g, "rematch")
		time.Sleep(time.Second)
		teacher.call("GET "+class+"/meeting", nil, &after)
		equal(t, "the class's second game", after.Games[0].ID, g.Rematch)
	})
}

func TestThereIsOneWayIntoAClass(t *testing.T) {
	t.Parallel()
	v := start(t).program()
	var made classView
	v.call("POST /api/classes", nil, &made)
	class, teacher := "/api/classes/"+made.Class.ID, v.withToken(made.Token)
	teacher.call("POST "+class+"/meeting", body{"action": "end"}, nil)
	v.refused("POST "+class+"/join", nil, 404, "no_route")
	v.refused("POST "+class+"/pupils", body{"names": []string{"A stranger"}}, 409, "meeting_ended")
}

func TestClassesThatAreRefused(t *testing.T) {
	t.Parallel()
	v := start(t).program()
	v.refused("POST /api/classes", body{"language": "tlh"}, 422, "unknown_language")
	v.refused("POST /api/classes", body{"rules": "chess"}, 422, "bad_rules")
	v.refused("GET /api/classes/0000000000", nil, 404, "no_class")
}

type situation struct {
	Stamp string
	Place struct{ State, Game string }
}

func TestAMeetingFromFirstToLast(t *testing.T) {
	t.Parallel()
	s := start(t)
	teacher, pupils := s.browser(), table{"south": s.browser(), "north": s.browser()}
	var made classView
	teacher.call("POST /api/classes", body{"rules": small, "name": "5B"}, &made)
	class := "/api/classes/" + made.Class.ID

	var waiting, paired situation
	pupils["south"].call("POST "+class+"/pupils", body{"names": []string{"=1+1"}}, nil)
	pupils["south"].call("GET "+class+"/place", nil, &waiting)
	pupils["north"].call("POST "+class+"/pupils", body{"names": []string{`Zoé "Ñ", Q'eq`}}, nil)
	pupils["south"].call("GET "+class+"/place?after="+waiting.Stamp, nil, &paired)
	equal(t, "states", []string{waiting.Place.State, paired.Place.State}, []string{"waiting", "playing"})
	g := pupils["south"].get(game{ID: paired.Place.Game})
	for _, pupil := range pupils {
		g = pupil.act(g, "entropy", "entropy", "maize")
		pupil.call("POST "+class+"/place", body{"action": "throws", "throws": body{"guess": 2, "real": []int{1, 2, 3, 0, 1}}}, nil)
	}
	pupils["north"].refused("POST "+class+"/place", body{"action": "throws", "throws": body{"real": []int{1000}}}, 422, "bad_throws")
	s.browser().refused("POST "+class+"/place", body{"action": "partner"}, 403, "not_pupil")

	var seen struct {
		Meeting struct{ Pool struct{ Guesses, Real []int } }
	}
	teacher.call("POST "+class+"/meeting", body{"action": "mode", "mode": "lab"}, &seen)
	equal(t, "the pool", fmt.Sprint(seen.Meeting.Pool), "{[0 2 0 0 0 0] [2 4 6 0 2]}")
	pupils[g.Turn].cannot(g, "throw", 409, "paused")
	teacher.refused("POST "+class+"/meeting", `{"action":"mode","mode":"nap"}`, 422, "bad_class_action")
	teacher.call("POST "+class+"/meeting", body{"action": "mode", "mode": "free"}, nil)
	g = pupils["south"].act(pupils.untilSouthMayResign(g), "resign")
	teacher.call("POST "+class+"/meeting", body{"action": "end"}, nil)
	teacher.call("POST "+class+"/meeting", body{"action": "begin"}, nil)
	s.program().enrol(class, "Cai")

	var file string
	teacher.call("GET "+class+"/results.csv?lang=es", nil, &file)
	equal(t, "the results", regexp.MustCompile(`\d+-\d+-\d+`).ReplaceAllString(file, "DATE"), "\ufeff"+
		"Nombre,Partidas,Victorias,Empates,Derrotas,Cuentas,Puesto,Destreza,Decisiones,Sesión,Fecha\n"+
		`"Zoé ""Ñ"", Q'eq",1,1,0,0,2,1,,0,1,DATE`+"\n'=1+1,1,0,0,1,0,2,,0,1,DATE\nCai,0,0,0,0,0,1,,0,2,DATE\n")
	teacher.call("GET "+class+"/results.xlsx?lang=es", nil, &file)
	book, err := excelize.OpenReader(strings.NewReader(file))
	must(t, err)
	rows, err := book.GetRows("Puluc")
	must(t, err)
	equal(t, "the workbook", rows[2][:7], []string{"=1+1", "1", "0", "0", "1", "0", "2"})
	// These two zones are 25 hours apart, so they never share a date.
	dateIn := func(zone string) string {
		teacher.call("GET "+class+"/results.csv?meeting=1&zone="+zone, nil, &file)
		return regexp.MustCompile(`\d+-\d+-\d+`).FindString(file)
	}
	if west, east := dateIn("Pacific/Pago_Pago"), dateIn("Pacific/Kiritimati"); west >= east {
		t.Errorf("the meeting was on %s in the west, and on %s in the east", west, east)
	}
	teacher.refused("GET "+class+"/results.csv?zone=Xibalba", nil, 400, "bad_parameter")
	teacher.call("GET "+class+"/records?meeting=1", nil, &file)
	rec := parseRecord(t, file)
	equal(t, "the record", []string{rec.Tag("Event"), rec.Name(puluc.South), rec.Game.Result().String()}, []string{"5B", "=1+1", "north"})
	var listed struct {
		Meetings []struct{ Number, Pupils int }
	}
	teacher.call("GET "+class+"/meetings", nil, &listed)
	equal(t, "the meetings", fmt.Sprint(listed.Meetings), "[{1 2} {2 1}]")
	teacher.call("GET "+class+"/meeting?meeting=1", nil, nil)
	teacher.refused("GET "+class+"/meeting?meeting=3", nil, 404, "no_meeting")

	for _, route := range []string{"DELETE ", "GET /results.csv", "GET /results.xlsx", "GET /records", "GET /meeting", "POST /meeting", "GET /meetings", "POST /teachers"} {
		pupils["south"].refused(strings.Replace(route, " ", " "+class, 1), nil, 403, "not_teacher")
	}
	teacher.call("DELETE "+class, nil, nil)
	teacher.refused("GET "+class+"/place", nil, 404, "no_class")
	pupils["south"].refused("GET /api/games/"+g.ID, nil, 404, "no_game")
	for _, path := range []string{s.database, s.database + "-wal"} {
		stored, err := os.ReadFile(path)
		must(t, err)
		equal(t, "a name is left in "+path, bytes.Contains(stored, []byte("Zoé")), false)
	}
}

func TestATeacherFindsTheirClassesAgain(t *testing.T) {
	t.Parallel()
	taught := func(v visitor) int {
		var list struct{ Classes []any }
		v.call("GET /api/classes", nil, &list)
		return len(list.Classes)
	}
	s := start(t)
	laptop, phone := s.browser(), s.browser()
	var made classView
	laptop.call("POST /api/classes", nil, &made)
	equal(t, "classes", []int{taught(laptop), taught(phone), taught(s.program())}, []int{1, 0, 0})
	phone.withToken(made.Token).call("POST /api/classes/"+made.Class.ID+"/teachers", nil, nil)
	phone.call("GET /api/classes/"+made.Class.ID+"/meeting", nil, nil)
	equal(t, "the phone's classes", taught(phone), 1)

	s.stop()
	owner := start(t, func(o *settings) { o.database, o.web.Local = s.database, &Local{} }).browser()
	owner.call("GET /api/classes/"+made.Class.ID+"/meeting", nil, nil)
	equal(t, "the classes of the computer's owner, in a new browser", taught(owner), 1)
}

func TestWrongCodesAreLimited(t *testing.T) {
	inBubble(t, func(_ *testing.T, s *testServer) {
		v := s.program()
		var made classView
		v.call("POST /api/classes", nil, &made)
		id := made.Class.ID
		typed := "GET /api/classes/" + strings.ToUpper(id[:3]) + "-" + id[3:6]
		for range wrongCodesPerMinute {
			v.call(typed, nil, nil)
			v.refused("GET /api/classes/000000", nil, 404, "no_class")
		}
		v.refused(typed, nil, 429, "too_many_codes")
		v.call("GET /api/classes/"+id, nil, nil)
		time.Sleep(time.Minute)
		v.call(typed, nil, nil)
	})
}
