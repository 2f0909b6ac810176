package review_test

import (
	"context"
	"fmt"
	"os"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/review"
	"github.com/puluc-game/puluc/solve"
)

// evaluatorFor returns an evaluator that has solved the rules. A program would
// keep its tables in [solve.DefaultCache], and solve them only once.
func evaluatorFor(rules puluc.Rules) (e *eval.Evaluator, done func()) {
	dir, err := os.MkdirTemp("", "tables")
	if err != nil {
		panic(err)
	}
	e = eval.New(eval.Options{Cache: &solve.Cache{Dir: dir}})
	if err := e.Settle(context.Background(), rules, nil); err != nil {
		panic(err)
	}
	return e, func() {
		e.Close()
		os.RemoveAll(dir)
	}
}

func ExampleGame() {
	rec, err := record.Parse(`[Rules "standard,beads=3"] 3:S-3 5:N-6 1:3-4 4:N-7 2:S-2 2:6x4`)
	if err != nil {
		panic(err)
	}
	e, done := evaluatorFor(rec.Game.Rules())
	defer done()

	report, err := review.Game(context.Background(), e, rec.Game)
	if err != nil {
		panic(err)
	}
	south := report.Sides[puluc.South]
	fmt.Printf("South went from %.2f to %.2f, with luck %+.2f and loss %.2f\n", report.Start, report.End, south.Luck, south.Loss)
	for _, i := range report.KeyMoments() {
		ply := report.Plies[i]
		fmt.Printf("%s: %s, not %s (%s)\n", ply.Grade(), ply.Best, ply.Move, ply.Reason().Kind)
	}
	// Output:
	// South went from 0.51 to 0.40, with luck +0.02 and loss 0.19
	// blunder: 4x6, not S-2 (captures)
}

func ExampleExplain() {
	p, _ := puluc.ParsePosition(puluc.Standard(), "4:.,.,.,.,.,sn,.,.,.,.:4:s")
	carry, _ := p.ParseMove(2, "6-4")
	enter, _ := p.ParseMove(2, "S-2")

	r := review.Explain(p, carry, enter)
	fmt.Printf("%s: open to %d of %d throws, not %d\n", r.Kind, r.Better, r.OutOf, r.Other)
	// Output: guards_stack: open to 0 of 5 throws, not 1
}

func ExampleNewPuzzle() {
	rules, _ := puluc.ParseRules("bul,beads=3")
	e, done := evaluatorFor(rules)
	defer done()

	puzzle, err := review.NewPuzzle(context.Background(), e, rules, dice.Seed(1), review.Easy)
	if err != nil {
		panic(err)
	}
	fmt.Println(puzzle.Position, "with a throw of", puzzle.Throw)
	fmt.Println(puzzle.Obvious, "looks right, but the answer is", puzzle.Moves[0].Move)
	// Output:
	// 2:.,.,.,s,n,.,.,n,.:1:s with a throw of 2
	// 4-6 looks right, but the answer is S-2
}
