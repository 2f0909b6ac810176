package record_test

import (
	"os"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/record"
)

// Every later version must read this file, so it is never written again.
func TestRecordsOfVersion1StillOpen(t *testing.T) {
	file, err := os.Open("testdata/v1.puluc")
	must(t, err)
	defer file.Close()
	var recs []*record.Record
	for rec, err := range record.NewReader(file).All() {
		must(t, err)
		recs = append(recs, rec)
	}
	if len(recs) != 3 {
		t.Fatalf("%d games", len(recs))
	}

	played := recs[0]
	proof, _ := played.Proof()
	must(t, proof.Verify(played.Game))
	if len(played.Game.Plies()) != 98 || played.Game.Result() != puluc.NorthWins || played.Name(puluc.South) != "José Q'eqchi'" ||
		played.Tag("Event") != `The "first" round` || !slices.Equal(played.Aids(), []record.Aid{record.Hints, record.Tutor}) ||
		!slices.Equal(played.Comments, []record.Comment{{record.Title, "Club night"}, {3, `a brace } and a backslash \`}}) {
		t.Errorf("the first game is read as:\n%s", played)
	}
	if g := recs[1].Game; !recs[1].RealDice() || g.Ending() != puluc.Resigned || g.Pending() != 2 ||
		!slices.Equal(g.Throws(), []int{4, 2, 3, 2}) || g.Position().String() != "2:.,sn,s,.,n,.,.,.,.:1:n" {
		t.Errorf("the second game is read as:\n%s", recs[1])
	}
	if g := recs[2].Game; g.Phase() != puluc.Opening || !slices.Equal(g.OpeningThrows(), []int{2, 2, 3}) {
		t.Errorf("the third game is read as:\n%s", recs[2])
	}
}

// Version 2 adds team games and matches. This file is never written again either.
func TestRecordsOfVersion2StillOpen(t *testing.T) {
	file, err := os.Open("testdata/v2.puluc")
	must(t, err)
	defer file.Close()
	var recs []*record.Record
	for rec, err := range record.NewReader(file).WithTeams().All() {
		must(t, err)
		recs = append(recs, rec)
	}
	if len(recs) != 6 {
		t.Fatalf("%d games", len(recs))
	}
	if rec := recs[1]; rec.Tag("Match") != recs[0].Tag("Match") || rec.Tag("MatchScore") != "0-1" || recs[0].Game.Result() != puluc.NorthWins {
		t.Errorf("a match's second game is read as:\n%s", rec)
	}
	must(t, recs[3].VerifyDice())
	if rec := recs[3]; rec.Team.Ending() != puluc.PlayedOut || rec.Team.Result() != puluc.NorthWins || rec.Tag("S1") != "Zoé" {
		t.Errorf("a team game is read as:\n%s", rec)
	}
	if g := recs[5].Team; g.Position().String() != "0,1:S1>2,N1>4:0,1:0-0:S1" || !slices.Equal(g.Pending(), []int{2, 1}) {
		t.Errorf("a turn that was thrown and not played is read as:\n%s", recs[5])
	}
}
