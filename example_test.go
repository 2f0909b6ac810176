package puluc_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
)

// A whole game, in which each side plays its most advanced bead.
func Example() {
	game, seed := puluc.NewGame(puluc.Standard()), dice.Seed(1)
	for game.Phase() != puluc.Over {
		var err error
		if moves := game.Moves(); moves != nil {
			err = game.Play(moves[len(moves)-1])
		} else {
			_, err = dice.Throw(game, seed)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Result(), "wins; the score is", game.Score(puluc.South), "to", game.Score(puluc.North))
	// Output: south wins; the score is 5 to 0
}

func ExampleParseRules() {
	rules, err := puluc.ParseRules("Bell, beads=7, rows=9")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules, rules.Dice(), rules.Start(puluc.South))
	// Output: bell,beads=7 corn 7:.,.,.,.,.,.,.,.,.:7:s
}

func ExamplePosition_Moves() {
	p, err := puluc.ParsePosition(puluc.Standard(), "2:.,.,sn,s,.,.,ns,.,.,.:3:s")
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range p.Moves(3) {
		fmt.Printf("%s claims %d and rescues %d: %s\n", m, m.Claimed(), m.Rescued(), p.Play(m))
	}
	// Output:
	// 3-S claims 1 and rescues 0: 3:.,.,.,s,.,.,ns,.,.,.:3:n
	// 4x7 claims 0 and rescues 1: 2:.,.,sn,.,.,.,ssn,.,.,.:3:n
}

func ExamplePosition_ParseMove() {
	p, err := puluc.ParsePosition(puluc.Standard(), "4:.,sn,.,.,.,.,.,.,.,.:4:s")
	if err != nil {
		log.Fatal(err)
	}
	_, err = p.ParseMove(3, "2-S")
	if illegal, ok := errors.AsType[*puluc.MoveError](err); ok {
		fmt.Println(illegal.Reason, "by rule", illegal.Reason.Rule(), "needs", illegal.Need, illegal.Legal)
	}
	// Output: overshoot by rule 6 needs 2 [S-3]
}

func ExampleDice_Chance() {
	for _, throw := range puluc.Corn.Throws() {
		fmt.Println(throw, puluc.Corn.Chance(throw))
	}
	// Output:
	// 1 0.25
	// 2 0.375
	// 3 0.25
	// 4 0.0625
	// 5 0.0625
}
