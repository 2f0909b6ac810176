package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
)

// writtenGame is a game as it was written, before the rules have checked it.
type writtenGame struct {
	tags     []writtenTag
	entries  []entry
	comments []Comment
	result   *writtenResult // a word after the entries
	bytes    int
	tagCount int    // with repeats
	fault    *Error // the first fault of syntax

	// What follows is only for finding text that would be misread.
	number        int  // in the input, from 1
	afterRules    bool // the game before had a Rules tag
	afterBareTags bool // the game before was typed with no entries
	firstTurn     int
	rulesInProse  token // the first free text, or comment above the entries, that names rules
	signature     token
	unclosed      *Error // a comment that runs into another
	warnings      []*Error
}

// next returns the empty game that follows w.
func (w *writtenGame) next() writtenGame {
	return writtenGame{
		entries: w.entries[:0], number: w.number + 1,
		afterRules: w.hasTag(tagRules), afterBareTags: !w.hasBody() && !w.hasWritersTags(),
	}
}

type writtenTag struct {
	Tag
	token
}

type writtenResult struct {
	puluc.Result
	token
}

// entry is THROW:MOVE, or stray text if throw is empty. Stray text is kept among
// the entries so that faults are reported in the order of the file.
type entry struct {
	token
	throw, move string
}

func (w *writtenGame) hasBody() bool { return len(w.entries) > 0 || w.result != nil }

func (w *writtenGame) begun() bool { return len(w.tags) > 0 || w.hasBody() }

func (w *writtenGame) hasTag(name string) bool {
	return slices.ContainsFunc(w.tags, func(t writtenTag) bool { return strings.EqualFold(t.Name, name) })
}

// tag returns a known tag, or the zero value.
func (w *writtenGame) tag(name string) writtenTag {
	for _, t := range w.tags {
		if t.Name == name {
			return t
		}
	}
	return writtenTag{}
}

func (w *writtenGame) fail(fault *Error) { w.fault = cmp.Or(w.fault, fault) }

func (w *writtenGame) warn(warning *Error) {
	if warning != nil && !slices.ContainsFunc(w.warnings, func(e *Error) bool { return e.Code == warning.Code }) {
		warning.Game = w.number
		w.warnings = append(w.warnings, warning)
	}
}

// endsAt reports whether a game that has no entries ends where it repeats a tag.
// One with rules ends only as the writer leaves it, lest its moves lose them.
func (w *writtenGame) endsAt(t Tag) bool {
	if w.hasTag(tagRules) {
		return t.Name == tagRules && w.hasTag(tagResult)
	}
	return slices.Contains(knownTags, t.Name) && w.hasTag(t.Name)
}

// addTag keeps a repeat of an unknown tag as a comment, since a record has one of each.
func (w *writtenGame) addTag(t Tag, at token) {
	w.tagCount++
	switch {
	case !w.hasTag(t.Name):
		w.tags = append(w.tags, writtenTag{t, at})
	case !slices.Contains(knownTags, t.Name):
		w.addComment(0, token{at.line, t.Name + ": " + t.Value}, true)
	case w.tag(t.Name).Value != t.Value:
		w.fail(errorf(RepeatedTag, at, "the game has this tag already, on line %d", w.tag(t.Name).line))
	}
}

func (w *writtenGame) addComment(after int, text token, isProse bool) {
	w.comments = append(w.comments, Comment{After: after, Text: text.text})
	if isProse && w.rulesInProse.text == "" && namesRules(text.text) {
		w.rulesInProse = text
	}
}

func (w *writtenGame) addEntry(e entry) {
	if w.result != nil && e.throw != "" {
		w.fail(errorf(AfterEnd, e.token, "this follows the result; begin another game with a tag"))
	}
	w.entries = append(w.entries, e)
}

func (w *writtenGame) checkLimits(line int) error {
	if err := checkLimits(w.bytes, len(w.entries), w.tagCount); err != nil {
		return newError(TooLarge, token{line: line}, err)
	}
	return nil
}

func checkLimits(bytes, entries, tags int) error {
	switch {
	case bytes > MaxBytes:
		return fmt.Errorf("the game is longer than %d bytes", MaxBytes)
	case entries > MaxEntries:
		return fmt.Errorf("the game has more than %d entries", MaxEntries)
	case tags > MaxTags:
		return fmt.Errorf("the game has more than %d tags", MaxTags)
	}
	return nil
}
