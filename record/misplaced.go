package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
)

// The code here finds moves and rules where they would not be read: in titles,
// comments and unknown tags.

const (
	movePattern  = `(pass|([sn]|\p{Nd}\p{Nd}?) *[x×` + dashClass + `] *([sn]|\p{Nd}\p{Nd}?))`
	entryPattern = `(^|[^\p{Nd}:])\p{Nd} *: *` + movePattern + `($|[^\p{Nd}\pL:])`
	turnPattern  = `\d+ *[.)]+ *`
	startPattern = `(\d *:|(\d\W{0,3})?` + movePattern + `[!?.,;]*( |$))`
)

var (
	knownTagPattern = "(" + strings.Join(knownTags, "|") + ")"
	tagPattern      = `\[ *(\pL[\pL\d_-]*[ :=]*["“”„«]|` + knownTagPattern + `[ :=])`

	// mistypedMoves matches a line that starts like an entry or a move, or holds an entry.
	mistypedMoves = regexp.MustCompile(`(?i)^(` + turnPattern + `)?` + startPattern + `|` + entryPattern)
	// notATitle is less strict, since a title may start with a date or an hour.
	notATitle = regexp.MustCompile(`(?i)^[^\pL\d]*` + turnPattern + startPattern + `|` + entryPattern)
	// mistypedTag matches a line that holds a tag, or is one but for its brackets.
	mistypedTag = regexp.MustCompile(`(?i)` + tagPattern + `|^\PL*` + knownTagPattern + `([ *_]*[:="“«]| +['‘]| [^\[]*\] *$)|^[^\[]*["”»] *\] *$`)

	holdsTag    = regexp.MustCompile(`(?i)` + tagPattern)
	holdsPlay   = regexp.MustCompile(`(?i)` + tagPattern + `|` + entryPattern)
	playLine    = regexp.MustCompile(`(?i)\n *(` + tagPattern + `|(\d+\. *)?\d:` + movePattern + `)`)
	chessResult = regexp.MustCompile(`^(1-0|0-1|1/2-1/2|½-½)$`)
	namesRules  = regexp.MustCompile(rulesPattern())
)

// rulesPattern matches a preset other than the standard one, an option, or a position.
func rulesPattern() string {
	words := []string{`\d:([.sn]+,){5}`}
	for _, preset := range puluc.Presets() {
		if preset != puluc.Standard() {
			words = append(words, preset.String()+`\b`)
		}
	}
	for _, option := range puluc.Standard().Options() {
		words = append(words, option.Name+` *[=:] *(`+strings.Join(option.Values, "|")+`)\b`)
	}
	return `(?i)(^|[^\pL])(` + strings.Join(words, "|") + `)`
}

// runsIntoAnother reports whether a comment seems to have lost its closing brace,
// and to end with that of a later comment, with moves or tags in between.
func runsIntoAnother(comment string) bool {
	last := strings.LastIndexAny(comment, "{}")
	return last >= 0 && comment[last] == '{' && holdsPlay.MatchString(comment[:last])
}

// checkComment looks for moves and tags in a comment. The writer never starts a
// line with a comment once the entries have begun.
func (w *writtenGame) checkComment(c unplacedText) {
	unclosed := runsIntoAnother(c.text)
	if unclosed && w.unclosed == nil {
		w.unclosed = errorf(OpenComment, c.opening, "this comment has no closing }, so it runs on over moves or tags into another comment")
	}
	if unclosed && c.startsLine && len(w.entries) > 0 {
		w.fail(w.unclosed)
	}
	if unclosed || strings.Contains(c.text, "\n") && playLine.MatchString(c.text) {
		w.warn(errorf(PlayInComment, c.opening, "this comment holds moves or tags, which are not read; is its closing } missing?"))
	}
}

// hasWritersTags reports whether the game may be the work of a [Record]'s writer,
// whose comments can hold anything and must still be read.
func (w *writtenGame) hasWritersTags() bool {
	return len(w.tags) > 0 && w.tags[0].Name == tagRules && w.hasTag(tagResult)
}

// findUnreadRules returns a warning if rules are given where they have no effect.
func (w *writtenGame) findUnreadRules() *Error {
	unread := func(at token) *Error {
		return errorf(UnreadRules, at, `this looks like rules or a position, but only a tag such as [Rules "bell,beads=7"] or [Position "…"] sets those`)
	}
	rules, err := puluc.ParseRules(w.tag(tagRules).Value)
	stated := err == nil
	for _, t := range w.tags {
		changed, err := rules.With(t.Name + "=" + t.Value)
		if err == nil && changed != rules || !stated && !slices.Contains(knownTags, t.Name) && namesRules.MatchString(t.Value) {
			return unread(t.token)
		}
	}
	for _, text := range w.prose {
		if !stated && namesRules.MatchString(text.text) {
			return unread(text)
		}
	}
	return nil
}

// findSplit returns a warning if the tag that began this game may have been meant
// for the game before it.
func (w *writtenGame) findSplit() *Error {
	if w.number == 1 || len(w.tags) == 0 || w.hasWritersTags() && !w.afterBareTags {
		return nil
	}
	if w.afterBareTags || !w.hasBody() || !w.hasTag(tagRules) && (w.afterRules || w.firstTurn > 1) {
		return errorf(SplitGame, w.tags[0].token, "a new game begins at this tag, with nothing carried over; if it belongs to the game above, put it once among that game's tags")
	}
	return nil
}
