package record

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

// Reader reads the games of a file one at a time, in constant memory.
type Reader struct {
	lines lines
	rest  string // what is left of the current line
	fresh bool   // nothing has been cut from the current line
	games int
	done  bool // the input has ended, or cannot be read further

	draft draft
	// loose holds comments and free text whose place is not yet known: if the next
	// thing is a tag that begins a game, they may be its title.
	loose []note
}

type note struct {
	token
	free bool // not in braces
	// heading is set on a comment that starts its line and has no blank line below.
	heading bool
}

// NewReader returns a reader of UTF-8, UTF-16 or Windows-1252 text.
func NewReader(source io.Reader) *Reader { return &Reader{lines: lines{source: source}} }

// Parse reads text that holds exactly one game. The error is an [*Error].
func Parse(text string) (*Record, error) {
	r := NewReader(strings.NewReader(text))
	rec, err := r.Read()
	switch {
	case errors.Is(err, io.EOF):
		return nil, errNoGame(token{line: 1})
	case err == nil && !r.done:
		return nil, errorf(ManyGames, token{line: r.lines.number}, "a second game begins here; want only one")
	}
	return rec, err
}

func errNoGame(at token) *Error {
	return errorf(NoGame, at, "there is no game here; want tags such as [Rules \"standard\"] or entries such as 3:S-3")
}

// All yields each game in turn, or the error that [Reader.Read] gives for it.
func (r *Reader) All() iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		for {
			rec, err := r.Read()
			if errors.Is(err, io.EOF) || !yield(rec, err) {
				return
			}
		}
	}
}

// Read returns the next game, or io.EOF when there is none. Any other error is an
// [*Error] or the source's own. After a faulty game Read goes on with the next;
// after [NotText], [TooLarge] or an error of the source it gives io.EOF.
func (r *Reader) Read() (*Record, error) {
	if r.done {
		return nil, io.EOF
	}
	r.games++
	r.draft = draft{entries: r.draft.entries[:0]}
	var rec *Record
	err := r.scanGame()
	if err != nil {
		r.done = true
	} else {
		rec, err = r.draft.build()
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Game = r.games
	}
	return rec, err
}

// scanGame fills the draft, up to the tag that begins the next game.
func (r *Reader) scanGame() error {
	for {
		if r.rest = strings.TrimLeft(r.rest, separators); r.rest == "" {
			if err := r.nextLine(); errors.Is(err, io.EOF) {
				return r.finish()
			} else if err != nil {
				return err
			}
			continue
		}
		switch r.rest[0] {
		case '[':
			if nextGame := r.scanTag(); nextGame {
				return nil
			}
		case '{':
			if err := r.scanComment(); err != nil {
				return err
			}
		default:
			r.scanMoves()
		}
		r.fresh = false
		if err := r.draft.checkLimits(r.lines.number); err != nil {
			return err
		}
	}
}

func (r *Reader) nextLine() (err error) {
	if r.rest, err = r.lines.next(); err != nil {
		return err
	}
	r.fresh = true
	if trimSpaces(r.rest) == "" {
		for i := len(r.loose) - 1; i >= 0 && r.loose[i].heading; i-- {
			r.loose[i].heading = false
		}
	}
	r.draft.bytes += len(r.rest) + 1
	return r.draft.checkLimits(r.lines.number)
}

// since returns what has been cut from the line since start.
func (r *Reader) since(start string) token {
	return token{r.lines.number, strings.TrimSpace(start[:len(start)-len(r.rest)])}
}

func (r *Reader) finish() error {
	r.done = true
	switch {
	case r.draft.begun(), r.draft.fault != nil:
		r.settle(len(r.loose), false)
		return nil
	case len(r.loose) > 0:
		return errNoGame(r.loose[0].token)
	}
	return io.EOF
}

func (r *Reader) scanTag() (nextGame bool) {
	start := r.rest
	tag, rest, ok := cutTag(start)
	// Brackets among the entries that hold no quotes are more likely a remark than a
	// tag, and must not cut the game in two.
	remark := r.draft.hasBody() && (!ok || !r.fresh) && !strings.ContainsAny(start[:len(start)-len(rest)], `"“”„«`)
	if remark {
		r.settle(len(r.loose), false)
		r.rest = rest
		r.draft.addEntry(entry{token: r.since(start)})
		return false
	}
	if r.draft.hasBody() || ok && r.draft.hasTag(tag.Name) {
		title := slices.IndexFunc(r.loose, func(n note) bool { return n.free || n.heading })
		if title < 0 {
			title = len(r.loose)
		}
		r.settle(title, false)
		return true
	}
	r.settle(len(r.loose), true)
	if r.rest = rest; ok {
		r.draft.tags = append(r.draft.tags, writtenTag{tag, r.since(start)})
	} else {
		r.draft.fail(errorf(BadTag, r.since(start), `want a tag such as [South "Ixchel"]`))
	}
	return false
}

func (r *Reader) scanComment() error {
	comment := note{token: token{line: r.lines.number}, heading: r.fresh}
	opening := token{r.lines.number, r.rest}
	var text strings.Builder
	for r.rest = r.rest[1:]; ; {
		part, rest, closed := cutUnescaped(r.rest, '}')
		text.WriteString(part)
		if r.rest = rest; closed {
			break
		}
		text.WriteByte('\n')
		if err := r.nextLine(); errors.Is(err, io.EOF) {
			return errorf(OpenComment, opening, "this comment has no closing }")
		} else if err != nil {
			return err
		}
	}
	if comment.text = strings.TrimSpace(unescaper.Replace(text.String())); comment.text != "" {
		r.loose = append(r.loose, comment)
	}
	return nil
}

// scanMoves cuts a turn number, an entry, a result or a line of free text.
func (r *Reader) scanMoves() {
	start, d := r.rest, &r.draft
	if r.fresh && r.isFreeText() {
		r.rest = ""
		r.loose = append(r.loose, note{token: r.since(start), free: true})
		return
	}
	if rest, ok := cutTurnNumber(start); ok {
		r.rest = rest
		return
	}
	untagged := !d.begun() && !slices.ContainsFunc(r.loose, func(n note) bool { return n.free && mistypedMoves.MatchString(n.text) })
	r.settle(len(r.loose), untagged)
	if throw, rest, ok := cutThrow(start); ok {
		var move string
		move, r.rest, _ = cutMove(rest)
		d.addEntry(entry{r.since(start), throw, move})
	} else if result, rest, ok := cutResult(start); ok && d.result == nil {
		r.rest = rest
		d.result = &writtenResult{result, r.since(start)}
	} else {
		_, r.rest = cutWord(start)
		d.addEntry(entry{token: r.since(start)})
	}
}

func (r *Reader) isFreeText() bool {
	if startsWithEntry(r.rest) {
		return false
	}
	_, _, isResult := cutResult(r.rest)
	return !r.draft.begun() || !isResult && !mistypedMoves.MatchString(r.rest)
}

// settle gives the first n loose notes to the game being read.
func (r *Reader) settle(n int, allowFree bool) {
	after := len(r.draft.entries)
	if !r.draft.begun() && allowFree {
		after = Title
	}
	for _, note := range r.loose[:n] {
		if note.free && !allowFree {
			r.draft.addEntry(entry{token: note.token})
		} else {
			r.draft.comments = append(r.draft.comments, Comment{After: after, Text: note.text})
		}
	}
	r.loose = r.loose[n:]
}
