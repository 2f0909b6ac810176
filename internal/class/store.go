package class

import (
	"context"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

// Store keeps classes, beside the games of a [host.Store] and with its errors.
type Store interface {
	host.Rewriter
	// Scrub clears out of the store's files whatever has been erased or replaced. It waits a
	// moment for that; if a long read stands in the way, it is done once that is over.
	Scrub()

	// CreateClass stores a class, which never changes, unless the id is taken.
	CreateClass(id string, created time.Time, data []byte) error
	// EraseClass removes a class with its teachers and meetings, but not its games,
	// and publishes a notice.
	EraseClass(id, notice string) error
	// Classes returns those that a filter chooses, the newest first.
	Classes(context.Context, Filter) ([]StoredClass, error)

	// AddTeacher is an [host.ErrConflict] if the class is gone.
	AddTeacher(class string, teacher host.Holder) error
	// Teachers returns the tokens and devices that were added.
	Teachers(ctx context.Context, class string) ([]host.Holder, error)

	// PutMeeting is an [host.ErrConflict] if the class is gone, or unless the revision
	// follows the one stored. The first is 1. It publishes a notice.
	PutMeeting(class string, m StoredMeeting, notice string) error
	// Meetings returns up to limit of a class's meetings, from a number downwards.
	Meetings(ctx context.Context, class string, from, limit int) ([]StoredMeeting, error)
	// EraseMeeting does nothing if the meeting is gone.
	EraseMeeting(class string, number int) error
}

// Filter chooses classes. The zero value of a field chooses all.
type Filter struct {
	ID     string
	Code   string // the first [CodeLength] letters of the id
	Device string // of a teacher who was added
	// Due chooses those with a meeting that is due before it, or with no meeting.
	Due   time.Time
	Limit int
}

// StoredClass is a class as a store holds it.
type StoredClass struct {
	ID      string
	Created time.Time
	Data    []byte
}

// StoredMeeting is a meeting as a store holds it. Unlike a game it is replaced at each
// change, so that a name which is taken out of it is gone.
type StoredMeeting struct {
	Number, Revision int
	// Due is when it next needs attention with nobody looking: to be ended, or erased.
	Due  time.Time
	Data []byte
}
