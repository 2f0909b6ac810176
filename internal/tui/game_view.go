package tui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/board"
)

const (
	minWidth  = 40
	minHeight = 16
	maxWidth  = 140
)

// heights shares the window out among the parts of the game screen.
type heights struct{ title, board, bar, log, panel, gap int }

func (g *gameScreen) heights() heights {
	h := heights{board: board.MinHeight, panel: 4}
	if g.s.Settings().Bar {
		h.bar = 1
	}
	const playersAndKeys = 2
	spare := g.height - playersAndKeys - h.board - h.bar - h.panel
	tallest := min(max(2*g.s.TwoPlayer().Rules().Beads(), 6), 14) + board.Margin
	// Each part grows in turn to the size given, in order of need.
	for _, want := range []struct {
		part *int
		size int
	}{
		{&h.log, 1}, {&h.panel, diceHeight}, {&h.title, 1}, {&h.log, 2}, {&h.panel, 6}, {&h.board, board.MinHeight + 1},
		{&h.gap, 1}, {&h.log, 3}, {&h.board, board.MinHeight + 2}, {&h.panel, 7}, {&h.title, 2}, {&h.log, 5},
		{&h.panel, 9}, {&h.board, tallest}, {&h.log, 7},
	} {
		more := max(min(want.size-*want.part, spare), 0)
		*want.part += more
		spare -= more
	}
	return h
}

func (g *gameScreen) view() []string {
	rules := g.s.TwoPlayer().Rules()
	if small := g.tooSmall(board.MinWidth(rules)); small != nil {
		return small
	}
	h, picture := g.heights(), g.picture()
	width := max(board.Width(rules, min(g.width, maxWidth)), min(g.width, 77))
	drawn := centred(board.Draw(picture, g.look(g.s.Colours()), width, h.board), board.Width(rules, width), width)
	lines := slices.Concat(
		fill([]string{spread(g.title(rules), " "+g.quiet.Render(clip(g.standing(), width/2)), width)}, h.title),
		[]string{spread(g.player(puluc.South, picture.Position, width/2), g.player(puluc.North, picture.Position, width/2), width)},
		drawn,
		fill([]string{g.bar(width)}, h.bar),
		g.below(width, h),
		[]string{g.keys(width, g.keyHelps()...)},
	)
	for i, line := range lines {
		lines[i] = clip(line, width)
	}
	return lines
}

// below shows the log and the panel or, once the game is over, its ending in the room of both.
func (g *gameScreen) below(width int, h heights) []string {
	if g.s.Next() == referee.Finished && !g.animating() && g.question == nil {
		return fill(g.ending(width, h.log+h.gap+h.panel), h.log+h.gap+h.panel)
	}
	return slices.Concat(g.log(width, h.log), fill(nil, h.gap), g.panel(width, h.panel))
}

// standing is the running score, which waits for the last move to be seen.
func (g *gameScreen) standing() string {
	if g.s.Next() == referee.Finished {
		return ""
	}
	return g.s.Standing()
}

func (g *gameScreen) picture() board.Picture {
	last := g.s.LastPly()
	if g.step > 0 {
		return board.Picture{Position: last.Before, Preview: last.Move, Step: g.step}
	}
	picture := board.Picture{Position: g.s.TwoPlayer().Position(), Last: last}
	if moves := g.choices(); len(moves) > 0 && g.tumbles == 0 {
		picture.Preview = moves[g.selected]
	}
	return picture
}

// player shows a side's bead, name and score. The name of the side whose turn it
// is has a pointer.
func (g *gameScreen) player(side puluc.Side, shown puluc.Position, width int) string {
	game, colour := g.s.TwoPlayer(), g.s.Colours()[side]
	score := game.Score(side)
	if g.step > 0 {
		score = shown.Claimed(side)
	}
	claimed := g.t("terminal.score", text.Args{"Count": score, "Beads": game.Rules().Beads()})
	if width < 30 {
		claimed = strconv.Itoa(score)
	}
	name := g.tint(colour).Bold(true).Render(clip(g.s.Names()[side], width-lipgloss.Width(claimed)-8))
	pointer := " "
	if game.Phase() != puluc.Over && game.Turn() == side {
		pointer = g.accent.Render([2]string{"◂", "▸"}[side])
	}
	parts := []string{bead(colour), name, claimed, pointer}
	if side == puluc.North {
		slices.Reverse(parts)
	}
	return strings.Join(parts, " ")
}

func (g *gameScreen) bar(width int) string {
	const labelWidth = 7
	colours := g.s.Colours()
	south, north := g.s.Percent(g.chance), g.s.Percent(eval.Chance{Win: 1 - g.chance.Win, Exact: g.chance.Exact})
	label := max(lipgloss.Width(south)+1, lipgloss.Width(north)+1, labelWidth)
	length := max(width-2*label-1, 2)
	filled := int(math.Round(g.chance.Win * float64(length)))
	if g.chance.Win > 0 && g.chance.Win < 1 {
		filled = min(max(filled, 1), length-1)
	}
	return spread(pad(south, label)+
		g.tint(colours[puluc.South]).Render(strings.Repeat("▄", filled))+" "+
		g.tint(colours[puluc.North]).Render(strings.Repeat("▄", length-filled)), north, width)
}

func (g *gameScreen) log(width, height int) []string {
	events := g.s.Events()
	if g.tumbles > 0 {
		events = events[:g.told] // or the log would give the throw away
	}
	return g.drawLog(events, g.s.Colours(), width, height)
}
