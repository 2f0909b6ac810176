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
	lines       lines
	rest        string // what is left of the current line
	atLineStart bool   // nothing has been cut from the current line
	games       int
	done        bool // the input has ended, or cannot be read further

	written writtenGame
	// unplaced holds comments and free text whose place is not yet known: if the next
	// thing is a tag that begins a game, they may be its title.
	unplaced []unplacedText
}

type unplacedText struct {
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
	r.written = writtenGame{entries: r.written.entries[:0]}
	var rec *Record
	err := r.scanGame()
	if err != nil {
		r.done = true
	} else {
		rec, err = r.written.build()
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Game = r.games
	}
	return rec, err
}

// scanGame fills r.written, up to the tag that begins the next game.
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
		r.atLineStart = false
		if err := r.written.checkLimits(r.lines.number); err != nil {
			return err
		}
	}
}

func (r *Reader) nextLine() (err error) {
	if r.rest, err = r.lines.next(); err != nil {
		return err
	}
	r.atLineStart = true
	if trimSpaces(r.rest) == "" {
		for i := len(r.unplaced) - 1; i >= 0 && r.unplaced[i].heading; i-- {
			r.unplaced[i].heading = false
		}
	}
	r.written.bytes += len(r.rest) + 1
	return r.written.checkLimits(r.lines.number)
}

// since returns what has been cut from the line since start.
func (r *Reader) since(start string) token {
	return token{r.lines.number, strings.TrimSpace(start[:len(start)-len(r.rest)])}
}

func (r *Reader) finish() error {
	r.done = true
	switch {
	case r.written.begun(), r.written.fault != nil:
		r.place(len(r.unplaced), false)
		return nil
	case len(r.unplaced) > 0:
		return errNoGame(r.unplaced[0].token)
	}
	return io.EOF
}

func (r *Reader) scanTag() (nextGame bool) {
	start := r.rest
	tag, rest, ok := cutTag(start)
	// Brackets among the entries that hold no quotes are more likely a remark than a
	// tag, and must not cut the game in two.
	remark := r.written.hasBody() && (!ok || !r.atLineStart) && !strings.ContainsAny(start[:len(start)-len(rest)], `"“”„«`)
	if remark {
		r.place(len(r.unplaced), false)
		r.rest = rest
		r.written.addEntry(entry{token: r.since(start)})
		return false
	}
	if r.written.hasBody() || ok && r.written.hasTag(tag.Name) {
		title := slices.IndexFunc(r.unplaced, func(n unplacedText) bool { return n.free || n.heading })
		if title < 0 {
			title = len(r.unplaced)
		}
		r.place(title, false)
		return true
	}
	r.place(len(r.unplaced), true)
	if r.rest = rest; ok {
		r.written.tags = append(r.written.tags, writtenTag{tag, r.since(start)})
	} else {
		r.written.fail(errorf(BadTag, r.since(start), `want a tag such as [South "Ixchel"]`))
	}
	return false
}

func (r *Reader) scanComment() error {
	comment := unplacedText{token: token{line: r.lines.number}, heading: r.atLineStart}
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
		r.unplaced = append(r.unplaced, comment)
	}
	return nil
}

// scanMoves cuts a turn number, an entry, a result or a line of free text.
func (r *Reader) scanMoves() {
	start, w := r.rest, &r.written
	if r.atLineStart && r.isFreeText() {
		r.rest = ""
		r.unplaced = append(r.unplaced, unplacedText{token: r.since(start), free: true})
		return
	}
	if rest, ok := cutTurnNumber(start); ok {
		r.rest = rest
		return
	}
	untagged := !w.begun() && !slices.ContainsFunc(r.unplaced, func(n unplacedText) bool { return n.free && mistypedMoves.MatchString(n.text) })
	r.place(len(r.unplaced), untagged)
	if throw, rest, ok := cutThrow(start); ok {
		var move string
		move, r.rest, _ = cutMove(rest)
		w.addEntry(entry{r.since(start), throw, move})
	} else if result, rest, ok := cutResult(start); ok && w.result == nil {
		r.rest = rest
		w.result = &writtenResult{result, r.since(start)}
	} else {
		_, r.rest = cutWord(start)
		w.addEntry(entry{token: r.since(start)})
	}
}

func (r *Reader) isFreeText() bool {
	if startsWithEntry(r.rest) {
		return false
	}
	_, _, isResult := cutResult(r.rest)
	return !r.written.begun() || !isResult && !mistypedMoves.MatchString(r.rest)
}

// place gives the first n unplaced texts to the game being read.
func (r *Reader) place(n int, allowFree bool) {
	after := len(r.written.entries)
	if !r.written.begun() && allowFree {
		after = Title
	}
	for _, u := range r.unplaced[:n] {
		if u.free && !allowFree {
			r.written.addEntry(entry{token: u.token})
		} else {
			r.written.comments = append(r.written.comments, Comment{After: after, Text: u.text})
		}
	}
	r.unplaced = r.unplaced[n:]
}
