package eval_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/solve"
)

func Example() {
	// This cache keeps nothing on disk; solve.DefaultCache() shares the command's tables.
	e := eval.New(eval.Options{Cache: &solve.Cache{}})
	defer e.Close()

	ctx := context.Background()
	rules, _ := puluc.ParseRules("standard,beads=3")
	if err := e.Settle(ctx, rules, nil); err != nil {
		log.Print(err) // search answers instead
	}
	p, _ := puluc.ParsePosition(rules, "2:.,.,s,.,.,n,.,.,.,.:2:s")
	ranked, _ := e.Moves(ctx, p, 1)
	for _, r := range ranked {
		fmt.Printf("%s %.1f%% exact=%t\n", r.Move, 100*r.Win, r.Exact)
	}
	// Output:
	// 3-4 48.7% exact=true
	// S-1 46.8% exact=true
}

func ExampleEvaluator_Status() {
	e := eval.New(eval.Options{Cache: &solve.Cache{}})
	defer e.Close()
	for _, name := range []string{"standard", "standard,beads=10"} {
		rules, _ := puluc.ParseRules(name)
		fmt.Println(rules, e.Status(rules))
	}
	// Output:
	// standard pending
	// standard,beads=10 estimated
}
