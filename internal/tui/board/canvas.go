package board

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// canvas is a grid of characters that are each one column wide.
type canvas [][]cell

type cell struct {
	char  rune
	style *lipgloss.Style
}

func newCanvas(width, height int) canvas {
	c := make(canvas, height)
	for y := range c {
		c[y] = make([]cell, width)
	}
	return c
}

// put writes text from a column on. What falls outside the canvas is left out.
func (c canvas) put(x, y int, text string, style *lipgloss.Style) {
	for _, char := range text {
		if y >= 0 && y < len(c) && x >= 0 && x < len(c[y]) {
			c[y][x] = cell{char, style}
		}
		x++
	}
}

// centre writes text around a column.
func (c canvas) centre(x, y int, text string, style *lipgloss.Style) {
	c.put(x-(lipgloss.Width(text)-1)/2, y, text, style)
}

func (c canvas) isBlank(from, to, y int) bool {
	for _, cell := range c[y][max(from, 0):min(to+1, len(c[y]))] {
		if cell.char != 0 {
			return false
		}
	}
	return true
}

func (c canvas) lines() []string {
	lines := make([]string, len(c))
	for y, row := range c {
		for len(row) > 0 && row[len(row)-1].char == 0 {
			row = row[:len(row)-1]
		}
		var line strings.Builder
		for len(row) > 0 {
			var run []rune
			style := row[0].style
			for ; len(row) > 0 && row[0].style == style; row = row[1:] {
				run = append(run, max(row[0].char, ' '))
			}
			if style == nil {
				line.WriteString(string(run))
			} else {
				line.WriteString(style.Render(string(run)))
			}
		}
		lines[y] = line.String()
	}
	return lines
}
