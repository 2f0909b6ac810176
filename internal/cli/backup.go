package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/store/database"
	"github.com/puluc-game/puluc/internal/store/sqlite"
)

func newBackup() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the server's games to a file",
		Long: `Backup copies the SQLite database that "puluc serve" uses to FILE, even while the
server runs. FILE is replaced only once the copy is whole, and only you can read it.

For PostgreSQL, use pg_dump instead.`,
		Example: `  puluc backup backup.db
  puluc backup --db /var/lib/puluc/server.db /var/backups/puluc.db`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(`name one file to write the backup to, such as "puluc backup backup.db"`)
			}
			return nil
		},
	}
	given := cmd.Flags().String("db", "", "the SQLite file to copy "+defaultDatabaseHelp)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		address, err := serverDatabase(*given)
		switch {
		case err != nil:
			return err
		case database.IsPostgres(address): // never shown, as it may hold a password
			return errors.New(`the games are in PostgreSQL; back them up with: pg_dump --format=custom --file=backup.dump "$PULUC_DB", or with the URL of --db`)
		case strings.Contains(address, "://"):
			return errors.New("--db: want the path of a SQLite file")
		}
		games, err := sqlite.Backup(cmd.Context(), address, args[0])
		if errors.Is(err, sqlite.ErrNoDatabase) {
			return fmt.Errorf("%w; give the server's with --db", err)
		} else if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s. Games: %s.\n", address, args[0], formatCount(int64(games)))
		return nil
	}
	return cmd
}
