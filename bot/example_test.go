package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
)

// hunter captures as many beads as it can, and otherwise moves at random.
type hunter struct{}

func (hunter) Choose(_ context.Context, turn bot.Turn) (puluc.Move, error) {
	best := turn.Moves[turn.Rand.IntN(len(turn.Moves))]
	for _, m := range turn.Moves {
		if m.Captured() > best.Captured() {
			best = m
		}
	}
	return best, nil
}

// playGame plays one game between South's bot and North's.
func playGame(ctx context.Context, bots [2]bot.Bot, seed dice.Seed) (puluc.Result, error) {
	game := puluc.NewGame(puluc.Standard())
	for game.Phase() != puluc.Over {
		if _, err := dice.Throw(game, seed); err != nil {
			return puluc.Undecided, err
		}
		if game.Phase() != puluc.Moving {
			continue // that throw was to decide who starts
		}
		move, err := bots[game.Turn()].Choose(ctx, bot.NewTurn(game, seed))
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return puluc.Undecided, err
		}
	}
	return game.Result(), nil
}

// This writes a bot, and plays it against a level of the ladder.
func Example() {
	easy, err := bot.New("easy", nil)
	if err != nil {
		log.Fatal(err)
	}
	wins := 0
	for n := range 1000 {
		result, err := playGame(context.Background(), [2]bot.Bot{hunter{}, easy}, dice.Seed(1).Game(n))
		if err != nil {
			log.Fatal(err)
		}
		if result == puluc.SouthWins {
			wins++
		}
	}
	fmt.Printf("hunter wins about %d games in 10\n", (wins+50)/100)
	// Output: hunter wins about 6 games in 10
}
