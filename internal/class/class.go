// Package class runs a teacher's class: who has come to each meeting, who is here, who
// plays whom in hosted games, and how they did.
//
// A meeting is one stored document, which is replaced on condition that it was current.
// What is decided is stored there first, and the games are then made to agree with it.
// So any number of hosts can run one class, and one that stops half way loses nothing.
//
// A class that is in use has a room, which answers its events and its deadlines. Those who
// ask for news only read what the room last found.
package class

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/plumbing/keyed"
	"github.com/puluc-game/puluc/internal/referee"
)

// The refusals of classes.
const (
	ErrNoClass         referee.Refusal = "no_class"
	ErrNoMeeting       referee.Refusal = "no_meeting"
	ErrNoPupil         referee.Refusal = "no_pupil"
	ErrNotTeacher      referee.Refusal = "not_teacher"
	ErrNotPupil        referee.Refusal = "not_pupil"
	ErrFull            referee.Refusal = "class_full"
	ErrDoorClosed      referee.Refusal = "door_closed"
	ErrEnded           referee.Refusal = "meeting_ended"
	ErrNameTaken       referee.Refusal = "name_taken"
	ErrNameAway        referee.Refusal = "name_away"
	ErrNotNow          referee.Refusal = "not_now"
	ErrBadAction       referee.Refusal = "bad_class_action"
	ErrTooManyNames    referee.Refusal = "too_many_names"
	ErrTooManyMeetings referee.Refusal = "too_many_meetings"
	ErrNoGamesLeft     referee.Refusal = "no_games_left"
	ErrNoPracticeLeft  referee.Refusal = "no_practice_left"
	ErrPaused          referee.Refusal = "paused"
	ErrClassGame       referee.Refusal = "class_game"
	ErrBadThrows       referee.Refusal = "bad_throws"
)

const (
	idLength = 10
	// CodeLength is how many of an id's first letters a pupil can type in its place.
	CodeLength = 6
	maxListed  = 100
	// maxTeachers bounds the devices and private links of one class.
	maxTeachers = 100
)

// Class is a link that gathers pupils under one rule set. Its JSON is a stored format.
type Class struct {
	ID       string      `json:"-"`
	Created  time.Time   `json:"-"`
	Name     string      `json:"name,omitempty"`
	Rules    puluc.Rules `json:"rules"`
	Language string      `json:"language"`
	Teacher  host.Holder `json:"teacher"` // who made it
	// Mode is what each of its meetings begins with. Without one, that is free play.
	Mode Mode `json:"mode,omitempty"`
}

func (k Class) firstMode() Mode { return cmp.Or(k.Mode, Free) }

// Code returns what a pupil can type in place of the link.
func (k Class) Code() string { return k.ID[:CodeLength] }

// Classes runs the classes of a store. It is safe for concurrent use.
type Classes struct {
	host     *host.Host
	store    Store
	updating keyed.Mutex // by class

	mu    sync.Mutex
	rooms map[string]*room // by class
}

// New returns the classes whose games a host keeps.
func New(h *host.Host, store Store) *Classes {
	cs := &Classes{host: h, store: store, rooms: map[string]*room{}}
	h.Appoint(steward{cs})
	h.Every(host.ExpiryPeriod, "ending and erasing old meetings", cs.passDeadlines)
	return cs
}

// Create makes a class from its name, rules, language and mode, and returns it with the
// teacher's token.
func (cs *Classes) Create(ctx context.Context, c host.Caller, k Class) (_ Class, token string, err error) {
	k.Name, err = referee.CleanName(k.Name)
	if err := cmp.Or(err, k.firstMode().check()); err != nil {
		return k, "", err
	}
	for err == nil { // until the code is nobody's
		k.ID = host.NewID(idLength)
		_, err = cs.Get(ctx, k.Code())
	}
	if !errors.Is(err, ErrNoClass) {
		return k, "", err
	}
	k.Created = cs.host.Now()
	k.Teacher, token = c.NewHolder()
	data, err := json.Marshal(k)
	if err == nil {
		err = cs.host.Stored(cs.store.CreateClass(k.ID, k.Created, data))
	}
	if err == nil {
		_, err = cs.Meeting(ctx, k, Latest) // which begins its first meeting
	}
	return k, token, err
}

var codeSpacing = strings.NewReplacer(" ", "", "-", "")

// ReadCode takes a code as a pupil might type it, and reports whether it can be one.
func ReadCode(text string) (string, bool) { return host.ReadID(codeSpacing.Replace(text), CodeLength) }

// Get returns the class with an id or a code.
func (cs *Classes) Get(ctx context.Context, name string) (Class, error) {
	if id, ok := host.ReadID(name, idLength); ok {
		if k, ok := cs.inUse(id); ok {
			return k, nil
		}
		return cs.findOne(ctx, Filter{ID: id})
	}
	if code, ok := ReadCode(name); ok {
		return cs.findOne(ctx, Filter{Code: code})
	}
	return Class{}, ErrNoClass
}

func (cs *Classes) findOne(ctx context.Context, filter Filter) (Class, error) {
	filter.Limit = 1
	found, err := cs.find(ctx, filter)
	if len(found) == 0 {
		return Class{}, cmp.Or(err, error(ErrNoClass))
	}
	return found[0], err
}

func (cs *Classes) find(ctx context.Context, filter Filter) ([]Class, error) {
	stored, err := cs.store.Classes(ctx, filter)
	if err != nil {
		return nil, cs.host.Stored(err)
	}
	found := make([]Class, len(stored))
	for i, row := range stored {
		found[i] = Class{ID: row.ID, Created: row.Created}
		if err := json.Unmarshal(row.Data, &found[i]); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// Taught returns the classes of the caller's device, the newest first. The computer's
// owner teaches them all, so that no change of address or browser can lose one.
func (cs *Classes) Taught(ctx context.Context, c host.Caller) ([]Class, error) {
	switch {
	case c.IsOwner():
		return cs.find(ctx, Filter{Limit: maxListed})
	case c.Device() == "":
		return nil, nil
	}
	return cs.find(ctx, Filter{Device: c.Device(), Limit: maxListed})
}

// CheckTeacher refuses anybody but a class's teacher.
func (cs *Classes) CheckTeacher(ctx context.Context, k Class, c host.Caller) error {
	if k.Teacher.Is(c) || c.IsOwner() {
		return nil
	}
	teachers, err := cs.store.Teachers(ctx, k.ID)
	if err != nil || slices.ContainsFunc(teachers, func(h host.Holder) bool { return h.Is(c) }) {
		return cs.host.Stored(err)
	}
	return c.Lacks(ErrNotTeacher)
}

// AddTeacher has a class know the caller's device as its teacher's, and returns another
// token that is too.
func (cs *Classes) AddTeacher(ctx context.Context, k Class, c host.Caller) (string, error) {
	teachers, err := cs.store.Teachers(ctx, k.ID)
	if err := cmp.Or(cs.host.Stored(err), ErrFull.If(len(teachers) >= maxTeachers)); err != nil {
		return "", err
	}
	holder, token := c.NewHolder()
	return token, cs.host.Stored(cs.store.AddTeacher(k.ID, holder))
}
