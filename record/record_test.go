package record_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

func parse(t testing.TB, text string) *record.Record {
	t.Helper()
	rec, err := record.Parse(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return rec
}

func must(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func sameGame(t testing.TB, got, want *puluc.Game) {
	t.Helper()
	state := func(g *puluc.Game) []any {
		return []any{g.Start(), g.Position(), g.Phase(), g.Pending(), g.Result(), g.Ending(), g.ThrowCount()}
	}
	if !slices.Equal(state(got), state(want)) || !slices.Equal(got.Plies(), want.Plies()) ||
		!slices.Equal(got.Throws(), want.Throws()) || !slices.Equal(got.OpeningThrows(), want.OpeningThrows()) {
		t.Fatalf("got:\n%s\nwant:\n%s", record.New(got), record.New(want))
	}
}

func roundTrip(t testing.TB, rec *record.Record) *record.Record {
	t.Helper()
	again := parse(t, rec.String())
	sameGame(t, again.Game, rec.Game)
	if again.String() != rec.String() {
		t.Fatalf("written again:\n%s\nwritten first:\n%s", again, rec)
	}
	return again
}

func TestWholeGamesSurviveARoundTrip(t *testing.T) {
	for i, rules := range testkit.Combinations(testkit.Rules(t, "standard,beads=3")) {
		roundTrip(t, record.New(testkit.RandomGame(t, rules, uint64(i))))
	}
}

func TestTheIndependentRecordsAreRead(t *testing.T) {
	for _, expected := range testkit.AllExpected(t) {
		for _, game := range expected.Games {
			if rec := roundTrip(t, parse(t, game.Record)); rec.Game.Rules() != expected.Rules || len(rec.Game.Plies()) == 0 {
				t.Errorf("read as:\n%s", rec)
			}
		}
	}
}

func TestEveryMomentOfAGameSurvivesARoundTrip(t *testing.T) {
	stops := []func(*puluc.Game) error{
		func(*puluc.Game) error { return nil },
		func(g *puluc.Game) error { return g.Resign(puluc.North) },
		func(g *puluc.Game) error { return g.Abandon(puluc.Undecided) },
		func(g *puluc.Game) error { return g.Abandon(puluc.NorthWins) },
		(*puluc.Game).Count,
	}
	for seed := range dice.Seed(8) {
		game := puluc.NewGame(testkit.Rules(t, "sapper,beads=2"))
		for step := 0; game.Phase() != puluc.Over; step++ {
			for _, stop := range stops {
				stopped := game.Clone()
				must(t, stop(stopped))
				roundTrip(t, record.New(stopped))
			}
			if moves := game.Moves(); step == 14 && game.CanUndo(puluc.South) {
				must(t, game.Undo(puluc.South))
			} else if moves != nil {
				must(t, game.Play(moves[0]))
			} else {
				_, err := dice.Throw(game, seed)
				must(t, err)
			}
		}
	}
}

func TestUnknownTagsAndCommentsSurviveARoundTrip(t *testing.T) {
	rec := parse(t, `Club night
[Event "The \"final\" \\ 2"]
[Año ""]
{before} 3:S-3 {one} {two \} and
a second line} 5:N-6 3:? {waiting}`)
	tags := []record.Tag{{"Event", `The "final" \ 2`}, {"Año", ""}}
	comments := []record.Comment{{record.Title, "Club night"}, {0, "before"}, {1, "one"}, {1, "two } and\na second line"}, {3, "waiting"}}
	for _, r := range []*record.Record{rec, roundTrip(t, rec)} {
		if !slices.Equal(r.Tags, tags) || !slices.Equal(r.Comments, comments) {
			t.Errorf("tags %q, comments %v", r.Tags, r.Comments)
		}
	}
}

func TestASetPositionKeepsItsOpeningTag(t *testing.T) {
	rec := roundTrip(t, parse(t, `[Opening "2-4"] [Position "4:.,.,s,.,.,.,.,.,.,.:5:n"] 1:N-10`))
	if rec.Tag("opening") != "2-4" || rec.Game.Start().Row(3).IsEmpty() {
		t.Errorf("read as:\n%s", rec)
	}
}

func TestHostileTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		`"] [Result "north"]`:      `"] [Result "north"]`,
		"a\"]\n[Rules \"bell\"]":   `a"] [Rules "bell"]`,
		`} 5:N-6 {`:                `} 5:N-6 {`,
		`ends in \`:                `ends in \`,
		`”] [Ending “counted”]`:    `”] [Ending “counted”]`,
		"\x1b[2J\x00\u202eclear\r": "[2J clear",
	} {
		rec := parse(t, "3:S-3")
		rec.SetName(puluc.South, text)
		rec.Annotate(0, text)
		rec.Tags = append(rec.Tags, record.Tag{Name: text, Value: "x"}, record.Tag{Name: "south", Value: "again"}, record.Tag{Name: "result", Value: "draw"})
		again := roundTrip(t, rec)
		if got := again.Name(puluc.South); got != want {
			t.Errorf("name %q, want %q", got, want)
		}
		if got := strings.ReplaceAll(again.Comments[0].Text, "\n", " "); got != want {
			t.Errorf("comment %q, want %q", got, want)
		}
	}
}

func TestProofDiceAndAidsAreTags(t *testing.T) {
	rec := parse(t, "3:S-3")
	if _, ok := rec.Proof(); ok || rec.RealDice() || rec.Aids() != nil {
		t.Fatal("a bare record claims a proof, real dice or help")
	}
	secret := dice.NewSecret()
	proof := dice.Proof{Commitment: secret.Commitment(), Secret: secret, Entropy: [2]string{"Abc1", ""}}
	rec.SetProof(proof)
	rec.SetRealDice()
	for _, aid := range []record.Aid{record.Undo, record.Bar, record.Undo} {
		rec.AddAid(aid)
	}
	rec = roundTrip(t, rec)
	if got, ok := rec.Proof(); !ok || got != proof || !rec.RealDice() || !reflect.DeepEqual(rec.Aids(), []record.Aid{record.Undo, record.Bar}) {
		t.Errorf("read as:\n%s", rec)
	}
}

func TestMixedQuotesDoNotSwallowTheNextTag(t *testing.T) {
	rec, err := record.Parse(`[South "Ana”] [Rules "bell"] [North "a”] b"]`)
	if err != nil {
		t.Fatal(err)
	}
	if rec.Name(puluc.South) != "Ana" || rec.Game.Rules().String() != "bell" || rec.Name(puluc.North) != "a”] b" {
		t.Errorf("got:\n%s", rec)
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	for name, grow := range map[string]func(rec *record.Record, extra int){
		"bytes": func(rec *record.Record, extra int) {
			rec.SetTag("Note", "x")
			rec.SetTag("Note", strings.Repeat("x", record.MaxBytes-len(rec.String())+extra))
		},
		"tags": func(rec *record.Record, extra int) {
			for i := range record.MaxTags - strings.Count(rec.String(), "[") + extra {
				rec.SetTag(fmt.Sprint("T", i), "x")
			}
		},
	} {
		for extra := range 2 {
			rec := record.New(puluc.NewGame(puluc.Standard()))
			grow(rec, extra)
			var written strings.Builder
			_, err := rec.WriteTo(&written)
			if _, readErr := record.Parse(rec.String() + "\n"); (err != nil) != (extra > 0) || (readErr != nil) != (extra > 0) || err != nil && written.Len() > 0 {
				t.Errorf("%s, %d over: writing gave %v, and reading %v", name, extra, err, readErr)
			}
		}
	}
}
