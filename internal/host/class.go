package host

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/store"
)

// MaxClassGames is the most games that one class can hold.
const MaxClassGames = 500

// Class is a link that pairs pupils under one rule set.
type Class struct {
	ID       string
	Name     string
	Rules    puluc.Rules
	Language string
	teacher  holder
}

// TaughtBy reports whether the caller is the class's teacher.
func (k Class) TaughtBy(c Caller) bool { return c.is(k.teacher.Device, k.teacher.Token) }

// CreateClass makes a class from its name, rules and language, and returns it with
// the teacher's token.
func (h *Host) CreateClass(c Caller, asked Class) (Class, string, error) {
	name, err := cleanName(asked.Name)
	if err != nil {
		return Class{}, "", err
	}
	id, token := newID(classIDLength), Caller{}.newToken("")
	data := classData{Name: name, Rules: asked.Rules, Language: asked.Language, Teacher: c.holder(token)}
	stored, err := json.Marshal(data)
	if err != nil {
		return Class{}, "", err
	}
	if err := h.store.CreateClass(id, time.Now(), stored); err != nil {
		return Class{}, "", &StorageError{err}
	}
	return data.class(id), token, nil
}

func (d classData) class(id string) Class { return Class{id, d.Name, d.Rules, d.Language, d.Teacher} }

// Class returns a class.
func (h *Host) Class(ctx context.Context, id string) (Class, error) {
	id, ok := readID(id, classIDLength)
	if !ok {
		return Class{}, ErrNoClass
	}
	stored, err := h.store.Class(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return Class{}, ErrNoClass
	} else if err != nil {
		return Class{}, &StorageError{err}
	}
	var data classData
	err = json.Unmarshal(stored, &data)
	return data.class(id), err
}

// gamesOf returns a class's games on a shelf, the oldest first.
func (h *Host) gamesOf(ctx context.Context, class string, shelf Shelf, fresh bool) ([]*Game, error) {
	entries, err := h.store.List(ctx, store.Filter{Class: class, Statuses: shelves[shelf]})
	if err != nil {
		return nil, &StorageError{err}
	}
	slices.Reverse(entries)
	return h.readAll(ctx, entries, fresh)
}

func (h *Host) checkRoomInClass(ctx context.Context, class string) error {
	if class == "" {
		return nil
	}
	entries, err := h.store.List(ctx, store.Filter{Class: class, Limit: MaxClassGames})
	if err != nil {
		return &StorageError{err}
	}
	return refuseIf(len(entries) == MaxClassGames, ErrClassFull)
}

// PupilsGame returns the unfinished game that the caller has in a class, or nil.
func (h *Host) PupilsGame(ctx context.Context, k Class, c Caller) (*Game, error) {
	games, err := h.gamesOf(ctx, k.ID, Unfinished, h.store.Shared())
	return gameOf(games, c), err
}

func gameOf(games []*Game, c Caller) *Game {
	for _, g := range games {
		if g.tookSeat(c) || len(g.Held(c)) > 0 {
			return g
		}
	}
	return nil
}

// JoinClass seats a pupil opposite one who waits, or else in a new game. A pupil
// who has an unfinished game gets that, and a token only by repeating their key.
func (h *Host) JoinClass(ctx context.Context, k Class, c Caller, guest Guest) (Seated, error) {
	if guest.Entropy != "" {
		return Seated{}, ErrUnwantedEntropy
	}
	if c.key != "" {
		c.key = hash(c.key, k.ID)
	}
	defer h.pairing.lock(k.ID)()
	for {
		seated, err := h.pair(ctx, k, c, guest)
		// Another host may have filled the open seat, or opened one.
		raced := errors.Is(err, ErrSeatsTaken) || errors.Is(err, ErrNoGame) || errors.Is(err, store.ErrConflict)
		if !raced || ctx.Err() != nil {
			return seated, err
		}
	}
}

func (h *Host) pair(ctx context.Context, k Class, c Caller, guest Guest) (Seated, error) {
	games, err := h.gamesOf(ctx, k.ID, Unfinished, h.store.Shared())
	if err != nil {
		return Seated{}, err
	}
	if g := gameOf(games, c); g != nil && g.tookSeat(c) {
		token := c.newToken(g.salt)
		return Seated{g, token, c.withToken(token)}, nil
	} else if g != nil {
		return Seated{Game: g, Caller: c}, nil
	}
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.status() == store.Vacant }); i >= 0 {
		return h.Join(ctx, games[i].ID, c, guest)
	}
	if err := h.checkRoomInClass(ctx, k.ID); err != nil {
		return Seated{}, err
	}
	o, err := Setup{
		Rules: k.Rules, Seats: [2]string{string(Human), string(Open)},
		Names: [2]string{guest.Name}, Colours: [2]string{guest.Colour}, AwaitEntropy: guest.AwaitEntropy,
	}.origin()
	if err != nil {
		return Seated{}, err
	}
	o.Class = k.ID
	g, token, err := h.createFor(ctx, c, o)
	return Seated{g, token, c.withToken(token)}, err
}

// ClassGames returns every game of a class to its teacher, the oldest first. They
// may lag a moment behind other hosts.
func (h *Host) ClassGames(ctx context.Context, k Class, c Caller) ([]*Game, error) {
	if !k.TaughtBy(c) {
		return nil, c.lacks(ErrNotTeacher)
	}
	return h.gamesOf(ctx, k.ID, AllGames, false)
}

// CountClass ends a class's unfinished games. One that never began has no result.
func (h *Host) CountClass(ctx context.Context, k Class, c Caller) error {
	if !k.TaughtBy(c) {
		return c.lacks(ErrNotTeacher)
	}
	games, err := h.gamesOf(ctx, k.ID, Unfinished, false)
	for _, g := range games {
		_, err := h.changeGame(ctx, g.ID, c, func(s *state) error {
			switch {
			case s.Over():
				return nil
			case s.Begun:
				return s.add(fact{Type: factCount})
			default:
				return s.add(fact{Type: factAbandon})
			}
		})
		if err != nil && !errors.Is(err, ErrNoGame) {
			return err
		}
	}
	return err
}
