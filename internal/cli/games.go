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
		Long: `Games lists the terminal's saved files, each with its last game and any match that
was left unfinished before it. Give a path to "puluc review", or with any --game to
"puluc play --resume".`,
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
			where := text.Printable(game.Path)
			if game.Number > 0 {
				where += fmt.Sprintf(" --game %d", game.Number)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s  %s (%s)\n  %s\n", game.When, game.Players, game.State, where)
		}
		return nil
	}
	return cmd
}
