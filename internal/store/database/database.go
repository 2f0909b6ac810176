// Package database opens the store that an address names.
package database

import (
	"context"
	"fmt"
	"strings"

	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/store/postgres"
	"github.com/puluc-game/puluc/internal/store/sqlite"
)

// Open opens a PostgreSQL URL or a SQLite file, which it creates if need be, and
// brings the schema up to date.
func Open(ctx context.Context, address string) (store.Store, error) {
	if IsPostgres(address) {
		return postgres.Open(ctx, address)
	}
	if scheme, _, found := strings.Cut(address, "://"); found {
		return nil, fmt.Errorf("database %s://…: want a file's path or a postgres:// URL", scheme)
	}
	return sqlite.Open(ctx, address)
}

// IsPostgres reports whether an address is a PostgreSQL URL.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}
