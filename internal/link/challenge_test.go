package link_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/link"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

func TestOnlyAFinishedGameAgainstABotIsAChallenge(t *testing.T) {
	const resigned = ` [Result "north"] [Ending "resigned"] `
	for file, want := range map[string]string{
		`[North "easy"]` + resigned + "3:S-3":                          "south",
		`[South "strongest"] [North "Ana"]` + resigned + "3:S-3":       "north",
		`[North "easy"] 3:S-3`:                                         "",
		`[North "easy"]` + resigned:                                    "",
		`[North "Beto"]` + resigned + "3:S-3":                          "",
		`[North "easy"] [NorthPlayer "human"]` + resigned + "3:S-3":    "",
		`[NorthPlayer "program"]` + resigned + "3:S-3":                 "",
		`[South "hard"] [North "easy"]` + resigned + "3:S-3":           "",
		`[Rules "ants"] [North "computer"]` + resigned + "3:S-3 2:3-5": "",
	} {
		rec, err := record.NewReader(strings.NewReader(file)).WithTeams().Read()
		testkit.Must(t, err)
		if side, found := link.Challenger(rec); found != (want != "") || found && side.String() != want {
			t.Errorf("%s: %v, %t", file, side, found)
		}
	}
}

func TestAGameIsBetterByItsResultAndThenByItsBeads(t *testing.T) {
	north, south := puluc.WinFor(puluc.North), puluc.WinFor(puluc.South)
	worstFirst := []kind.Outcome{
		{Result: south, Score: [2]int{5, 0}},
		{Result: south, Score: [2]int{5, 4}},
		{Result: puluc.Draw, Score: [2]int{2, 2}},
		{Result: north, Score: [2]int{0, 1}},
		{Result: north, Score: [2]int{2, 5}},
	}
	for i, theirs := range worstFirst {
		rival := link.Rival{Side: puluc.North, Result: theirs.Result, Score: theirs.Score}
		for j, ours := range worstFirst {
			if got, want := rival.Compare(ours), max(-1, min(1, j-i)); got != want {
				t.Errorf("%v after %v: %d, want %d", ours, theirs, got, want)
			}
		}
	}
}

func TestARivalsThrowsComeFirst(t *testing.T) {
	source := (&link.Rival{Throws: "5432"}).Dice(dice.Seed(9))
	for _, d := range []puluc.Dice{puluc.Die, puluc.Corn, puluc.Alike} {
		for k := range 20 {
			if got := source.Roll(d, k); k < 4 && got.Value() != 5-k || k >= 4 && got != dice.Seed(9).Roll(d, k) {
				t.Errorf("%v: throw %d is %v", d, k, got.Faces())
			}
		}
	}
}

func TestAStoredRivalIsReadForEver(t *testing.T) {
	const stored = `{"code":"1abc","side":"north","name":"Ana","score":[3,5],"result":"north","throws":"2513"}`
	var got link.Rival
	testkit.Must(t, json.Unmarshal([]byte(stored), &got))
	want := link.Rival{
		Code: "1abc", Side: puluc.North, Name: "Ana", Score: [2]int{3, 5}, Result: puluc.WinFor(puluc.North), Throws: "2513",
	}
	if got != want {
		t.Errorf("got %+v", got)
	}
}
