package record

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
)

var (
	valueEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	commentEscaper = strings.NewReplacer(`\`, `\\`, `}`, `\}`)
)

// WriteTo writes the record and a blank line, so that games written one after
// another make a file. It writes nothing, and fails, if the game is past the limits
// of a [Reader].
func (r *Record) WriteTo(w io.Writer) (int64, error) {
	tags := r.allTags()
	text := r.text(tags) + "\n"
	if fault := checkLimits(len(text), countEntries(r.Game), len(tags)); fault != nil {
		return 0, fmt.Errorf("the record could not be read again: %w", fault)
	}
	n, err := io.WriteString(w, text)
	return int64(n), err
}

// String returns the record's text, ending in a newline. Whatever its tags and
// comments hold, it reads back as the same game: control characters become
// spaces, and a repeated tag is written once.
func (r *Record) String() string { return r.text(r.allTags()) }

func (r *Record) text(tags []Tag) string {
	comments := slices.Clone(r.Comments)
	slices.SortStableFunc(comments, func(a, b Comment) int { return cmp.Compare(a.After, b.After) })
	w := writer{comments: comments}
	w.writeComments(Title, "", "\n")
	for _, t := range tags {
		w.WriteString("[" + t.Name + ` "` + valueEscaper.Replace(strings.TrimSpace(cleanText(t.Value, false))) + "\"]\n")
	}
	w.writeEntries(r.Game)
	return w.String()
}

func (r *Record) allTags() []Tag {
	game := r.Game
	tags := []Tag{{tagRules, game.Rules().String()}}
	for _, t := range r.Tags {
		t.Name = canonical(strings.Map(func(c rune) rune {
			if isNameRune(c) {
				return c
			}
			return '_'
		}, cmp.Or(t.Name, "_")))
		if keepsTag(game, t) && findTag(tags, t.Name) < 0 {
			tags = append(tags, t)
		}
	}
	opening := game.OpeningThrows()
	unsettled := game.Phase() == puluc.Opening || len(opening)%2 == 1 ||
		len(opening) > 0 && opening[len(opening)-1] == opening[len(opening)-2]
	if len(opening) > 0 || unsettled {
		tags = append(tags, Tag{tagOpening, joinThrows(opening, "-")})
	}
	if isSetUp(game) {
		tags = append(tags, Tag{tagPosition, game.Start().String()})
	} else if !unsettled {
		tags = append(tags, Tag{tagFirst, game.Start().Mover().String()})
	}
	if undone := game.Throws()[game.ThrowCount():]; len(undone) > 0 {
		tags = append(tags, Tag{tagUndone, joinThrows(undone, " ")})
	}
	tags = append(tags, Tag{tagResult, game.Result().String()})
	if ending := game.Ending(); ending != puluc.Unfinished && ending != puluc.PlayedOut {
		tags = append(tags, Tag{tagEnding, ending.String()})
	}
	return tags
}

// joinThrows puts within inside each pair of throws, and a space between pairs.
func joinThrows(throws []int, within string) string {
	var b strings.Builder
	for i, throw := range throws {
		if i%2 == 1 {
			b.WriteString(within)
		} else if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(strconv.Itoa(throw))
	}
	return b.String()
}

type writer struct {
	strings.Builder
	comments []Comment // those still to write, in order
}

func (w *writer) writeComments(upTo int, before, after string) {
	for ; len(w.comments) > 0 && w.comments[0].After <= upTo; w.comments = w.comments[1:] {
		if text := strings.TrimSpace(cleanText(w.comments[0].Text, true)); text != "" {
			w.WriteString(before + "{" + commentEscaper.Replace(text) + "}" + after)
		}
	}
}

func countEntries(game *puluc.Game) int { return game.ThrowCount() - len(game.OpeningThrows()) }

// writeEntries writes a numbered line for each turn of both sides.
func (w *writer) writeEntries(game *puluc.Game) {
	plies := game.Plies()
	entries, perLine := countEntries(game), 2*game.Rules().Throws()
	if entries == 0 && len(w.comments) == 0 {
		return
	}
	if entries > 0 {
		w.writeComments(0, "\n", "")
	}
	for i := range entries {
		if i%perLine == 0 {
			w.WriteString("\n" + strconv.Itoa(i/perLine+1) + ".")
		}
		throw, move := game.Pending(), unplayed
		if i < len(plies) {
			throw, move = plies[i].Move.Throw(), plies[i].Move.String()
		}
		w.WriteString(" " + strconv.Itoa(throw) + ":" + move)
		w.writeComments(i+1, " ", "")
	}
	if entries > 0 {
		w.writeComments(math.MaxInt, " ", "")
	} else {
		// The star keeps these from being read as the title of a following game.
		w.writeComments(math.MaxInt, "\n", "")
		w.WriteString(" *")
	}
	w.WriteByte('\n')
}
