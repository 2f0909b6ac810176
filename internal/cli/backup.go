package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/store/database"
	"github.com/puluc-game/puluc/internal/store/sqlite"
)

func newBackup() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the games of the browser or the server to a file",
		Long: `Backup copies a SQLite database to FILE, even while it is in use. FILE must be new or
an earlier backup. It is replaced only once the copy is whole, and only you can read it.

Without --db, it copies whichever is in use of server.db, which "puluc serve" keeps, and
games.db, which plain "puluc" keeps. If both are, games.db goes to a second file beside
FILE: backup-games.db for backup.db.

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
	const dbHelp = "the SQLite file to copy (default: $PULUC_DB, or those among the saved games)"
	given := cmd.Flags().String("db", "", dbHelp)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if address := cmp.Or(*given, os.Getenv("PULUC_DB")); address != "" {
			return backUp(cmd, address, args[0])
		}
		return backUpOwn(cmd, args[0])
	}
	return cmd
}

// backUpOwn copies the databases among the saved games, and leaves out none that is in use.
func backUpOwn(cmd *cobra.Command, file string) error {
	served, servedErr := databasePath("server.db")
	plain, plainErr := databasePath("games.db")
	switch err := cmp.Or(servedErr, plainErr); {
	case err != nil:
		return err
	case sqlite.IsUnused(cmd.Context(), plain):
		return backUp(cmd, served, file)
	case sqlite.IsUnused(cmd.Context(), served):
		return backUp(cmd, plain, file)
	}
	if err := backUp(cmd, served, file); err != nil {
		return err
	}
	extension := filepath.Ext(file)
	return backUp(cmd, plain, strings.TrimSuffix(file, extension)+"-games"+extension)
}

func backUp(cmd *cobra.Command, address, file string) error {
	switch {
	case database.IsPostgres(address): // never shown, as it may hold a password
		const dump = `pg_dump --format=custom --file=backup.dump "$PULUC_DB"`
		return errors.New("the games are in PostgreSQL; back them up with: " + dump + ", or with the URL of --db")
	case strings.Contains(address, "://"):
		return errors.New("--db: want the path of a SQLite file")
	}
	games, err := sqlite.Backup(cmd.Context(), address, file)
	if errors.Is(err, sqlite.ErrNoDatabase) {
		return fmt.Errorf("%w; give the server's with --db", err)
	} else if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s. Games: %s.\n", address, file, formatCount(int64(games)))
	return nil
}
