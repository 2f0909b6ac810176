package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"
)

// maxPerftDepth is far past what any machine could count from the start.
const maxPerftDepth = 20

func newPerft() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "perft --depth D",
		Short: "Count move sequences, to check another implementation",
		Long: `Count the sequences of exactly D (throw, move) pairs from a position. Each possible
throw counts once, and a pass is a move. Each level takes about ten times as long
as the one before. In a team game, D counts whole turns.`,
		Example: `  puluc perft --depth 5
  puluc perft --depth 6 --rules sapper --json
  puluc perft --depth 3 --rules scorpion,players=1`,
		Args: cobra.NoArgs,
	}
	var flags boardFlags
	flags.addRulesAndPosition(cmd)
	depth := cmd.Flags().Int("depth", 0, fmt.Sprintf("the number of moves, from 0 to %d", maxPerftDepth))
	asJSON := addJSONFlag(cmd)
	cobra.CheckErr(cmd.MarkFlagRequired("depth"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *depth < 0 || *depth > maxPerftDepth {
			return fmt.Errorf("depth %d: want 0 to %d", *depth, maxPerftDepth)
		}
		nodes, err := flags.perft(cmd.Context(), *depth)
		if err := cmp.Or(err, cmd.Context().Err()); err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), map[string]uint64{"nodes": nodes})
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), nodes)
		return err
	}
	return cmd
}

func (f *boardFlags) perft(ctx context.Context, depth int) (uint64, error) {
	rules, err := f.anyRules()
	if err != nil {
		return 0, err
	}
	game, err := rules.Start(f.positionText)
	if err != nil {
		return 0, err
	}
	return game.Position().Perft(ctx, depth), nil
}
