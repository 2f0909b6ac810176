package host

import (
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/record"
)

// SeatKind is who sits in a seat.
type SeatKind string

// The kinds of seat.
const (
	Human    SeatKind = "human"
	Open     SeatKind = "open"
	Computer SeatKind = "bot"
)

// Seat is one side's place in a game. It is stored as JSON.
type Seat struct {
	Kind   SeatKind `json:"kind"`
	Bot    string   `json:"bot,omitempty"`
	Name   string   `json:"name,omitempty"`
	Colour string   `json:"colour"`
	// Entropy is the player's randomness. While it is awaited, play cannot begin.
	Entropy string `json:"entropy,omitempty"`
	Awaited bool   `json:"awaited,omitempty"`
	Holder  holder `json:"holder,omitzero"`
	deleted bool
}

// holder is the hashes of what can act for a seat.
type holder struct {
	Token   string `json:"token,omitempty"`
	Link    string `json:"link,omitempty"` // the private link's token
	Device  string `json:"device,omitempty"`
	Request string `json:"request,omitempty"` // that took the seat
}

// Offer is a proposal that needs the opponent's consent. The zero value is none.
type Offer struct {
	Action ActionKind
	By     puluc.Side
}

// Game is a hosted game at one moment. It never changes.
type Game struct {
	ID       string
	Revision int
	Class    string
	ByLink   bool // two people play from different devices
	RealDice bool
	Seats    [2]Seat
	Begun    bool

	Phase    puluc.Phase
	Turn     puluc.Side
	Position puluc.Position
	Throw    int // 0 until thrown
	Faces    []int
	LastMove *puluc.Ply // that was not a pass
	Opening  []int
	Score    [2]int
	Result   puluc.Result
	Ending   puluc.Ending
	Final    *puluc.Game // the whole game once it is over, to be read only

	Offer, Declined Offer
	Rematch         string
	Aids            []record.Aid
	Commitment      string
	Secret          dice.Secret // empty until the game is over

	Created time.Time
	Updated time.Time // when the last event happened
	Events  []Event   // Events[i] made version i+1

	Present   [2]bool
	abandonAt time.Time // when the side to play counts as gone

	memos     *memos
	salt      string
	asked     string
	kept      bool // the next throw was made before, and undone
	canUndo   [2]bool
	justMoved bool // nothing has been thrown or passed since LastMove
}

// EventKind says which fields of an [Event] are set.
type EventKind string

// The kinds of event.
const (
	Created      EventKind = "created"
	Joined       EventKind = "joined"
	OpeningThrow EventKind = "opening"
	Started      EventKind = "start"
	Thrown       EventKind = "throw"
	Moved        EventKind = "move"
	Passed       EventKind = "pass"
	Undone       EventKind = "undo"
	Ended        EventKind = "end"
)

// Event is something that happened in play.
type Event struct {
	Kind     EventKind
	Side     puluc.Side
	Position puluc.Position // before a move or pass; otherwise after the event
	Move     puluc.Move
	Throw    int
	Index    int // of the throw, in the game
	Faces    []int
	Plies    int // after the event
}

// Version grows as play goes on.
func (g *Game) Version() int { return len(g.Events) }

// Since returns the events after a version.
func (g *Game) Since(version int) []Event { return g.Events[min(version, len(g.Events)):] }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Phase == puluc.Over }

// NeedsValue reports whether the game waits for a throw of real dice.
func (g *Game) NeedsValue() bool {
	return g.RealDice && !g.kept && (g.Phase == puluc.Opening || g.Phase == puluc.Throwing)
}

// Held returns the sides that a caller holds.
func (g *Game) Held(c Caller) (sides []puluc.Side) {
	for _, side := range bothSides {
		if g.holds(c, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

var bothSides = [2]puluc.Side{puluc.South, puluc.North}

func (g *Game) holds(c Caller, side puluc.Side) bool {
	seat := &g.Seats[side]
	if seat.Kind != Human || seat.deleted {
		return false
	}
	return c.is(seat.Holder.Device, seat.Holder.Token, seat.Holder.Link) || c.owner && c.token == "" && !g.ByLink
}

// seated returns the sides that a caller holds, or the refusal if there is none.
func (g *Game) seated(c Caller) ([]puluc.Side, error) {
	sides := g.Held(c)
	if len(sides) == 0 {
		return nil, c.lacks(ErrNoSeat)
	}
	return sides, nil
}

func (g *Game) openSide() (puluc.Side, bool) {
	for _, side := range bothSides {
		if g.Seats[side].Kind == Open {
			return side, true
		}
	}
	return puluc.South, false
}

func (g *Game) botToPlay() bool {
	return g.Begun && !g.Over() && g.Seats[g.Turn].Kind == Computer && !g.NeedsValue()
}

// ready reports whether nothing more is needed for play to begin.
func (g *Game) ready() bool {
	for _, seat := range g.Seats {
		if seat.Kind == Open || seat.Awaited && seat.Entropy == "" {
			return false
		}
	}
	return true
}

func (g *Game) status() store.Status {
	kept := func(s Seat) bool { return s.Kind == Human && !s.deleted }
	switch _, open := g.openSide(); {
	case g.Over() && !kept(g.Seats[puluc.South]) && !kept(g.Seats[puluc.North]):
		return store.Deleted
	case g.Over():
		return store.Over
	case g.Begun:
		return store.Playing
	case open:
		return store.Vacant
	default:
		return store.Waiting
	}
}

// devices returns those that list the game as theirs. It is never nil.
func (g *Game) devices() []string {
	devices := []string{}
	for _, seat := range g.Seats {
		if seat.Holder.Device != "" && !seat.deleted {
			devices = append(devices, seat.Holder.Device)
		}
	}
	return devices
}
