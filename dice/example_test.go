package dice_test

import (
	"fmt"
	"log"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
)

func ExampleSeed() {
	for k := range 3 {
		roll := dice.Seed(42).Roll(puluc.Corn, k)
		fmt.Println(roll.Faces(), roll.Value())
	}
	// Output:
	// [0 1 1 0] 2
	// [0 1 0 0] 1
	// [0 0 1 1] 2
}

func ExampleProof() {
	// The server shows the commitment first, and then the players add randomness.
	secret := dice.NewSecret()
	proof := dice.Proof{Commitment: secret.Commitment(), Secret: secret, Entropy: [2]string{"maize", "cacao"}}

	game := puluc.NewGame(puluc.Standard())
	for game.Phase() == puluc.Opening {
		if _, err := dice.Throw(game, proof); err != nil {
			log.Fatal(err)
		}
	}

	// Once the secret is revealed, anyone can check the throws.
	fmt.Println(proof.Verify(game))
	// Output: <nil>
}
