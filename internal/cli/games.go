package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui"
)

func newGames() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the games saved by this terminal, the latest first",
		Long: `Games lists the terminal's saved files, each with its last game. Give a path to
"puluc play --resume" to go on, or to "puluc review".`,
		Args: cobra.NoArgs,
	}
	lang := addLanguageFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		folder, err := gamesFolder()
		if err != nil {
			return err
		}
		games := tui.SavedGames(lang.language(), folder)
		if games == nil {
			fmt.Fprintln(cmd.OutOrStdout(), lang.language().T("games.none"))
		}
		for _, game := range games {
			fmt.Fprintf(cmd.OutOrStdout(), "%s  %s (%s)\n  %s\n", game.When, game.Players, game.State, text.Printable(game.Path))
		}
		return nil
	}
	return cmd
}
