package match

import "github.com/puluc-game/puluc/team"

// SessionGame returns the rules of the game that a session plays at a score, given those
// of its first. The teams take turns to start, so but for the first game, which begins
// with the opening throws, it gives the start too.
func SessionGame(first team.Rules, score Score, last *team.Game) (team.Rules, *team.Position) {
	rules := first.Session()[score.Played()]
	if score.Played() == 0 {
		return rules, nil
	}
	return rules, new(rules.Start(last.Start().Mover().Side.Other()))
}
