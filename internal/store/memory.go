package store

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

// NewMemory returns an empty store that lasts as long as the process.
func NewMemory() Store {
	return &memory{games: map[string]*game{}, classes: map[string]*storedClass{}, people: map[string]host.Document{}}
}

type memory struct {
	mu      sync.Mutex
	closed  bool
	games   map[string]*game
	classes map[string]*storedClass
	people  map[string]host.Document
	uptime  host.Document
}

type game struct {
	Listing
	changes [][]byte
}

// write makes a change unless it conflicts with what is stored.
func (m *memory) write(change func() (conflict bool)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed {
		return ErrClosed
	}
	if change() {
		return host.ErrConflict
	}
	return nil
}

func (m *memory) Create(n host.NewGame, c host.Change) error {
	return m.write(func() bool {
		for _, g := range m.games {
			if g.ID == c.Game || n.Request != "" && g.Request == n.Request {
				return true
			}
		}
		m.games[c.Game] = &game{NewListing(n, c), [][]byte{c.Facts}}
		return false
	})
}

func (m *memory) Append(c host.Change) error {
	return m.write(func() bool {
		g := m.games[c.Game]
		if g == nil || c.Revision != len(g.changes)+1 {
			return true
		}
		g.changes = append(g.changes, c.Facts)
		if c.Status != "" {
			g.Status = c.Status
			g.Listed = c.Revision
		}
		if c.Devices != nil {
			g.Devices = c.Devices
		}
		return false
	})
}

func (m *memory) Erase(id string, status host.Status, _ string) error {
	return m.write(func() bool {
		if g := m.games[id]; g == nil || g.Status != status {
			return true
		}
		delete(m.games, id)
		return false
	})
}

func (m *memory) Changes(_ context.Context, id string, after int) ([][]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if g := m.games[id]; g != nil && after <= len(g.changes) {
		return slices.Clone(g.changes[after:]), nil
	}
	return nil, host.ErrNotFound
}

func (m *memory) listings() (all Listings) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, g := range m.games {
		all = append(all, g.Listing)
	}
	return all
}

func (m *memory) Requested(_ context.Context, request string) (string, error) {
	for _, g := range m.listings() {
		if g.Request == request {
			return g.ID, nil
		}
	}
	return "", host.ErrNotFound
}

func (m *memory) List(_ context.Context, f host.Filter) ([]host.Entry, error) {
	return m.listings().List(f), nil
}

func (m *memory) Older(_ context.Context, status host.Status, than time.Time, limit int) ([]string, error) {
	return m.listings().Older(status, than, limit), nil
}

func (m *memory) People(_ context.Context, owner string) (host.Document, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.people[owner], nil
}

func (m *memory) PutPeople(owner string, people host.Document) error {
	return m.write(func() bool {
		if people.Revision != m.people[owner].Revision+1 {
			return true
		}
		m.people[owner] = people
		return false
	})
}

func (m *memory) Uptime(context.Context) (host.Document, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.uptime, nil
}

func (m *memory) PutUptime(uptime host.Document) error {
	return m.write(func() bool {
		if uptime.Revision != m.uptime.Revision+1 {
			return true
		}
		m.uptime = uptime
		return false
	})
}

func (m *memory) Check(context.Context) error { return m.write(func() bool { return false }) }

func (m *memory) Close() error {
	return m.write(func() bool { m.closed = true; return false })
}
