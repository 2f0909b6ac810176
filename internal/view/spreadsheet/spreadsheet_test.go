package spreadsheet

import (
	"encoding/csv"
	"errors"
	"strings"
	"testing"
)

func TestTextStaysTextAndNumbersStayNumbers(t *testing.T) {
	var out strings.Builder
	w := New(&out, "name", "luck")
	err := errors.Join(w.Row("=1+1", -0.25), w.Row(new(" @home"), new(3)), w.Row(`José, "Pepe"`, (*int)(nil)), w.Flush())
	if want := "name,luck\n'=1+1,-0.250000\n' @home,3\n\"José, \"\"Pepe\"\"\",\n"; out.String() != want || err != nil {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestNoCellIsAFormulaUnderEitherSeparator(t *testing.T) {
	for name, want := range map[string]string{
		"a;=6*7;":      "a;'=6*7;",
		"a; +1;-2;@x":  "a;' +1;'-2;'@x",
		`a;"=6*7";`:    `a;'"=6*7";`,
		"a\t=1\n=2":    "a\t'=1\n'=2",
		"\t=1":         "\t'=1",
		"＝1":           "'＝1",
		"Ana-María; 2": "Ana-María; 2",
		"a,=1":         "a,=1", // quotes keep it whole
	} {
		var out strings.Builder
		w := New(&out, "game", "name")
		if err := errors.Join(w.Row(1, name), w.Flush()); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || rows[1][1] != want {
			t.Errorf("%q by commas: got %q, %v; want %q", name, rows, err, want)
		}
		for _, cell := range strings.FieldsFunc(out.String(), func(r rune) bool { return r == ';' || r == '\n' }) {
			if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@") == 0 {
				t.Errorf("%q by semicolons has the formula %q", name, cell)
			}
		}
	}
}
