package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	postgresReaders = 8
	channel         = "puluc"
	// maxPayload is a little under PostgreSQL's limit on a notification.
	maxPayload     = 7900
	reconnectDelay = 250 * time.Millisecond
)

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("database: %w", err) // pgx hides the password
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = timeout
	}
	// Servers that start together take turns to migrate.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 120))
	if err != nil {
		return nil, err
	}
	reading := stdlib.OpenDB(*config)
	reading.SetMaxOpenConns(postgresReaders)
	reading.SetMaxIdleConns(postgresReaders)
	if err := migrate(ctx, reading, goose.DialectPostgres, goose.WithSessionLocker(locker)); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s on %s: %w", config.Database, config.Host, err), reading.Close())
	}
	// A server that hangs in mid-commit must not hold its locks against the others.
	config = config.Copy()
	config.RuntimeParams["idle_in_transaction_session_timeout"] = fmt.Sprint(2 * timeout.Milliseconds())

	// The lock makes a change to a game being erased a conflict, and not an error.
	s := &Store{reader: reading, postgresURL: url, appendSQL: appendSQL("FOR KEY SHARE"), release: func() error { return nil }}
	s.writer = startWriter(stdlib.OpenDB(*config), s.bound)
	return s, nil
}

// Publish sends notices, which are short lines of text, to every server that
// listens, this one too. With SQLite there is nobody to tell.
func (s *Store) Publish(notices ...string) error {
	if !s.Shared() || len(notices) == 0 {
		return nil
	}
	return s.writer.do("", func(tx *transaction) error {
		tx.notices = append(tx.notices, notices...)
		return nil
	})
}

// notify has a transaction's notices sent when it commits.
func (tx *transaction) notify() error {
	for rest := tx.notices; len(rest) > 0; {
		n, size := 1, len(rest[0])
		for ; n < len(rest) && size+1+len(rest[n]) <= maxPayload; n++ {
			size += 1 + len(rest[n])
		}
		if _, err := tx.exec(`SELECT pg_notify($1, $2)`, channel, strings.Join(rest[:n], "\n")); err != nil {
			return err
		}
		rest = rest[n:]
	}
	return nil
}

// Listener hears from the servers that share a database. Its functions are called
// one at a time, and should not block.
type Listener struct {
	// Connected is called whenever listening begins. Notices sent before are lost.
	Connected func()
	Heard     func(notice string)
	Lost      func(error)
}

// Listen listens until ctx is done, reconnecting as often as it must. The store
// must be [Store.Shared].
func (s *Store) Listen(ctx context.Context, l Listener) {
	for {
		connected, err := s.listenOnce(ctx, l)
		if connected && ctx.Err() == nil {
			l.Lost(err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectDelay):
		}
	}
}

func (s *Store) listenOnce(ctx context.Context, l Listener) (connected bool, err error) {
	limited := func(work func(context.Context) error) error {
		ctx, cancel := s.bound(ctx)
		defer cancel()
		return work(ctx)
	}
	setup, cancel := s.bound(ctx)
	defer cancel()
	conn, err := pgx.Connect(setup, s.postgresURL)
	if err != nil {
		return false, err
	}
	defer func() { _ = limited(conn.Close) }() // it has failed, or is no longer wanted
	if _, err := conn.Exec(setup, "LISTEN "+channel); err != nil {
		return false, err
	}
	l.Connected()
	for err == nil {
		err = limited(func(ctx context.Context) error {
			heard, err := conn.WaitForNotification(ctx)
			if err == nil {
				for notice := range strings.SplitSeq(heard.Payload, "\n") {
					l.Heard(notice)
				}
			}
			return err
		})
		// Silence may be a connection that died unannounced.
		if errors.Is(err, context.DeadlineExceeded) {
			err = limited(conn.Ping)
		}
	}
	return true, err
}
