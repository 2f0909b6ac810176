package text_test

import (
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/review"
	"github.com/puluc-game/puluc/solve"
)

func TestVerdict(t *testing.T) {
	const won = `[Rules "standard,beads=1"] [First "north"] 5:N-6 1:S-1 5:6x1`
	for _, tt := range []struct {
		record                    string
		end, southLoss, northLoss float64
		sentence, sums            string
	}{
		{won, 0, 0, 0.134, "Bo won on luck, not by playing better.", "for Bo: 51 at the start, +62 from luck and −13 from play make 100"},
		{won, 0, 0.2, 0.2, "Bo won on luck, not by playing better.", "+49 from luck and +0 from play"},
		{won, 0, 0.5, 0, "Bo won by playing better, with no help from luck.", "−1 from luck and +50 from play"},
		{won, 0, 0.1, 0, "Bo played better, but won mostly on luck.", "+39 from luck and +10 from play"},
		{won, 0, 0.25, 0, "Bo played better, and was luckier too.", "+24 from luck and +25 from play"},
		{won, 0, 0.4, 0, "Bo won mostly by playing better.", "+9 from luck and +40 from play"},
		{`3:S-3`, 0.6, 0, 0.11, "Luck was even. Al played better.", "for Al: 49 at the start, +0 from luck and +11 from play make 60"},
		{`[Result "north"] [Ending "resigned"] 3:S-3`, 0.6, 0, 0, "Al had more luck. The play was even.", "for Bo: 51 at the start, −11 from luck and +0 from play make 40"},
	} {
		rec, err := record.Parse(tt.record)
		testkit.Must(t, err)
		report := &review.Report{
			Exact: true, Start: 0.49, End: tt.end, Plies: make([]review.Ply, 1),
			Sides: [2]review.Summary{{Loss: tt.southLoss, Luck: tt.end - 0.49 + tt.southLoss - tt.northLoss}, {Loss: tt.northLoss}},
		}
		if got := text.For().Verdict(rec.Game, report, [2]string{"Al", "Bo"}); got.Sentence != tt.sentence || !strings.Contains(got.Sums, tt.sums) {
			t.Errorf("got  %q, %q\nwant %q, %q", got.Sentence, got.Sums, tt.sentence, tt.sums)
		}
		if report.Exact = false; !strings.Contains(text.For().Verdict(rec.Game, report, [2]string{}).Sentence, "estimate") {
			t.Errorf("%s: an estimate is not called one", tt.record)
		}
	}
}

func TestVerdictSpeaksToTheReaderOfTheirOwnPlay(t *testing.T) {
	rules, err := puluc.ParseRules("standard,beads=2")
	testkit.Must(t, err)
	e := eval.New(eval.Options{Cache: &solve.Cache{}})
	defer e.Close()
	testkit.Must(t, e.Settle(t.Context(), rules, nil))
	l, faultlessLosses, moments := text.For(), 0, 0
	for seed := range uint64(200) {
		game := testkit.RandomGame(t, rules, seed)
		report, err := review.Game(t.Context(), e, game)
		testkit.Must(t, err)
		v, own := l.Verdict(game, report, [2]string{l.You(), "Bo"}), report.Sides[puluc.South]
		faultless := own.Choices > 0 && own.Grades[review.Good] == own.Choices
		if faultless != (v.Play == "You made no mistake.") || strings.Contains(v.Play, "Bo") || !strings.HasPrefix(v.Sums, "Your chances") {
			t.Fatalf("seed %d: %+v for %+v", seed, v, own)
		}
		if faultless && game.Result() == puluc.WinFor(puluc.North) {
			faultlessLosses++
		}
		if v.Moment != nil {
			if moments++; report.Plies[v.Moment.Ply].Move.Side() != puluc.South || !strings.Contains(v.Moment.Text, "you had a better move") {
				t.Fatalf("seed %d: the moment is not the reader's: %+v", seed, v.Moment)
			}
		}
	}
	if faultlessLosses == 0 || moments == 0 {
		t.Errorf("the games held %d faultless losses and %d moments", faultlessLosses, moments)
	}
}
