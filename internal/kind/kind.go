// Package kind is the one place that knows that there are two kinds of game: the
// two-player game of package puluc, and the team games of package team. It gives both
// one shape, in [Rules], [Game], [Position] and [Move].
package kind

import (
	"fmt"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

// Rules is a rule set of any kind. Two can be compared with ==, and String gives what
// [ParseRules] reads.
type Rules interface {
	fmt.Stringer
	Dice() puluc.Dice
	// Coached returns the rules as the evaluator takes them, if it can judge the game.
	// Only then are there hints, reviews and levels of bot.
	Coached() (puluc.Rules, bool)
	// Start returns a game before its first throw: at a position or, if that is
	// empty, with the opening throws to come.
	Start(position string) (Game, error)
	// Home returns the position with every bead at home.
	Home(first puluc.Side) Position
	// Session returns the games of a session with these teams on this road, if any.
	Session() []Rules
	// FitsSession reports whether this can be a session's game after so many others.
	FitsSession(played int) bool

	// Members is how many players each side has. It is 0 where a side is one player.
	Members() int
	// Bots lists the computer's players, and Bot returns the one that a name stands for.
	Bots() []string
	Bot(name string) (bot string, known bool)
	// Seat returns the bot that plays a side, or "" if people do, and the side's lineup,
	// given those that were asked for.
	Seat(bot string, lineup Lineup) (string, Lineup)

	// Title names the game, and Describe explains it.
	Title(l text.Language) string
	Describe(l text.Language) view.Rules
	// Heading is the title of a page of the rules, and Clauses lists them as JSON gives them.
	Heading(l text.Language) string
	Clauses(l text.Language) any
	// DescribeTeams returns nil for a game that has none.
	DescribeTeams(l text.Language, teams Teams) *view.Teams
}

// Standard returns the rules that are played unless others are asked for.
func Standard() Rules { return TwoPlayer(puluc.Standard()) }

// ParseRules reads a rule set of any kind. An empty one is the standard.
func ParseRules(notation string) (Rules, error) {
	switch {
	case notation == "":
		return Standard(), nil
	case team.IsNamed(notation):
		rules, err := team.ParseRules(notation)
		return InTeams(rules), err
	}
	rules, err := puluc.ParseRules(notation)
	return TwoPlayer(rules), err
}

// RulesOf returns the rules of a record's game.
func RulesOf(rec *record.Record) Rules {
	if rec.Team != nil {
		return InTeams(rec.Team.Rules())
	}
	return TwoPlayer(rec.Game.Rules())
}

// GameOf returns a record's game. Playing it changes the record.
func GameOf(rec *record.Record) Game {
	if rec.Team != nil {
		return newTeamGame(rec.Team)
	}
	return twoPlayerGame{rec.Game}
}
