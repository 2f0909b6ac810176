package tui

import (
	"strings"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/puluc-game/puluc"
)

// helpScreen shows the rules and the keys, and holds the game still meanwhile.
type helpScreen struct {
	*app
	rules puluc.Rules
	back  screen
	page  viewport.Model
}

func newHelpScreen(a *app, rules puluc.Rules) *helpScreen {
	return &helpScreen{app: a, rules: rules, back: a.screen, page: viewport.New()}
}

var gameKeys = []keyHelp{
	{"↑ ↓ 1–9", "choose"}, {"h", "hint"}, {"u", "undo"}, {"x", "correct"}, {"t", "tutor"}, {"b", "bar"},
	{"r", "resign"}, {"c", "count"}, {"m", "rematch"}, {"n", "new"}, {"q", "quit"},
}

func (h *helpScreen) enter() tea.Cmd {
	var page strings.Builder
	page.WriteString(rulesPage(h.Language, h.rules, h.accent.Render))
	page.WriteString("\n" + h.accent.Render(h.t("terminal.help.board")) + "\n" + h.t("terminal.help.legend") + "\n")
	page.WriteString("\n" + h.accent.Render(h.t("terminal.help.keys")))
	for _, k := range append([]keyHelp{{h.t("terminal.enter"), "enter"}}, gameKeys...) {
		page.WriteString("\n" + h.strong.Render(pad(k.key, 9)) + h.t("terminal.about."+k.label))
	}
	width := max(min(h.width-2, 78), 1)
	h.page.SetWidth(width)
	h.page.SetHeight(max(h.height-2, 1))
	h.page.SetContent(ansi.Wrap(page.String(), width, ""))
	h.page.SetYOffset(h.page.YOffset())
	return nil
}

func (h *helpScreen) update(msg tea.Msg) (cmd tea.Cmd) {
	switch keyOf(msg) {
	case "?", "esc", "q", "enter":
		return h.show(h.back)
	case "home":
		h.page.GotoTop()
	case "end":
		h.page.GotoBottom()
	case "":
		return h.enter() // the window or the colours may have changed
	default:
		h.page, cmd = h.page.Update(msg)
	}
	return cmd
}

func (h *helpScreen) view() []string {
	more := ""
	if !h.page.AtBottom() {
		more = h.accent.Render("↓ " + h.t("terminal.help.more"))
	}
	keys := h.keys(h.page.Width(), h.key("↑↓", "scroll"), h.key("Esc", "back"))
	return append(strings.Split(h.page.View(), "\n"), "", spread(keys, more, h.page.Width()))
}
