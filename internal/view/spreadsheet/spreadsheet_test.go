package spreadsheet

import (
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
