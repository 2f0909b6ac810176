// Package class pairs the pupils of a class in hosted games, and shows those games
// to their teacher.
package class

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/keyed"
	"github.com/puluc-game/puluc/internal/referee"
)

// The refusals of classes.
const (
	ErrNoClass    referee.Refusal = "no_class"
	ErrNotTeacher referee.Refusal = "not_teacher"
)

const (
	idLength = 10 // pupils may have to type it
	// emptyLife is how long a class that has no games is kept.
	emptyLife = 90 * 24 * time.Hour
)

// Store keeps classes, beside the games of a [host.Store] and with its errors.
type Store interface {
	// CreateClass stores a class, which never changes, unless the id is taken.
	CreateClass(id string, created time.Time, data []byte) error
	Class(ctx context.Context, id string) ([]byte, error)
	// EraseEmptyClasses removes the classes created before a time that have no games.
	EraseEmptyClasses(before time.Time) error
}

// Class is a link that pairs pupils under one rule set. Its JSON is a stored format.
type Class struct {
	ID       string      `json:"-"`
	Name     string      `json:"name,omitempty"`
	Rules    puluc.Rules `json:"rules"`
	Language string      `json:"language"`
	Teacher  host.Holder `json:"teacher"`
}

// Classes runs the classes of a store. It is safe for concurrent use.
type Classes struct {
	host    *host.Host
	store   Store
	pairing keyed.Mutex // by class
}

// New returns the classes whose games a host keeps.
func New(h *host.Host, store Store) *Classes {
	h.Every(host.ExpiryPeriod, "expiring classes", func() error { return store.EraseEmptyClasses(h.Now().Add(-emptyLife)) })
	return &Classes{host: h, store: store}
}

// Create makes a class from its name, rules and language, and returns it with the
// teacher's token.
func (cs *Classes) Create(c host.Caller, k Class) (_ Class, token string, err error) {
	if k.Name, err = referee.CleanName(k.Name); err != nil {
		return k, "", err
	}
	k.ID = host.NewID(idLength)
	k.Teacher, token = c.NewHolder()
	data, err := json.Marshal(k)
	if err != nil {
		return k, "", err
	}
	return k, token, cs.host.Stored(cs.store.CreateClass(k.ID, cs.host.Now(), data))
}

// Get returns a class.
func (cs *Classes) Get(ctx context.Context, id string) (k Class, _ error) {
	var ok bool
	if k.ID, ok = host.ReadID(id, idLength); !ok {
		return k, ErrNoClass
	}
	data, err := cs.store.Class(ctx, k.ID)
	if errors.Is(err, host.ErrNotFound) {
		return k, ErrNoClass
	} else if err != nil {
		return k, cs.host.Stored(err)
	}
	err = json.Unmarshal(data, &k)
	return k, err
}

// Games returns every game of a class to its teacher, the oldest first. They may lag
// a moment behind other hosts.
func (cs *Classes) Games(ctx context.Context, k Class, c host.Caller) ([]*host.Game, error) {
	if !k.Teacher.Is(c) {
		return nil, c.Lacks(ErrNotTeacher)
	}
	games, err := cs.host.Find(ctx, host.Filter{Class: k.ID}, false)
	slices.Reverse(games)
	return games, err
}

// Count ends a class's unfinished games. One that never began has no result.
func (cs *Classes) Count(ctx context.Context, k Class, c host.Caller) error {
	games, err := cs.Games(ctx, k, c)
	for _, g := range games {
		if err == nil && !g.Over() {
			err = cs.host.Stop(ctx, g.ID)
		}
	}
	return err
}
