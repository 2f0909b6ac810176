package guide

import (
	"fmt"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/strategy"
)

func TestFirstChoicesAreSummedUp(t *testing.T) {
	reply := func(throw int, move string, next ...strategy.Line) strategy.Line {
		return strategy.Line{Throw: throw, Move: move, Next: next}
	}
	preset := strategy.Preset{Rules: puluc.Standard(), Openings: []strategy.Line{
		reply(2, "S-2", reply(4, "N-7",
			strategy.Line{Throw: 1, Move: "S-1", Other: "2-3"},
			strategy.Line{Throw: 2, Move: "2-4"},
			strategy.Line{Throw: 3, Move: "2-5", Other: "S-3"},
			strategy.Line{Throw: 5, Move: "2x7", Other: "S-5"},
		), reply(5, "N-6", strategy.Line{Throw: 4, Move: "S-4", Other: "2x6"})),
	}}
	var summary openingSummary
	if err := eachFirstChoice(preset, summary.add); err != nil {
		t.Fatal(err)
	}
	const want = "{CanCapture:2 CaptureIsBest:1 Quiet:2 EnterIsBest:1 Exceptions:[[2 4 3] [2 5 4]]}"
	if got := fmt.Sprintf("%+v", summary); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
