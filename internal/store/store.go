// Package store says what a store must do for games and classes together, and has
// one in memory. Those on disk are below it, and storetest holds all to one suite.
package store

import (
	"errors"
	"io"

	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
)

// Store is all that Puluc keeps. Close waits for the writes in progress.
type Store interface {
	host.Store
	host.UptimeStore
	class.Store
	io.Closer
}

// ErrClosed is the error of a write to a store that has been closed.
var ErrClosed = errors.New("the database is closed")
