package sqlstore

import (
	"context"
	"database/sql"

	"github.com/puluc-game/puluc/internal/host"
)

// People implements [host.Store].
func (s *Store) People(ctx context.Context, owner string) (host.Document, error) {
	found, err := query(ctx, s, func(rows *sql.Rows, d *host.Document) error { return rows.Scan(&d.Revision, &d.Data) },
		`SELECT revision, data FROM people WHERE owner = $1`, owner)
	if len(found) == 0 {
		return host.Document{}, err
	}
	return found[0], err
}

// PutPeople implements [host.Store].
func (s *Store) PutPeople(owner string, people host.Document) error {
	statement := `UPDATE people SET revision = $2, data = $3 WHERE owner = $1 AND revision + 1 = $2`
	if people.Revision == 1 {
		statement = `INSERT INTO people (owner, revision, data) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`
	}
	return s.writer.do(owner, func(tx *transaction) error {
		return tx.mustChange(statement, owner, people.Revision, people.Data)
	})
}
