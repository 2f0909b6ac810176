// Package spreadsheet writes CSV that a spreadsheet opens rightly.
package spreadsheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
)

// Writer writes rows.
type Writer struct{ csv *csv.Writer }

// Mark begins a file that is meant for Excel, which knows UTF-8 by it. Other programs
// may take it for part of the first column's name.
const Mark = "\ufeff"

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
			if row[i] = cell; strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				row[i] = "'" + cell
			}
		default:
			row[i] = fmt.Sprint(cell)
		}
	}
	return s.csv.Write(row)
}

// Flush sends all that has been written, and returns the first error.
func (s *Writer) Flush() error {
	s.csv.Flush()
	return s.csv.Error()
}
