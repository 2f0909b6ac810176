package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/team"
)

func (f *playFlags) chooseTeamGame(cmd *cobra.Command, settings *play.Settings) error {
	if !cmd.Flags().Changed("rules") {
		f.rulesText = team.Ants.String()
	}
	start, err := f.teamPosition()
	switch {
	case err != nil:
		return err
	case f.session && (start.Rules().Kind() != team.Ants || f.match != 0 || f.positionText != ""):
		return errors.New("--session begins with ants, from its start, and cannot go with --match")
	case f.positionText != "":
		settings.TeamStart = &start
	}
	settings.Team, settings.Match.Session = new(start.Rules()), f.session
	return nil
}

// adjustTeams gives a team's places to those that the flags name.
func (f *playFlags) adjustTeams(cmd *cobra.Command, settings *play.Settings) error {
	if settings.Team != nil && (f.tutor || f.bar) {
		return errors.New("--tutor and --bar need chances of winning, which a team game does not have")
	}
	for side, names := range f.places {
		flag, seat := puluc.Side(side).String()+"-players", &settings.Seats[side]
		if names == nil {
			if cmd.Flags().Changed(puluc.Side(side).String()) && seat.Player == referee.Human && settings.Team != nil && seat.Lineup.People(settings.Kind()) == 0 {
				seat.Lineup = kind.Lineup{} // people take over from the computer
			}
			continue
		} else if settings.Team == nil || len(names) > settings.Team.Players() {
			return fmt.Errorf("--%s names %d; want a team game with that many players, such as --rules ants,players=%[2]d", flag, len(names))
		}
		given := slices.Repeat([]kind.Member{{Computer: true}}, settings.Team.Players())
		for i, name := range names {
			if !strings.EqualFold(strings.TrimSpace(name), kind.Computer) {
				given[i] = kind.Member{Name: name}
			}
		}
		places, err := referee.NewLineup(settings.Kind(), given)
		if err != nil {
			return fmt.Errorf("--%s: want at most %d characters in a name", flag, referee.MaxName)
		}
		seat.Player, seat.Lineup = referee.Human, places
	}
	return nil
}
