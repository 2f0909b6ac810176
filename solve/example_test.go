package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

func ExampleSolve() {
	rules, err := puluc.ParseRules("standard,beads=2")
	if err != nil {
		log.Fatal(err)
	}
	// solve.DefaultCache().Get would do the same, and keep the table for next time.
	table, err := solve.Solve(context.Background(), rules, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	win, err := table.Win(rules.Start(puluc.South))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("the first player wins %.2f%%\n", 100*win)
	// Output: the first player wins 50.34%
}
