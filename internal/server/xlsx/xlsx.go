// Package xlsx writes a table as an Excel workbook. It is the server's alone, since its
// library would swell the static site's engine.
package xlsx

import (
	"errors"
	"io"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/puluc-game/puluc/internal/view/spreadsheet"
)

// Format is a workbook of one sheet. A string is a cell of text, so none can be taken for a formula.
var Format = spreadsheet.Format{
	Extension:   ".xlsx",
	ContentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
	Write:       write,
}

const (
	sheetName = "Puluc"
	shortDate = 14 // the built-in format that follows the reader's own region

	firstWidth, otherWidth = 32, 13 // in characters
)

func write(w io.Writer, table spreadsheet.Table) (err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := book.SetSheetName(book.GetSheetName(0), sheetName); err != nil {
		return err
	}
	if err := fill(book, table); err != nil {
		return err
	}
	return book.Write(w)
}

func fill(book *excelize.File, table spreadsheet.Table) error {
	bold, boldErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	date, dateErr := book.NewStyle(&excelize.Style{NumFmt: shortDate})
	sheet, err := book.NewStreamWriter(sheetName)
	if err := errors.Join(boldErr, dateErr, err); err != nil {
		return err
	}
	var header []any
	for _, name := range table.Header {
		header = append(header, excelize.Cell{StyleID: bold, Value: name})
	}
	err = errors.Join(
		sheet.SetColWidth(1, len(header), otherWidth),
		sheet.SetColWidth(1, 1, firstWidth),
		sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		sheet.SetRow("A1", header),
	)
	if err != nil {
		return err
	}
	for i, row := range table.Rows {
		first, _ := excelize.CoordinatesToCellName(1, i+2) // SetRow refuses a row that is past the last
		if err := sheet.SetRow(first, withDates(row, date)); err != nil {
			return err
		}
	}
	return sheet.Flush()
}

// withDates makes each time in a row the day that it is in its own zone.
func withDates(row []any, style int) (cells []any) {
	for _, cell := range row {
		if at, ok := cell.(time.Time); ok {
			day := time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, time.UTC)
			cell = excelize.Cell{StyleID: style, Value: day}
		}
		cells = append(cells, cell)
	}
	return cells
}
