package sqlstore

import (
	"context"
	"database/sql"

	"github.com/puluc-game/puluc/internal/host"
)

// Uptime implements [host.UptimeStore].
func (s *Store) Uptime(ctx context.Context) (host.Document, error) {
	scan := func(rows *sql.Rows, d *host.Document) error { return rows.Scan(&d.Revision, &d.Data) }
	return first(query(ctx, s, scan, `SELECT revision, data FROM uptime`))
}

// PutUptime implements [host.UptimeStore].
func (s *Store) PutUptime(uptime host.Document) error {
	const update = `UPDATE uptime SET revision = $1, data = $2 WHERE revision + 1 = $1`
	return s.writer.do("", func(tx *transaction) error { return tx.mustChange(update, uptime.Revision, uptime.Data) })
}
