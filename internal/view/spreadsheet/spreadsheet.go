// Package spreadsheet writes CSV that a spreadsheet opens rightly.
package spreadsheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Table is a small sheet, for writing whole. Its cells are strings, ints, nil, and times,
// which stand for their days.
type Table struct {
	Header []string
	Rows   [][]any
}

// Format is a kind of file that a table can be written as.
type Format struct {
	Extension   string
	ContentType string
	Write       func(io.Writer, Table) error
}

// CSV begins with the mark by which Excel knows UTF-8.
var CSV = Format{".csv", "text/csv; charset=utf-8", writeTable}

func writeTable(w io.Writer, table Table) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	sheet := New(w, table.Header...)
	for _, row := range table.Rows {
		if err := sheet.Row(row...); err != nil {
			return err
		}
	}
	return sheet.Flush()
}

// Writer writes rows.
type Writer struct{ csv *csv.Writer }

// New writes the header.
func New(w io.Writer, header ...string) *Writer {
	s := &Writer{csv.NewWriter(w)}
	_ = s.csv.Write(header) // Flush returns any error
	return s
}

// Row writes cells. A string is text, and stays so even if it looks like a formula.
// A nil cell or pointer is empty.
func (s *Writer) Row(cells ...any) error {
	row := make([]string, len(cells))
	for i, cell := range cells {
		if pointer := reflect.ValueOf(cell); pointer.Kind() == reflect.Pointer && pointer.IsNil() {
			cell = nil
		} else if pointer.Kind() == reflect.Pointer {
			cell = pointer.Elem().Interface()
		}
		switch cell := cell.(type) {
		case nil:
		case float64:
			row[i] = strconv.FormatFloat(cell, 'f', 6, 64)
		case string:
			row[i] = defused(cell)
		case time.Time:
			row[i] = cell.Format(time.DateOnly)
		default:
			row[i] = fmt.Sprint(cell)
		}
	}
	return s.csv.Write(row)
}

// defused puts an apostrophe wherever a formula could begin. That is at the start, and after
// anything that parts cells for a spreadsheet that goes by semicolons, as in Spanish and
// French: it does not see the quotes round a cell that follows a comma.
func defused(text string) string {
	var done strings.Builder
	for {
		end := strings.IndexAny(text, ";\t\r\n") + 1
		if end == 0 {
			return done.String() + defusedAtStart(text)
		}
		done.WriteString(defusedAtStart(text[:end]))
		text = text[end:]
	}
}

func defusedAtStart(text string) string {
	bare := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
	if first, _ := utf8.DecodeRuneInString(bare); strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + text
	}
	return text
}

// Flush sends all that has been written, and returns the first error.
func (s *Writer) Flush() error {
	s.csv.Flush()
	return s.csv.Error()
}
