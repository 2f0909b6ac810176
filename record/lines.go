package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// lines yields an input's lines as clean UTF-8, whatever it was saved as.
type lines struct {
	source  io.Reader
	scanner *bufio.Scanner
	number  int // of the line that next last returned

	peeked   bool
	ahead    string
	aheadErr error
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
	if l.scanner == nil {
		decoded, err := decode(l.source)
		if err != nil {
			return "", err
		}
		l.scanner = bufio.NewScanner(decoded)
		l.scanner.Buffer(nil, MaxBytes+len("\r\n"))
		l.scanner.Split(splitLines)
	}
	if l.scanner.Scan() {
		return cleanText(l.scanner.Text(), false), nil
	}
	switch err := l.scanner.Err(); {
	case err == nil:
		return "", io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		return "", errorf(TooLarge, token{line: l.number + 1}, "the line is longer than %d bytes", MaxBytes)
	case errors.Is(err, errBinary):
		return "", newError(NotText, token{line: l.number + 1}, err)
	default:
		return "", err
	}
}

var errBinary = errors.New("this is not text; save the record as a plain text file")

// decode recognises UTF-16 and UTF-32 by their byte-order marks, and UTF-16 also
// by its zero bytes.
func decode(source io.Reader) (io.Reader, error) {
	var start [4]byte
	n, err := io.ReadFull(source, start[:])
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	head := string(start[:n])
	whole := io.Reader(strings.NewReader(head))
	if err == nil {
		whole = io.MultiReader(whole, source)
	}
	var wide encoding.Encoding
	switch {
	case head == "\xff\xfe\x00\x00", head == "\x00\x00\xfe\xff":
		wide = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(head, "\xff\xfe"), n > 1 && head[0] != 0 && head[1] == 0:
		wide = utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case strings.HasPrefix(head, "\xfe\xff"), n > 1 && head[0] == 0 && head[1] != 0:
		wide = utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	default:
		return whole, nil
	}
	return wide.NewDecoder().Reader(whole), nil
}

// splitLines ends a line at LF, CRLF or a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := bytes.IndexAny(data, "\n\r\x00")
	switch {
	case i < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case i < 0, data[i] == '\r' && i+1 == len(data) && !atEOF:
		return 0, nil, nil
	case data[i] == 0:
		return 0, nil, errBinary
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	}
	return i + 1, data[:i], nil
}

// cleanText reads bytes that are not UTF-8 as Windows-1252, turns control
// characters and unusual spaces into plain spaces, and drops invisible marks.
func cleanText(text string, keepLines bool) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	var b strings.Builder
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[i])
		}
		i += size
		switch {
		case r == '\n' && keepLines:
			b.WriteRune(r)
		case r == '\ufeff', r == '\u200b', r == '\u2060', unicode.Is(unicode.Bidi_Control, r):
		case unicode.IsSpace(r), unicode.IsControl(r):
			b.WriteByte(' ')
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
