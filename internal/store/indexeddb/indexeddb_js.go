package indexeddb

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"syscall/js"
	"time"

	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/store"
)

// Store is a [host.SharedStore], since every open page has a host of its own.
type Store struct {
	games  js.Value
	closed atomic.Bool
}

// New wraps a GameStore of store.js.
func New(games js.Value) *Store { return &Store{games: games} }

// Error is a failure of the browser's storage, by the name of its DOMException.
type Error struct{ Name, Message string }

func (e *Error) Error() string { return e.Name + ": " + e.Message }

// call waits for a method of store.js. Its arguments and its result go as JSON.
func (s *Store) call(result any, method string, args ...any) error {
	if s.closed.Load() {
		return store.ErrClosed
	}
	encoded, err := json.Marshal(args)
	if err != nil {
		return err
	}
	answer := make(chan string, 1)
	then := js.FuncOf(func(_ js.Value, values []js.Value) any {
		answer <- values[0].String()
		return nil
	})
	defer then.Release()
	s.games.Call("call", method, string(encoded)).Call("then", then)
	outcome := struct {
		Result any
		Error  *Error
	}{Result: result}
	switch err := json.Unmarshal([]byte(<-answer), &outcome); {
	case err != nil || outcome.Error == nil:
		return err
	case outcome.Error.Name == "ConstraintError":
		return host.ErrConflict
	}
	return outcome.Error
}

// Create implements [host.Store].
func (s *Store) Create(g host.NewGame, c host.Change) error {
	return s.call(nil, "create", store.NewListing(g, c), string(c.Facts))
}

// Append implements [host.Store].
func (s *Store) Append(c host.Change) error {
	return s.call(nil, "append", c.Game, c.Revision, string(c.Facts), c.Status, c.Devices, c.Notice)
}

// Erase implements [host.Store].
func (s *Store) Erase(game string, status host.Status, notice string) error {
	return s.call(nil, "erase", game, status, notice)
}

// Changes implements [host.Store].
func (s *Store) Changes(_ context.Context, game string, after int) ([][]byte, error) {
	var found struct {
		Listed bool
		Rows   []struct {
			Revision int
			Facts    string
		}
	}
	if err := s.call(&found, "changes", game, after); err != nil {
		return nil, err
	}
	rows := make([]store.Row, len(found.Rows))
	for i, row := range found.Rows {
		rows[i] = store.Row{Revision: row.Revision, Facts: []byte(row.Facts)}
	}
	if !found.Listed {
		return nil, host.ErrNotFound
	}
	return store.ChangesAfter(after, rows)
}

// Requested implements [host.Store].
func (s *Store) Requested(_ context.Context, request string) (id string, err error) {
	if err = s.call(&id, "requested", request); err == nil && id == "" {
		err = host.ErrNotFound
	}
	return id, err
}

// List implements [host.Store].
func (s *Store) List(_ context.Context, f host.Filter) ([]host.Entry, error) {
	var games store.Listings
	err := s.call(&games, "listings", f.Statuses)
	return games.List(f), err
}

// Older implements [host.Store].
func (s *Store) Older(_ context.Context, status host.Status, than time.Time, limit int) ([]string, error) {
	var games store.Listings
	err := s.call(&games, "listings", []host.Status{status})
	return games.Older(status, than, limit), err
}

// People implements [host.Store].
func (s *Store) People(_ context.Context, owner string) (people host.Document, err error) {
	err = s.call(&people, "people", owner)
	return people, err
}

// PutPeople implements [host.Store].
func (s *Store) PutPeople(owner string, people host.Document) error {
	return s.call(nil, "putPeople", owner, people.Revision, people.Data)
}

// Check implements [host.Store].
func (s *Store) Check(context.Context) error { return s.call(nil, "check") }

// Publish implements [host.SharedStore].
func (s *Store) Publish(notices ...string) error { return s.call(nil, "publish", notices) }

// Listen implements [host.SharedStore].
func (s *Store) Listen(ctx context.Context, l host.Listener) {
	heard := js.FuncOf(func(_ js.Value, values []js.Value) any {
		l.Heard(values[0].String())
		return nil
	})
	defer heard.Release()
	s.games.Set("heard", heard)
	defer s.games.Delete("heard")
	l.Connected()
	<-ctx.Done()
}

// Close refuses whatever comes after.
func (s *Store) Close() error {
	s.closed.Store(true)
	return nil
}
