package play

import (
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
)

// Match returns the score of the game's match, or of its rematches, with its own result.
func (s *Game) Match() referee.MatchScore { return s.settings.Match.After(s.referee.Result) }

// MatchGoesOn reports whether the game is in a match that is still to be decided.
func (s *Game) MatchGoesOn() bool { return !s.Match().IsTally() && !s.Match().Over() }

// Standing gives the score of the match in words, or is empty for a game that stands alone.
func (s *Game) Standing() string {
	if s.settings.Match.IsTally() && s.settings.Match.Played() == 0 {
		return ""
	}
	return s.Match().Standing(s.Language, s.Names())
}

// PersonName returns the name under which the person at the keyboard plays.
func (s *Game) PersonName() string {
	if people := s.people(); len(people) > 0 {
		return s.settings.Seats[people[0]].Name
	}
	return ""
}

// Earned returns the side and level of the next opponent, if winning this match has earned one.
func (s *Game) Earned() (opponent puluc.Side, level string) {
	winner, won := s.Match().Result().Winner()
	step := slices.Index(progress.Ladder, s.settings.Seats[winner.Other()].Player)
	if !won || !s.IsHuman(winner) || step < 0 || step+1 == len(progress.Ladder) {
		return 0, ""
	}
	if next := s.Folder.Results().Of(s.PersonName()).Totals().NextLevel(); next == progress.Ladder[step+1] {
		return winner.Other(), next
	}
	return 0, ""
}
