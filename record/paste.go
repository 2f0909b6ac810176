package record

import (
	"slices"
	"strings"

	"github.com/puluc-game/puluc/internal/plumbing/lazy"
)

// The functions here undo what mail and chat do to a record.

// cutQuoteMarks cuts up to limit of the > marks that mail puts before a quoted line.
func cutQuoteMarks(line string, limit int) (rest string, marks int) {
	for ; marks < limit; marks++ {
		after, ok := strings.CutPrefix(trimSpaces(line), ">")
		if !ok {
			break
		}
		line = strings.TrimPrefix(after, " ")
	}
	return line, marks
}

var (
	fence = lazy.Regexp("^ *(```+|~~~+) *[[:alpha:]]* *$")
	// speaker is what a chat puts before a message that begins with a tag.
	speaker = lazy.Regexp("^((?:\\[\\d[^\\]]*\\])?[^\\[{]*:)[ `]*\\[\\pL+ +[" + quotes + "]")
)

func isFence(line string) bool {
	return (strings.Contains(line, "```") || strings.Contains(line, "~~~")) && fence().MatchString(line)
}

// isHalfEntry reports whether text is an entry that the end of its line cut short.
func isHalfEntry(text string) bool {
	_, move, ok := cutThrow(text)
	rest, _ := cutPlace(move)
	return ok && strings.TrimLeft(rest, " "+links) == ""
}

// narrow turns the full-width letters and digits of Asian keyboards into plain ones.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}

// narrowEntries narrows the entries that a line begins with, and leaves its words alone.
func narrowEntries(line string) string {
	if !strings.Contains(line, "\xef") { // how every full-width character begins
		return line
	}
	end := strings.IndexAny(line, "{[")
	if end < 0 {
		end = len(line)
	}
	if entries := narrow(line[:end]); entries != line[:end] && startsWithEntry(trimSpaces(entries)) {
		return entries + line[end:]
	}
	return line
}

// joinEntry joins the halves of an entry that was wrapped, if they make one.
func joinEntry(half, next string) (string, bool) {
	return half + next, startsWithEntry(half + next)
}

// joinTag joins the halves of a tag that was wrapped, if they make one.
func joinTag(half, next string) (string, bool) {
	half = strings.TrimRight(half, " ")
	tag, _, ok := cutTag(half + " " + next)
	if strings.HasSuffix(half, "-") || slices.Contains(proofTags, tag.Name) && strings.ContainsAny(half, quotes) {
		return half + next, ok
	}
	return half + " " + next, ok && tag.quoted
}

// unwrap takes in the next line, if join finds that it completes the current one.
func (r *Reader) unwrap(join func(half, next string) (string, bool)) {
	next, _ := cutQuoteMarks(r.lines.peek(), r.quoteMarks)
	if whole, ok := join(r.rest, trimSpaces(next)); ok {
		_, _ = r.lines.next() // it was read already
		r.rest = whole
		r.written.bytes += len(next) + 1
	}
}
