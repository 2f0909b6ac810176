package link

import (
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// unplayed stands in an entry for the move of a throw that waits.
const unplayed = "?"

// written is a record in the words of its file. A link is those words made small, so
// that package record alone says what is a game.
type written struct {
	tags    []record.Tag // with their values escaped
	entries []entry
}

type entry struct {
	throw int
	move  string
}

// carried returns a record with only what a link keeps. Its text is bounded, and on one line.
func carried(rec *record.Record) *record.Record {
	kept := referee.ForDisplay(rec)
	for _, tag := range rec.Tags {
		if referee.IsSetupTag(tag.Name) {
			kept.SetTag(tag.Name, referee.ShortName(tag.Value))
		}
	}
	if rec.RealDice() {
		kept.SetRealDice()
	}
	return kept
}

func write(rec *record.Record) (w written) {
	for line := range strings.Lines(carried(rec).String()) {
		if tag, isTag := strings.CutPrefix(line, "["); isTag {
			name, value, _ := strings.Cut(strings.TrimSuffix(tag, "\"]\n"), ` "`)
			w.tags = append(w.tags, record.Tag{Name: name, Value: value})
			continue
		}
		for field := range strings.FieldsSeq(line) {
			if throw, move, isEntry := strings.Cut(field, ":"); isEntry {
				w.entries = append(w.entries, entry{int(throw[0] - '0'), move})
			}
		}
	}
	game := kind.GameOf(rec)
	w.tags = slices.DeleteFunc(w.tags, func(tag record.Tag) bool { return isNeedless(tag, game) })
	return w
}

// isNeedless reports whether a tag says only what a reader would take for granted, or must not learn.
func isNeedless(tag record.Tag, game kind.Game) bool {
	switch tag.Name {
	case "Rules":
		return game.Rules() == kind.Standard()
	case "First":
		return len(game.OpeningThrows()) > 0
	case "Result":
		return game.Ending() == puluc.Unfinished || game.Ending() == puluc.PlayedOut
	}
	return tag.Name == "Undone"
}

func (w written) read() (*record.Record, error) {
	var text strings.Builder
	for _, tag := range w.tags {
		text.WriteString("[" + tag.Name + ` "` + tag.Value + "\"]\n")
	}
	for _, e := range w.entries {
		text.WriteString(string(rune('0'+e.throw)) + ":" + e.move + "\n")
	}
	return record.NewReader(strings.NewReader(text.String())).WithTeams().Read()
}

// start returns the game before its entries, which have yet to bring it to its result.
func (w written) start() (kind.Game, error) {
	isEnd := func(tag record.Tag) bool { return tag.Name == "Result" || tag.Name == "Ending" }
	rec, err := written{tags: slices.DeleteFunc(slices.Clone(w.tags), isEnd)}.read()
	if err != nil {
		return nil, err
	}
	return kind.GameOf(rec), nil
}
