package kind

import (
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
)

// TwoPlayerRules is a rule set of the two-player game.
type TwoPlayerRules struct{ puluc.Rules }

// TwoPlayer returns a two-player rule set as [Rules].
func TwoPlayer(rules puluc.Rules) Rules { return TwoPlayerRules{rules} }

func (r TwoPlayerRules) Coached() (puluc.Rules, bool) { return r.Rules, true }

func (r TwoPlayerRules) Start(position string) (Game, error) {
	if position == "" {
		return twoPlayerGame{puluc.NewGame(r.Rules)}, nil
	}
	start, err := puluc.ParsePosition(r.Rules, position)
	if err != nil {
		return nil, err
	}
	return twoPlayerGame{puluc.NewGameFrom(start)}, nil
}

func (r TwoPlayerRules) Home(first puluc.Side) Position {
	return TwoPlayerPosition{r.Rules.Start(first)}
}

func (TwoPlayerRules) Session() []Rules     { return nil }
func (TwoPlayerRules) FitsSession(int) bool { return false }
func (TwoPlayerRules) Members() int         { return 0 }
func (TwoPlayerRules) Bots() []string       { return bot.Names() }

// Bot takes any letter case, and "strongest", which is what the perfect bot is called
// in a game that is not solved.
func (r TwoPlayerRules) Bot(name string) (string, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	if name == text.Strongest {
		return text.Perfect, true
	}
	return name, slices.Contains(r.Bots(), name)
}

func (TwoPlayerRules) Seat(bot string, _ Lineup) (string, Lineup) { return bot, Lineup{} }

func (r TwoPlayerRules) Title(l text.Language) string { return l.RulesName(r.Rules) }

func (r TwoPlayerRules) Heading(l text.Language) string { return r.Title(l) }
func (r TwoPlayerRules) Clauses(l text.Language) any    { return l.Rules(r.Rules) }

func (r TwoPlayerRules) Describe(l text.Language) view.Rules {
	return view.Rules{
		Rules:     r.String(),
		Preset:    r.Preset().String(),
		Label:     l.RulesName(r.Rules),
		About:     l.PresetAbout(r.Rules),
		Equipment: l.Equipment(r.Rules),
		Summary:   l.Rules(r.Rules),
		Values:    view.OptionValues(r.Rules),
		Board:     view.NewBoard(r.Rules.Start(puluc.South)),
	}
}

func (TwoPlayerRules) DescribeTeams(text.Language, Teams) *view.Teams { return nil }
