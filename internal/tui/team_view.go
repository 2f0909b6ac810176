package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/board"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/team"
)

func (g *teamScreen) view() []string {
	game := g.s.Team()
	rules := game.Rules()
	if small := g.tooSmall(board.RoadWidth(rules)); small != nil {
		return small
	}
	width := min(g.width, max(77, 3*rules.Rows()+4))
	// The title, the scores, the kernels and the keys take a line each.
	const fixed, panel = 4, 5
	spare := g.height - fixed - panel
	lanes := min(rules.Players(), max(spare/6, 1), 3)
	roster := min(rules.Players(), spare-2*lanes-2)
	title := g.accent.Render("P U L U C") + "   " + g.quiet.Render(g.Language.TeamGame(rules.Kind()))
	road := board.Road(game.Position(), g.marked(), g.look(g.s.Colours()), width, lanes)
	lines := slices.Concat(
		[]string{spread(title, " "+g.quiet.Render(clip(g.s.Standing(), width/2)), width)},
		centred(road, lipgloss.Width(road[lanes]), width),
		g.rosters(width, roster),
		g.drawLog(g.s.Events(), g.s.Colours(), width, min(spare-2*lanes-roster, 6)),
		fill(g.prompt(width, panel), panel),
		[]string{g.keys(width, g.keyHelps()...)},
	)
	for i, line := range lines {
		lines[i] = clip(line, width)
	}
	return lines
}

// marked returns the moves of the choice that is selected.
func (g *teamScreen) marked() []team.Move {
	if choices := g.choices(); len(choices) > 0 {
		return choices[g.selected].Moves
	}
	return nil
}

// rosters sets the teams side by side: each one's score, and as many of its players as fit.
func (g *teamScreen) rosters(width, height int) []string {
	game, lines := g.s.Team(), make([]string, height+1)
	for _, side := range referee.Sides {
		colour := g.s.Colours()[side]
		var players []string
		for _, who := range game.Rules().Team(side) {
			players = append(players, g.player(who, width/2-2))
		}
		head := bead(colour) + " " + g.tint(colour).Bold(true).Render(clip(g.s.Names()[side], width/2-12)) + "  " + g.strong.Render(strconv.Itoa(game.Score(side)))
		for i, line := range append([]string{head}, window(players, game.Position().Mover().Number-1, height)...) {
			lines[i] += pad(line, width/2)
		}
	}
	return lines
}

// player shows a place: its number and name, its runner's row and stack, and the beads in hand.
func (g *teamScreen) player(who team.Player, width int) string {
	game, colours := g.s.Team(), g.s.Colours()
	p, pointer, style := game.Position(), " ", lipgloss.NewStyle()
	if who == p.Mover() && game.Phase() != puluc.Over && game.Phase() != puluc.Opening {
		pointer, style = "▸", g.accent
	}
	var state string
	if i := slices.IndexFunc(p.Runners(), func(r team.Runner) bool { return r.Player == who }); i >= 0 {
		runner := p.Runners()[i]
		state = g.t("terminal.team.row", text.Args{"Row": runner.Row})
		for _, side := range referee.Sides {
			if count := len(slices.DeleteFunc(slices.Clone(runner.Carries), func(owner team.Player) bool { return owner.Side != side })); count > 0 {
				state += g.tint(colours[side]).Render(" +" + strconv.Itoa(count) + colours[side].Glyph)
			}
		}
	}
	hand := pad(g.tint(colours[who.Side]).Render(strings.Repeat(colours[who.Side].Glyph, p.InHand(who))), game.Rules().Beads())
	return spread(style.Render(fmt.Sprintf("%s%d %s", pointer, who.Number, g.s.NameOf(who))), " "+state+" "+hand, width)
}

// prompt says what is wanted of the players.
func (g *teamScreen) prompt(width, height int) []string {
	player := text.Args{"Name": g.s.Thrower()}
	headline, detail := describeThrows(g.s), ""
	switch next := g.s.Next(); {
	case g.question != nil:
		return wrap(g.question.text, width, g.alarm)
	case next == referee.Finished:
		return append(wrap("✦ "+g.s.Ending(), width, g.accent), g.notes(describeCaptures(g.s), width)...)
	case next == referee.TypedThrow:
		headline, detail = g.t("terminal.prompt.real", player)+" "+g.typed+"▁", headline+" "+g.t("terminal.prompt.real.detail")
	case next == referee.PersonThrows && !g.s.GoesOnUnasked():
		headline = g.t("terminal.prompt.throw", player)
	case headline == "":
		headline = g.t("terminal.prompt.waiting", player)
	}
	var list []string
	for i, turn := range g.choices() {
		list = append(list, g.choiceLine(i, i == g.selected, g.Language.TeamChoice(turn), turn.String(), width))
	}
	return slices.Concat(wrap(headline, width, g.strong), window(list, g.selected, height-2), g.notes(strings.TrimSpace(detail), width))
}

// describeThrows tells the throws of a team's turn so far, and is empty if there is none.
func describeThrows(s *play.Game) string {
	switch throws := s.Team().Pending(); len(throws) {
	case 0:
		return ""
	case 1:
		return s.Language.Throw(s.Thrower(), throws[0])
	default:
		return s.Language.T("play.throws", text.Args{"Name": s.Thrower(), "First": throws[0], "Second": throws[1]})
	}
}

// describeCaptures lists the players who have captured, each with how many beads.
func describeCaptures(s *play.Game) string {
	var parts []string
	for _, side := range referee.Sides {
		for _, who := range s.Team().Rules().Team(side) {
			if beads := s.Team().Captures(who); beads > 0 {
				parts = append(parts, fmt.Sprintf("%s (%d)", s.NameOf(who), beads))
			}
		}
	}
	if parts == nil {
		return ""
	}
	return s.Language.T("teams.captures.list", text.Args{"Players": strings.Join(parts, ", ")})
}
