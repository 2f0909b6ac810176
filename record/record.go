// Package record reads and writes .puluc files, which hold games in the manner of
// chess's PGN:
//
//	[Rules "standard"]
//	[South "Ixchel"]
//	[North "random"]
//
//	1. 3:S-3 5:N-6
//	2. 3:3x6 {a comment} 1:N-10
//
// A [Reader] takes files as people save and type them, and checks every move. The
// format is specified in docs/records.md in the module's source.
package record

import (
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/team"
)

// Record is one game with what is written around it.
type Record struct {
	Game *puluc.Game
	// Team is set in place of Game for a team game. Only a [Reader.WithTeams] gives one.
	Team *team.Game
	// Tags holds, in order, the tags that Game does not determine. Rules, First,
	// Position, Opening, Undone, Result and Ending are written from Game.
	Tags     []Tag
	Comments []Comment
	// Warnings holds what a [Reader] could read, but perhaps not as it was meant: at
	// most one of each [Code]. Show them to whoever gave the file.
	Warnings []*Error
}

// Tag is a named value. Names are compared without regard to case.
type Tag struct {
	Name  string // letters, digits, "_" and "-"
	Value string // one line
}

// Comment is text in braces.
type Comment struct {
	// After is the number of entries before the comment, or [Title].
	After int
	Text  string
}

// Title is the place of a comment that stands above the tags.
const Title = -1

// New returns a record of a game, with no tags or comments.
func New(game *puluc.Game) *Record { return &Record{Game: game} }

// game is what both kinds of game have.
type game interface {
	Phase() puluc.Phase
	Turn() puluc.Side
	Throw(int) error
	Keep(...int) error
	Throws() []int
	ThrowCount() int
	OpeningThrows() []int
	Resign(puluc.Side) error
	Count() error
	Abandon(puluc.Result) error
	Result() puluc.Result
	Ending() puluc.Ending
}

func (r *Record) game() game {
	if r.Team != nil {
		return r.Team
	}
	return r.Game
}

func findTag(tags []Tag, name string) int {
	return slices.IndexFunc(tags, func(t Tag) bool { return strings.EqualFold(t.Name, name) })
}

// Tag returns the value of one of r.Tags, or "".
func (r *Record) Tag(name string) string {
	if i := findTag(r.Tags, name); i >= 0 {
		return r.Tags[i].Value
	}
	return ""
}

// SetTag adds a tag or replaces its value. An empty value removes it.
func (r *Record) SetTag(name, value string) {
	switch i := findTag(r.Tags, name); {
	case i >= 0 && value == "":
		r.Tags = slices.Delete(r.Tags, i, i+1)
	case i >= 0:
		r.Tags[i].Value = value
	case value != "":
		r.Tags = append(r.Tags, Tag{Name: name, Value: value})
	}
}

// Annotate adds a comment after the move with an index in [puluc.Game.Plies].
func (r *Record) Annotate(ply int, text string) {
	r.Comments = append(r.Comments, Comment{After: ply + 1, Text: text})
}

// VerifyDice checks the game, of either kind, against [Record.Proof].
func (r *Record) VerifyDice() error {
	proof, _ := r.Proof()
	if r.Team != nil {
		return proof.VerifyTeam(r.Team)
	}
	return proof.Verify(r.Game)
}
