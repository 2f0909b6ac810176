package play

import (
	"cmp"
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
)

// Match returns the score of the game's match, or of its rematches, with its own result.
func (g *Game) Match() referee.MatchScore { return g.settings.Match.After(g.referee.Outcome) }

// MatchGoesOn reports whether the game is in a match that is still to be decided.
func (g *Game) MatchGoesOn() bool { return !g.Match().IsTally() && !g.Match().Over() }

// Standing gives the score of the match in words, or is empty for a game that stands alone.
func (g *Game) Standing() string {
	if g.settings.Match.IsTally() && g.settings.Match.Played() == 0 {
		return ""
	}
	return g.Match().Standing(g.Language, g.Names())
}

// Rematch begins the next game between the same players, with new throws. Like
// any other step, it goes ahead even if it cannot be saved.
func (g *Game) Rematch() (*Game, error) {
	settings := g.NextSettings()
	settings.Setup = g.settings.Next(g.played)
	return begin(g.Env, settings)
}

// NextSettings returns the settings for a new game, or match, like this one.
func (g *Game) NextSettings() Settings {
	settings := g.settings
	settings.Seed = settings.Seed.Game(1)
	settings.Match = referee.MatchScore{To: settings.Match.To, Session: settings.Match.Session}
	if settings.Match.Session {
		settings.Rules = cmp.Or(settings.Opener, settings.Rules).Session()[0]
		settings.Position = ""
	}
	return settings
}

// PersonName returns the name under which the person at the keyboard plays.
func (g *Game) PersonName() string {
	if people := g.humans(); len(people) > 0 {
		return g.settings.Seats[people[0]].Name
	}
	return ""
}

// Earned returns the side and level of the next opponent, if winning this match has earned one.
func (g *Game) Earned() (opponent puluc.Side, level string) {
	winner, won := g.Match().Result().Winner()
	step := slices.Index(progress.Ladder, g.settings.Seats[winner.Other()].Player)
	if !won || !g.IsHuman(winner) || step < 0 || step+1 == len(progress.Ladder) {
		return 0, ""
	}
	if next := g.Folder.Results().Of(g.PersonName()).Totals().NextLevel(); next == progress.Ladder[step+1] {
		return winner.Other(), next
	}
	return 0, ""
}
