package team_test

import (
	"fmt"
	"log"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/team"
)

func Example() {
	rules, err := team.ParseRules("eagle,players=2,beads=2")
	if err != nil {
		log.Fatal(err)
	}
	game := team.NewGame(rules)
	for game.Phase() != puluc.Over && err == nil {
		if game.Phase() != puluc.Moving {
			err = game.Throw(dice.Seed(1).Roll(puluc.Corn, game.ThrowCount()).Value())
			continue
		}
		for _, m := range team.Choose(game.Choices()).Moves {
			err = game.Play(m)
		}
	}
	fmt.Println(game.Ending(), err)
	// Output: played <nil>
}

func ExamplePosition_Choices() {
	rules, _ := team.ParseRules("scorpion,players=1,rows=9")
	p, _ := team.ParsePosition(rules, "4:S1>5,N1>3:4:0-0:S1")
	for _, turn := range p.Choices(2, 1) {
		fmt.Println(turn)
	}
	// Output:
	// 2:5-7 1:7-8
	// 2:5x3 1:3-2
}
