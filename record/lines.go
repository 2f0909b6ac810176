package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lines yields an input's lines as clean UTF-8.
type lines struct {
	scanner *bufio.Scanner
	number  int // of the line that next last returned

	peeked   bool
	ahead    string
	aheadErr error
}

// newLines reads UTF-8, or UTF-16 that begins with its byte-order mark.
func newLines(source io.Reader) lines {
	scanner := bufio.NewScanner(transform.NewReader(source, textunicode.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, MaxBytes+len("\r\n"))
	scanner.Split(new(splitter).split)
	return lines{scanner: scanner}
}

// next returns the next line, or io.EOF.
func (l *lines) next() (string, error) {
	l.peek()
	l.number++
	l.peeked = false
	return l.ahead, l.aheadErr
}

// peek returns the line that next will return, or "" if there is none.
func (l *lines) peek() string {
	if !l.peeked {
		l.ahead, l.aheadErr = l.read()
		l.peeked = true
	}
	return l.ahead
}

func (l *lines) read() (string, error) {
	at := token{line: l.number + 1}
	if l.scanner.Scan() {
		// Here the line is known, and a UTF-8 mark cannot switch the check off, as it would a decoder's.
		if !utf8.Valid(l.scanner.Bytes()) {
			return "", newError(NotText, at, errNotText)
		}
		return cleanText(l.scanner.Text(), false), nil
	}
	switch err := l.scanner.Err(); {
	case err == nil:
		return "", io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		return "", errorf(TooLarge, at, "the line is longer than %d bytes", MaxBytes)
	case errors.Is(err, errNotText):
		return "", newError(NotText, at, err)
	default:
		return "", err
	}
}

var errNotText = errors.New("this is not plain text in UTF-8; save it as UTF-8")

// splitter ends a line at LF, CRLF or a lone CR.
type splitter struct {
	searched int // a long line arrives a little at a time, and is searched only once
}

func (s *splitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := len(data)
	if found := bytes.IndexAny(data[s.searched:], "\n\r\x00"); found >= 0 {
		i = s.searched + found
	}
	s.searched = 0
	switch {
	case i == len(data) && atEOF && len(data) > 0:
		return len(data), data, nil
	case i == len(data), data[i] == '\r' && i+1 == len(data) && !atEOF:
		s.searched = i
		return 0, nil, nil
	case data[i] == 0:
		return 0, nil, errNotText
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	}
	return i + 1, data[:i], nil
}

// cleanText turns control characters and unusual spaces into plain spaces, and drops
// invisible marks.
func cleanText(text string, keepLines bool) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && keepLines:
			return r
		case r == '\ufeff', r == '\u200b', r == '\u2060', unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsSpace(r), unicode.IsControl(r):
			return ' '
		}
		return r
	}, text)
}
