package store

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"strings"
	"time"
)

// Status is how far a game has got, for finding it.
type Status string

// The statuses.
const (
	Vacant  Status = "open"    // a seat is open
	Waiting Status = "waiting" // the seats are filled, but play has not begun
	Playing Status = "playing"
	Over    Status = "over"
	Deleted Status = "deleted" // it is about to be erased
)

// Game is what is fixed when a game is created.
type Game struct {
	Created time.Time
	Class   string // may be empty
	Request string // identifies the request that created it; may be empty
}

// Change is one step in a game's life, stored whole or not at all.
type Change struct {
	Game     string
	Revision int // 1 for the first, and one more for each after it
	Events   []byte
	Status   Status   // empty if it stays as it was
	Devices  []string // all that list the game as theirs; nil if they stay as they were
	Notice   string   // published with the change, if it is not empty
}

func appendSQL(lock string) string {
	return `INSERT INTO changes (game, revision, events) SELECT id, $2, $3 FROM games WHERE id = $1 ` + lock + ` ON CONFLICT DO NOTHING`
}

// Create stores a game with its first change. It is an [ErrConflict] if the id or
// the request is taken, or if the game would be a second vacant one in its class.
func (s *Store) Create(g Game, c Change) error {
	return s.writer.do(c.Game, func(tx *transaction) error {
		err := tx.mustChange(`INSERT INTO games (id, created, status, class, request) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			c.Game, g.Created.UnixMicro(), string(c.Status), nullIfEmpty(g.Class), nullIfEmpty(g.Request))
		if err != nil {
			return err
		}
		c.Status = ""
		return s.append(tx, c)
	})
}

// Append stores a change. It is an [ErrConflict] if the revision is taken or the
// game is gone, so of several writers who saw the same game only one succeeds.
func (s *Store) Append(c Change) error {
	return s.writer.do(c.Game, func(tx *transaction) error { return s.append(tx, c) })
}

func (s *Store) append(tx *transaction, c Change) error {
	if err := tx.mustChange(s.appendSQL, c.Game, c.Revision, string(c.Events)); err != nil {
		return err
	}
	if s.Shared() && c.Notice != "" {
		tx.notices = append(tx.notices, c.Notice)
	}
	if c.Status != "" {
		if _, err := tx.exec(`UPDATE games SET status = $2 WHERE id = $1`, c.Game, string(c.Status)); err != nil {
			return err
		}
	}
	if c.Devices == nil {
		return nil
	}
	if _, err := tx.exec(`DELETE FROM players WHERE game = $1`, c.Game); err != nil {
		return err
	}
	for _, device := range c.Devices {
		if _, err := tx.exec(`INSERT INTO players (game, device) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.Game, device); err != nil {
			return err
		}
	}
	return nil
}

// Changes returns the events of each change after a revision, in order. It is an
// [ErrNotFound] if the game is gone, or has not reached that revision.
func (s *Store) Changes(ctx context.Context, game string, after int) ([][]byte, error) {
	// The change already known tells a game that is unchanged from one that is gone.
	list, err := query(ctx, s, column[[]byte], `SELECT events FROM changes WHERE game = $1 AND revision >= $2 ORDER BY revision`, game, after)
	if _, err := first(list, err); err != nil {
		return nil, err
	}
	return list[min(after, 1):], nil
}

// Requested returns the id of the game that a request created.
func (s *Store) Requested(ctx context.Context, request string) (string, error) {
	return first(s.ids(ctx, `SELECT id FROM games WHERE request = $1`, request))
}

// Entry is a game's place in a list.
type Entry struct {
	ID      string
	Created time.Time
	Status  Status
}

// Filter chooses games to list. The zero value of a field chooses all.
type Filter struct {
	Device   string
	Class    string
	Statuses []Status
	Before   Entry // the last of the page before
	Limit    int
}

// List returns games, the newest first.
func (s *Store) List(ctx context.Context, f Filter) ([]Entry, error) {
	var args []any
	arg := func(value any) string {
		args = append(args, value)
		return fmt.Sprintf("$%d", len(args))
	}
	text := `SELECT id, created, status FROM games WHERE status <> 'deleted'`
	if f.Device != "" {
		text += ` AND id IN (SELECT game FROM players WHERE device = ` + arg(f.Device) + `)`
	}
	if f.Class != "" {
		text += ` AND class = ` + arg(f.Class)
	}
	if len(f.Statuses) > 0 {
		marks := make([]string, len(f.Statuses))
		for i, status := range f.Statuses {
			marks[i] = arg(string(status))
		}
		// The concatenation keeps SQLite from preferring the index of statuses.
		text += ` AND status || '' IN (` + strings.Join(marks, ", ") + `)`
	}
	if f.Before.ID != "" {
		text += ` AND (created, id) < (` + arg(f.Before.Created.UnixMicro()) + `, ` + arg(f.Before.ID) + `)`
	}
	if f.Limit == 0 {
		f.Limit = math.MaxInt32
	}
	text += ` ORDER BY created DESC, id DESC LIMIT ` + arg(f.Limit)
	return query(ctx, s, func(rows *sql.Rows, e *Entry) error {
		var created int64
		err := rows.Scan(&e.ID, &created, &e.Status)
		e.Created = time.UnixMicro(created)
		return err
	}, text, args...)
}

// Erase removes a game for good if it still has a status, and publishes a notice.
// It is an [ErrConflict] if it has not.
func (s *Store) Erase(game string, status Status, notice string) error {
	return s.writer.do(game, func(tx *transaction) error {
		err := tx.mustChange(`DELETE FROM games WHERE id = $1 AND status = $2`, game, string(status))
		if err == nil && s.Shared() {
			tx.notices = append(tx.notices, notice)
		}
		return err
	})
}

// Older returns the ids of up to limit games with a status that were created
// before a time.
func (s *Store) Older(ctx context.Context, status Status, than time.Time, limit int) ([]string, error) {
	return s.ids(ctx, `SELECT id FROM games WHERE status = $1 AND created < $2 LIMIT $3`, string(status), than.UnixMicro(), limit)
}
