package guide

import (
	"testing"

	"github.com/puluc-game/puluc"
)

func TestEveryBoardFitsItsSheetsWithLargeRows(t *testing.T) {
	const rounding = 1e-9
	for rows := puluc.MinRows; rows <= puluc.MaxRows; rows++ {
		board, sheets := layOutBoard(rows), 1
		if rows > 24 {
			sheets = 3
		} else if rows > 11 {
			sheets = 2
		}
		if len(board.Sheets) != sheets || board.RowHeight < smallestRow {
			t.Errorf("%d rows: %d sheets with rows of %.1f mm, want %d", rows, len(board.Sheets), board.RowHeight, sheets)
		}
		next := 1
		for i, s := range board.Sheets {
			room := map[bool]float64{true: baseHeight, false: joinHeight}
			if s.Top+rounding < room[s.NorthsBase] || s.Bottom-rounding > sheetHeight-room[s.SouthsBase] {
				t.Errorf("%d rows: sheet %d runs from %.1f to %.1f mm", rows, s.Number, s.Top, s.Bottom)
			}
			if s.SouthsBase != (i == 0) || s.NorthsBase != (i == sheets-1) {
				t.Errorf("%d rows: sheet %d has the wrong bases", rows, s.Number)
			}
			for _, row := range s.Rows {
				if row.Number != next || row.Middle < s.Top || row.Middle > s.Bottom {
					t.Errorf("%d rows: %+v where row %d belongs", rows, row, next)
				}
				next++
			}
		}
		if next != rows+1 {
			t.Errorf("%d rows: %d are printed", rows, next-1)
		}
	}
}
