package server

import (
	"strings"
	"testing"
)

// newClass returns the route of a new class.
func newClass(teacher visitor) string {
	var made classView
	teacher.call("POST /api/classes", body{"rules": small}, &made)
	return "/api/classes/" + made.Class.ID
}

// file returns one of a class's downloads.
func (v visitor) file(class, name string) (text string) {
	v.call("GET "+class+"/"+name, nil, &text)
	return text
}

// playOnOneTablet has two pupils come in on a device, and play their game to its end.
func playOnOneTablet(tablet visitor, class string) game {
	tablet.call("POST "+class+"/pupils", body{"names": []string{"Ana", "Ben"}}, nil)
	return table{"south": tablet, "north": tablet}.playUntil(tablet.classGame(class), isOver)
}

func TestASpectatorLearnsNoWayIntoTheClass(t *testing.T) {
	t.Parallel()
	s := start(t)
	class, tablet := newClass(s.browser()), s.browser()
	g := playOnOneTablet(tablet, class)
	equal(t, "the class, as its pupil is told it", "/api/classes/"+g.Class, class)
	for _, part := range []string{"", "/events?wait=0", "/record", "/match", "/current"} {
		var answer string
		s.browser().call("GET /api/games/"+g.ID+part, nil, &answer)
		equal(t, "the class's code is in "+part, strings.Contains(answer, g.Class[:6]), false)
	}
}

func TestTheTeachersOwnListCannotEraseAClasssGame(t *testing.T) {
	t.Parallel()
	c := startOwnComputer(t)
	class := newClass(c.owner)
	pupils := playOnOneTablet(c.browser().at(c.network("POST", nil)), class)
	c.owner.call("POST "+class+"/pupils", body{"names": []string{"Teacher", "Helper"}}, nil)
	own := table{"south": c.owner, "north": c.owner}.playUntil(c.owner.classGame(class), isOver)
	records := c.owner.file(class, "records")
	equal(t, "the class's games", strings.Count(records, "[Result"), 2)

	listed, _ := c.owner.list("")
	equal(t, "My games", listed, []string{own.ID})
	c.owner.refused("DELETE /api/games/"+pupils.ID, nil, 403, "no_seat")
	c.owner.call("DELETE /api/games/"+own.ID, nil, nil)
	listed, _ = c.owner.list("")
	equal(t, "My games", listed, []string{})
	equal(t, "the class's records", c.owner.file(class, "records"), records)
}

func TestNothingLoadedTouchesAClassOrPassesForTheServersOwnDice(t *testing.T) {
	t.Parallel()
	s := start(t)
	teacher, tablet := s.browser(), s.browser()
	class := newClass(teacher)
	first := playOnOneTablet(tablet, class)
	results := teacher.file(class, "results.csv")
	first = tablet.get(first)

	// The pupil plays on from a copy of the game on another device, and loads the lot.
	elsewhere := s.browser()
	elsewhere.load(tablet.saved())
	ids, _ := elsewhere.list("")
	next := elsewhere.get(game{ID: elsewhere.act(elsewhere.get(game{ID: ids[0]}), "rematch").Rematch})
	if next.Status == "waiting" {
		next = elsewhere.act(next, "entropy", "entropy", "maize")
	}
	next = table{"south": elsewhere, "north": elsewhere}.playUntil(next, isOver)
	equal(t, "the invented game's match", next.Match.ID, first.ID)
	equal(t, "the games added", tablet.load(elsewhere.saved()).Added, 1)
	equal(t, "the class's game", tablet.get(first).Revision, first.Revision)
	equal(t, "the results", teacher.file(class, "results.csv"), results)

	// A file that carries an unfinished game of the class further leaves that where it is.
	tablet.call("POST "+class+"/place", body{"action": "partner"}, nil)
	second := tablet.classGame(class)
	elsewhere.load(tablet.saved())
	ids, _ = elsewhere.list("?status=unfinished")
	table{"south": elsewhere, "north": elsewhere}.playUntil(elsewhere.get(game{ID: ids[0]}), isOver)
	equal(t, "the games added", tablet.load(elsewhere.saved()).Added, 1)
	equal(t, "the class's unfinished game", tablet.get(second).Revision, second.Revision)
	equal(t, "the results", teacher.file(class, "results.csv"), results)

	ids, _ = tablet.list("")
	equal(t, "the tablet's games", len(ids), 4)
	for _, id := range ids {
		var g struct {
			Class string
			Dice  struct{ Loaded bool }
		}
		tablet.call("GET /api/games/"+id, nil, &g)
		fromFile := id != first.ID && id != second.ID
		equal(t, "it is in no class, and its dice are a file's", []bool{g.Class == "", g.Dice.Loaded}, []bool{fromFile, fromFile})
	}
}
