package sqlstore

import (
	"context"
	"time"
)

// CreateClass implements the store of package class.
func (s *Store) CreateClass(id string, created time.Time, data []byte) error {
	return s.writer.do("", func(tx *transaction) error {
		return tx.mustChange(`INSERT INTO classes (id, created, data) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, created.UnixMicro(), string(data))
	})
}

// Class implements the store of package class.
func (s *Store) Class(ctx context.Context, id string) ([]byte, error) {
	return first(query(ctx, s, column[[]byte], `SELECT data FROM classes WHERE id = $1`, id))
}

// EraseEmptyClasses implements the store of package class.
func (s *Store) EraseEmptyClasses(before time.Time) error {
	return s.writer.do("", func(tx *transaction) error {
		_, err := tx.exec(`DELETE FROM classes WHERE created < $1 AND NOT EXISTS (SELECT 1 FROM games WHERE class = classes.id)`, before.UnixMicro())
		return err
	})
}
