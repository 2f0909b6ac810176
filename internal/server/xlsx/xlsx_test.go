package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"slices"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/view/spreadsheet"
)

type cell struct {
	At      string `xml:"r,attr"`
	Formula string `xml:"f"`
	Number  string `xml:"v"`
	Text    string `xml:"is>t"`
}

// The workbook is read without the library that wrote it.
func TestTextStaysTextAndNumbersAndDatesAreNumbers(t *testing.T) {
	evening := time.Date(2026, 1, 2, 19, 0, 0, 0, time.FixedZone("Guatemala", -6*3600))
	table := spreadsheet.Table{Header: []string{"Sesión"}, Rows: [][]any{{"=6*7", 3, nil, evening}, {"007"}, {"<b>&Ixq’anil"}}}
	var file bytes.Buffer
	if err := Format.Write(&file, table); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	text, err := fs.ReadFile(archive, "xl/worksheets/sheet1.xml")
	if err != nil {
		t.Fatal(err)
	}
	var sheet struct {
		Cells []cell `xml:"sheetData>row>c"`
	}
	if err := xml.Unmarshal(text, &sheet); err != nil {
		t.Fatal(err)
	}
	want := []cell{
		{At: "A1", Text: "Sesión"},
		{At: "A2", Text: "=6*7"},
		{At: "B2", Number: "3"},
		{At: "D2", Number: "46024"}, // days from 30 December 1899 to 2 January 2026
		{At: "A3", Text: "007"},
		{At: "A4", Text: "<b>&Ixq’anil"},
	}
	if !slices.Equal(sheet.Cells, want) {
		t.Errorf("got %+v", sheet.Cells)
	}
}
