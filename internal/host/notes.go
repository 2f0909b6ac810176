package host

import (
	"slices"

	"github.com/puluc-game/puluc/record"
)

// maxNoteBytes bounds the notes of one game.
const maxNoteBytes = 100 << 10

// notes are what a file said of a game besides its play. They are only kept and written
// again. Their JSON is a stored format.
type notes struct {
	Tags     []record.Tag     `json:"tags,omitempty"`
	Comments []record.Comment `json:"comments,omitempty"`
}

func (n *notes) size() (bytes int) {
	if n == nil {
		return 0
	}
	const each = 24 // of JSON
	for _, tag := range n.Tags {
		bytes += each + len(tag.Name) + len(tag.Value)
	}
	for _, comment := range n.Comments {
		bytes += each + len(comment.Text)
	}
	return bytes
}

// with returns the notes followed by more. Neither is changed.
func (n notes) with(more *notes) notes {
	return notes{slices.Concat(n.Tags, more.Tags), slices.Concat(n.Comments, more.Comments)}
}

// beyond returns those of the notes that a record lacks.
func (n notes) beyond(rec *record.Record) notes {
	has := map[record.Comment]bool{}
	for _, comment := range rec.Comments {
		has[comment] = true
	}
	return notes{
		slices.DeleteFunc(slices.Clone(n.Tags), func(tag record.Tag) bool { return rec.Tag(tag.Name) == tag.Value }),
		slices.DeleteFunc(slices.Clone(n.Comments), func(comment record.Comment) bool { return has[comment] }),
	}
}

// write adds the notes to a record. Of two tags with one name, the later stands.
func (n notes) write(rec *record.Record) {
	for _, tag := range n.Tags {
		rec.SetTag(tag.Name, tag.Value)
	}
	rec.Comments = append(rec.Comments, n.Comments...)
}
