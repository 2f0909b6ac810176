package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
)

// panel shows the dice, and beside them what is wanted of the player.
func (g *gameScreen) panel(width, height int) []string {
	if width < 60 || height < diceHeight {
		return fill(g.prompt(width, height), height)
	}
	dice, prompt := fill(g.dice(), height), fill(g.prompt(width-diceWidth-2, height), height)
	for i := range prompt {
		prompt[i] = pad(dice[i], diceWidth+2) + prompt[i]
	}
	return prompt
}

func (g *gameScreen) prompt(width, height int) []string {
	game := g.s.TwoPlayer()
	player := text.Args{"Name": g.s.Names()[game.Turn()], "Throw": game.Pending()}
	var headline, detail string
	switch next := g.s.Next(); {
	case g.animating():
		return nil
	case g.question != nil:
		return wrap(g.question.text, width, g.alarm)
	case next == referee.PersonMoves:
		return g.moveList(width, height)
	case next == referee.TypedThrow:
		headline, detail = g.t("terminal.prompt.real", player)+" "+g.typed+"▁", g.t("terminal.prompt.real.detail")
	case next == referee.Forced:
		headline = g.Language.Pass(g.s.Names()[game.Turn()], game.Position(), game.Pending())
	case next == referee.BotMoves:
		headline = g.thrown()
	case next == referee.BotThrows:
		headline = g.t("terminal.prompt.waiting", player)
	default:
		headline = g.t("terminal.prompt.throw", player)
	}
	if game.Phase() == puluc.Opening {
		detail = strings.TrimSpace(g.t("terminal.prompt.opening") + " " + detail)
	} else if game.Phase() == puluc.Throwing && game.Position().SecondThrow() {
		detail = strings.TrimSpace(g.t("terminal.prompt.second") + " " + detail)
	}
	return append(wrap(headline, width, g.strong), g.notes(detail, width)...)
}

// ending says why the game ended, how the match stands and how the game was played, as far as there is room.
func (g *gameScreen) ending(width, height int) []string {
	var offer string
	switch {
	case g.earned != "":
		offer = g.t("terminal.earned", text.Args{"Level": g.Language.Bot(g.earned, true)})
	case g.offersPace:
		offer = g.t("terminal.pace")
	}
	lines := wrap("✦ "+strings.TrimSpace(g.s.Ending()+"\n"+g.s.Standing()), width, g.accent)
	lines = slices.Concat(lines, g.notes(offer, width), wrap(cmp.Or(g.verdict, g.t("terminal.prompt.over")), width, lipgloss.NewStyle()))
	return append(g.log(width, min(max(height-len(lines), 0), 2)), lines...)
}

func (g *gameScreen) thrown() string {
	game := g.s.TwoPlayer()
	sentence := g.Language.Throw(g.s.Names()[game.Turn()], game.Pending())
	if _, faces := g.s.LastThrow(); game.Rules().Dice() == puluc.Die && len(faces) > 1 {
		sentence += " " + g.t("terminal.after_sixes", text.Args{"Count": len(faces) - 1})
	}
	return sentence
}

// moveList offers the moves. Under them goes the reason of a hint, or else why
// other beads cannot move.
func (g *gameScreen) moveList(width, height int) []string {
	game, moves := g.s.TwoPlayer(), g.choices()
	lines := make([]string, len(moves))
	for i, m := range moves {
		aside := m.String()
		if width < 50 {
			aside = ""
		}
		if g.hints != nil {
			aside += "  " + g.s.Percent(g.hints[i].Chance)
		}
		lines[i] = g.choiceLine(i, i == g.selected, g.Language.Choice(m), aside, width)
	}

	var details []string
	for _, obstacle := range game.Position().Obstacles(game.Pending()) {
		details = append(details, g.Language.Obstacle(game.Rules(), obstacle))
	}
	if g.hints != nil {
		details = []string{g.hints[g.selected].Reason}
	}
	notes := g.notes(strings.Join(details, " "), width)
	// A reason or a notice is worth scrolling the list for; an obstacle is not.
	room := height - 1 - len(moves)
	if g.hints != nil || g.notice != "" || g.s.SaveError() != nil {
		room = max(room, min(2, height-3))
	}
	if room = max(room, 0); len(notes) > room {
		if notes = notes[:room]; room > 0 {
			notes[room-1] = clip(notes[room-1], width-1) + "…"
		}
	}

	shown := window(lines, g.selected, height-1-len(notes))
	headline := g.strong.Render(g.thrown())
	var aside []string
	if g.hints != nil {
		aside = append(aside, g.t("terminal.prompt.hints"))
	}
	if len(shown) < len(moves) {
		aside = append(aside, fmt.Sprintf("↕ %d/%d", g.selected+1, len(moves)))
	}
	return slices.Concat([]string{spread(headline, " "+g.quiet.Render(strings.Join(aside, "  ")), width)}, shown, notes)
}
