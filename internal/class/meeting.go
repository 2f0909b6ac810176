package class

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/skill"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
)

// The JSON of these types is a stored format. A field never changes its meaning, and these names
// are spent: program, unchecked, salt, to_fill.

// The limits of one meeting.
const (
	MaxGames  = 500
	maxPupils = 2 * MaxGames
)

// Mode is what a class is doing.
type Mode string

// The modes.
const (
	Free   Mode = "free"   // pupils are paired whenever two want a game
	Rounds Mode = "rounds" // each has one game in each round that the teacher starts
	Lab    Mode = "lab"    // pupils throw kernels, and their games wait
)

// Meeting is one sitting of a class, with pupils and results of its own.
type Meeting struct {
	Number int `json:"-"` // from 1
	// Began is when its first pupil came, and Active when anything last happened.
	Began   time.Time `json:"began"`
	Active  time.Time `json:"active"`
	Ended   time.Time `json:"ended,omitzero"`
	Expires time.Time `json:"expires"`

	Mode       Mode `json:"mode"`
	Round      int  `json:"round,omitempty"` // the last that was started
	Paused     bool `json:"paused,omitempty"`
	DoorClosed bool `json:"door_closed,omitempty"`

	Pupils   []*Pupil   `json:"pupils,omitempty"`
	Pairings []*Pairing `json:"pairings,omitempty"`
}

// Pupil is somebody who has come to a meeting.
type Pupil struct {
	Number int         `json:"number"` // in order of arrival, from 1
	Name   string      `json:"name,omitempty"`
	Colour string      `json:"colour,omitempty"`
	Holder host.Holder `json:"holder,omitzero"`
	// Sharer is the other pupil on the same device. The two play each other.
	Sharer  int  `json:"sharer,omitempty"`
	Removed bool `json:"removed,omitempty"`
	// Asked is since when the pupil has wanted a partner. Again allows their last one.
	Asked  time.Time `json:"asked,omitzero"`
	Again  bool      `json:"again,omitempty"`
	Throws Throws    `json:"throws,omitzero"`
}

// Pairing is a game of a meeting.
type Pairing struct {
	Game string `json:"game"`
	// Pupils are by side. North is 0 for the computer.
	Pupils   [2]int    `json:"pupils"`
	Practice bool      `json:"practice,omitempty"` // against the computer, while waiting
	Round    int       `json:"round,omitempty"`
	At       time.Time `json:"at"`

	// These are decided, and may be yet to be done to the game.
	ToMake bool `json:"to_make,omitempty"`
	Stop   bool `json:"stop,omitempty"`

	Over   bool         `json:"over,omitempty"`
	Result puluc.Result `json:"result,omitzero"` // undecided unless two pupils really played
	Score  [2]int       `json:"score,omitzero"`
	// Settled says that it is over and can lead to no other game, so it need not be followed.
	Settled bool `json:"settled,omitempty"`
	// Skill is nil until a table has been there to review it by. It is empty after hints or undo.
	Skill *[2]skill.Sample `json:"skill,omitempty"`
}

// HasEnded reports whether the meeting is over.
func (m *Meeting) HasEnded() bool { return !m.Ended.IsZero() }

// held reports whether the games must wait.
func (m *Meeting) held() bool { return m.Paused || m.Mode == Lab }

// Pupil returns the pupil with a number, or nil.
func (m *Meeting) Pupil(number int) *Pupil {
	if number < 1 || number > len(m.Pupils) {
		return nil
	}
	return m.Pupils[number-1]
}

// Roll returns the pupils who have not been removed.
func (m *Meeting) Roll() []*Pupil {
	return slices.DeleteFunc(slices.Clone(m.Pupils), func(p *Pupil) bool { return p.Removed })
}

// pupilOf returns the last pupil whom a caller came as, or nil.
func (m *Meeting) pupilOf(c host.Caller) *Pupil {
	for _, p := range slices.Backward(m.Pupils) {
		if p.Holder.Is(c) || p.Holder.MadeBy(c) {
			return p
		}
	}
	return nil
}

// withSharer returns all who are on a pupil's device, in order of arrival.
func (m *Meeting) withSharer(p *Pupil) []*Pupil {
	if p.Sharer == 0 {
		return []*Pupil{p}
	}
	return []*Pupil{m.Pupil(min(p.Number, p.Sharer)), m.Pupil(max(p.Number, p.Sharer))}
}

// named returns the pupil with a name in any case, or nil.
func (m *Meeting) named(name string) *Pupil {
	for _, p := range m.Pupils {
		if name != "" && strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

// add takes in a pupil, with a number after a name that somebody has already.
func (m *Meeting) add(name string) *Pupil {
	p := &Pupil{Number: len(m.Pupils) + 1, Name: name}
	for n := 2; m.named(p.Name) != nil; n++ {
		letters, suffix := []rune(name), " ("+strconv.Itoa(n)+")"
		p.Name = string(letters[:min(len(letters), referee.MaxName-len(suffix))]) + suffix
	}
	m.Pupils = append(m.Pupils, p)
	return p
}

// checkDoor refuses some newcomers who cannot come in.
func (m *Meeting) checkDoor(newcomers int) error {
	return cmp.Or(ErrDoorClosed.If(m.DoorClosed), ErrEnded.If(m.HasEnded()), ErrFull.If(len(m.Pupils)+newcomers > maxPupils))
}

// last returns a pupil's last pairing of some kind, or nil.
func (m *Meeting) last(p *Pupil, chosen func(*Pairing) bool) *Pairing {
	for _, pairing := range slices.Backward(m.Pairings) {
		if pairing.has(p) && chosen(pairing) {
			return pairing
		}
	}
	return nil
}

// Current returns a pupil's unfinished game, or nil.
func (m *Meeting) Current(p *Pupil) *Pairing {
	return m.last(p, func(g *Pairing) bool { return !g.Over })
}

func (g *Pairing) has(p *Pupil) bool { return slices.Contains(g.Pupils[:], p.Number) }

// betweenPupils reports whether both seats are pupils'.
func (g *Pairing) betweenPupils() bool { return g.Pupils[puluc.North] != 0 }

// Counts reports whether a game has a result for the standings.
func (g *Pairing) Counts() bool { return g.Result != puluc.Undecided }

// missed reports whether a game came to nothing although the teacher did not end it.
func (g *Pairing) missed() bool { return g.Over && !g.Counts() && !g.Stop }

// readName cleans a name, and refuses one that has nothing to see.
func readName(name string) (string, error) {
	name, err := referee.CleanName(name)
	return name, cmp.Or(err, ErrBlankName.If(!strings.ContainsFunc(name, isVisible)))
}

func isVisible(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}
