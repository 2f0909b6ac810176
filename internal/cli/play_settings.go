package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/internal/view/palette"
	"github.com/puluc-game/puluc/record"
)

// seededOpponent is the default with --seed, where the game must not depend on earlier ones.
const seededOpponent = "medium"

func (f *playFlags) newSettings(cmd *cobra.Command, env play.Env, args []string) (settings play.Settings, _ error) {
	if len(args) > 0 {
		return settings, fmt.Errorf("unexpected %q; to go on with a saved game, add --resume", args[0])
	}
	if f.match != 0 && !referee.ValidMatchLength(f.match) {
		return settings, fmt.Errorf("--match %d: want 2, 3, 5 or 7", f.match)
	}
	settings = play.Settings{Match: referee.MatchScore{To: f.match}, Seed: dice.NewSeed(), RealDice: f.realDice}
	if err := f.chooseGame(cmd, &settings); err != nil {
		return settings, err
	}
	if cmd.Flags().Changed("seed") {
		settings.Seed, settings.Seeded = dice.Seed(f.seed), true
	}
	if err := f.adjust(cmd, env, &settings); err != nil {
		return settings, err
	}
	south, north := &settings.Seats[puluc.South].Player, &settings.Seats[puluc.North].Player
	if *south = cmp.Or(*south, referee.Human); *south == referee.Human && *north == "" && settings.Team != nil {
		*north = kind.Computer
	} else if *south == referee.Human && *north == "" {
		if *north = seededOpponent; !settings.Seeded {
			*north = env.Folder.Results().Of(referee.ShortName(settings.Seats[puluc.South].Name)).Totals().NextLevel()
		}
	}
	*north = cmp.Or(*north, referee.Human)
	return settings, nil
}

func (f *playFlags) chooseGame(cmd *cobra.Command, settings *play.Settings) error {
	if f.inTeams() || f.session {
		return f.chooseTeamGame(cmd, settings)
	}
	start, err := f.position()
	if settings.Rules = start.Rules(); f.positionText != "" {
		settings.Start = &start
	}
	return err
}

func (f *playFlags) reopen(cmd *cobra.Command, folder string, args []string) (*play.File, *record.Record, error) {
	for _, name := range []string{"rules", "position", "seed", "real-dice", "match", "session"} {
		if cmd.Flags().Changed(name) {
			return nil, nil, fmt.Errorf("--%s cannot go with --resume: the saved game has settled it", name)
		}
	}
	path := f.save
	if len(args) > 0 {
		if path != "" && path != args[0] {
			return nil, nil, errors.New("a resumed game is saved in its own file; name only that one")
		}
		path = args[0]
	}
	return play.OpenFile(folder, path)
}

// player reads --south or --north, and gives the settings any program that it names.
func (f *playFlags) player(cmd *cobra.Command, settings *play.Settings, side puluc.Side) (_ string, err error) {
	who := f.seats[side].Player
	switch {
	case settings.Team != nil:
		return referee.ParsePlayer(settings.Kind(), who)
	case !isProgram(who):
		return referee.ParsePlayer(settings.Kind(), who)
	}
	log, program := cmd.ErrOrStderr(), &settings.Programs[side]
	if f.fullScreen() {
		log = nil // it would spoil the board
	}
	program.Bot, program.Name, err = f.programs.add(who, log)
	return referee.Program, err
}

// adjust applies the flags that suit a new game and a resumed one alike, and waits
// for the tables of one that must repeat.
func (f *playFlags) adjust(cmd *cobra.Command, env play.Env, settings *play.Settings) (err error) {
	if cmd.Flags().Changed("tutor") {
		settings.Tutor = f.tutor
	}
	if cmd.Flags().Changed("bar") {
		settings.Bar = f.bar
	}
	for i, given := range f.seats {
		side, seat := puluc.Side(i), &settings.Seats[i]
		if cmd.Flags().Changed(side.String()) {
			if seat.Player, err = f.player(cmd, settings, side); err != nil {
				return fmt.Errorf("--%s: %w", side, err)
			}
		}
		if _, err := referee.CleanName(given.Name); err != nil {
			return fmt.Errorf("--%s-name: want at most %d characters", side, referee.MaxName)
		}
		colour := strings.ToLower(given.Colour)
		if _, ok := palette.Find(colour); !ok && colour != "" {
			return fmt.Errorf("--%s-colour: no colour is called %q; want one of %s", side, given.Colour, strings.Join(colourIDs(), ", "))
		}
		seat.Name, seat.Colour = cmp.Or(given.Name, seat.Name), cmp.Or(colour, seat.Colour)
	}
	if colour := f.seats[puluc.South].Colour; colour != "" && strings.EqualFold(colour, f.seats[puluc.North].Colour) {
		return errors.New("the two sides need different colours")
	}
	if err := f.adjustTeams(cmd, settings); err != nil {
		return err
	}
	if settings.Seeded && settings.UsesTables() {
		return waitForTables(cmd, env.Evaluator, settings.Rules)
	}
	return nil
}
