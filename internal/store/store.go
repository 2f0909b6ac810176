// Package store keeps games as append-only lists of changes, on SQLite or
// PostgreSQL. It does not know what a change means.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// Errors of a database that is working. Any other error means that it is not, and
// that a write may or may not have been stored.
var (
	ErrNotFound = errors.New("not stored")
	ErrConflict = errors.New("another write came first")
)

// Store is a database of games. It is safe for concurrent use.
type Store struct {
	reader *sql.DB
	writer *writer
	// postgresURL is empty for SQLite.
	postgresURL string
	// appendSQL adds a change unless its revision is taken or its game is gone.
	appendSQL string
	release   func() error
}

// Open opens a PostgreSQL URL or a SQLite file, which it creates if need be, and
// brings the schema up to date.
func Open(ctx context.Context, address string) (*Store, error) {
	if IsPostgres(address) {
		return openPostgres(ctx, address)
	}
	if scheme, _, found := strings.Cut(address, "://"); found {
		return nil, fmt.Errorf("database %s://…: want a file's path or a postgres:// URL", scheme)
	}
	s, err := openSQLite(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", address, err)
	}
	return s, nil
}

// IsPostgres reports whether an address is a PostgreSQL URL.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// Shared reports whether other servers may be writing to the same games.
func (s *Store) Shared() bool { return s.postgresURL != "" }

// Check returns an error if games cannot be read, or if writes are failing.
func (s *Store) Check(ctx context.Context) error {
	if _, err := s.ids(ctx, `SELECT id FROM games LIMIT 1`); err != nil {
		return err
	}
	return s.writer.recentFailure()
}

// Close waits for the writes in progress, and closes the database.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.reader.Close(), s.writer.db.Close(), s.release())
}

// migrations are for both databases, but for those named *_sqlite.sql.
//
//go:embed migrations/*.sql
var migrations embed.FS

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	if dialect != goose.DialectSQLite3 {
		sqliteOnly, _ := fs.Glob(files, "*_sqlite.sql") // the pattern is valid
		options = append(options, goose.WithExcludeNames(sqliteOnly))
	}
	provider, err := goose.NewProvider(dialect, db, files, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		return fmt.Errorf("a newer puluc has written it (schema %d; this one knows %d)", current, known)
	}
	return err
}

// timeout bounds each wait for PostgreSQL, which may have vanished without a word.
const timeout = 5 * time.Second

// bound gives work on the database its time limit. SQLite gets none, because its
// driver starts a goroutine for every statement that could be cancelled.
func (s *Store) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	if !s.Shared() {
		return context.WithoutCancel(ctx), func() {}
	}
	return context.WithTimeout(ctx, timeout)
}

// query returns the rows of a query, each read by scan.
func query[T any](ctx context.Context, s *Store, scan func(*sql.Rows, *T) error, text string, args ...any) ([]T, error) {
	ctx, cancel := s.bound(ctx)
	defer cancel()
	rows, err := s.reader.QueryContext(ctx, text, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []T
	for rows.Next() {
		var value T
		if err := scan(rows, &value); err != nil {
			return nil, err
		}
		list = append(list, value)
	}
	return list, rows.Err()
}

func column[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

func (s *Store) ids(ctx context.Context, text string, args ...any) ([]string, error) {
	return query(ctx, s, column[string], text, args...)
}

func first[T any](list []T, err error) (value T, _ error) {
	if err != nil {
		return value, err
	}
	if len(list) == 0 {
		return value, ErrNotFound
	}
	return list[0], nil
}

func nullIfEmpty(s string) sql.NullString { return sql.NullString{String: s, Valid: s != ""} }
