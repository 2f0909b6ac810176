package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/match"
	"github.com/puluc-game/puluc/internal/palette"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/saved"
	"github.com/puluc-game/puluc/internal/tui/session"
	"github.com/puluc-game/puluc/internal/tui/study"
)

// setupScreen is a form for the settings of a new game.
type setupScreen struct {
	*app
	settings session.Settings
	names    [2]textinput.Model
	at       int
	problem  string
	results  progress.History
	ladder   bool       // North's level follows what South has earned, until it is changed
	latest   *SavedGame // if it is unfinished
}

// field is a line of the form: a value that the arrows turn, a name to type, or a screen to open.
type field struct {
	label, value, about string
	turn                func(by int)
	input               *textinput.Model
	open                func() tea.Cmd
	indented, spaced    bool
}

const valueWidth = 26

func newSetupScreen(a *app, settings session.Settings, ladder bool) *setupScreen {
	s := &setupScreen{app: a, settings: settings, ladder: ladder, results: a.Folder.Results()}
	s.settings.Start, s.settings.TeamStart = nil, nil
	colours := palette.Pair(settings.Seats[puluc.South].Colour, settings.Seats[puluc.North].Colour)
	for side := range s.names {
		s.settings.Seats[side].Colour = colours[side].ID
		input := textinput.New()
		input.Prompt, input.CharLimit = "", referee.MaxName
		input.SetStyles(textinput.Styles{})
		input.SetWidth(valueWidth - 1)
		input.SetValue(settings.Seats[side].Name)
		s.names[side] = input
	}
	s.followLadder()
	if path, err := session.Latest(string(a.Folder)); err == nil && a.session == nil && a.Folder != "" {
		file := saved.File{Path: path}
		if rec := file.Last(); rec != nil && describeSaved(a.Language, file, rec).Unfinished {
			s.latest = new(describeSaved(a.Language, file, rec))
			return s
		}
	}
	// The opponent is what most people come to change.
	s.at = len(s.doors()) + len(s.seatFields(puluc.South))
	return s
}

func (s *setupScreen) southName() string { return referee.ShortName(s.names[puluc.South].Value()) }

func (s *setupScreen) followLadder() {
	if s.ladder && s.settings.Team == nil {
		s.settings.Seats[puluc.North].Player = s.results.Of(s.southName()).Totals().NextLevel()
	}
}

// doors are the fields that lead to other screens.
func (s *setupScreen) doors() (doors []field) {
	door := func(label, about string, open func() tea.Cmd) field {
		return field{label: s.t(label), about: s.t("terminal.setup." + about + ".about"), open: open}
	}
	if s.latest != nil {
		doors = append(doors, door("home.resume", "continue", func() tea.Cmd {
			cmd, err := s.resume(s.latest.Path)
			if err != nil {
				s.problem = session.Printable(err.Error())
			}
			return cmd
		}))
		doors[0].value = s.latest.Players
	}
	return append(doors,
		door("terminal.saved.games", "saved", s.showSaved),
		door("site.nav.puzzles", "puzzles", func() tea.Cmd { return s.showPuzzles(s, s.Solver(s.southName()), study.Daily, puluc.Standard()) }),
		door("progress.title", "progress", func() tea.Cmd { return s.showProgress(s.southName()) }),
		s.kindDoor(),
	)
}

func (s *setupScreen) matchField() field {
	to := &s.settings.Match.To
	f := field{
		label: s.t("home.match"), value: s.t("site.match.none"), about: s.t("terminal.setup.match.about"), spaced: true,
		turn: func(by int) { *to = turned(append([]int{0}, match.Lengths...), *to, by) },
	}
	if *to > 0 {
		f.value = s.t("site.match.to", text.Args{"Count": *to})
	}
	return f
}

// turned returns the item some places on from one in a list, going round.
func turned[T comparable](list []T, current T, by int) T {
	return list[(slices.Index(list, current)+by+len(list))%len(list)]
}

func (s *setupScreen) fields() []field {
	l, settings := s.Language, &s.settings
	fields := slices.Concat(s.doors(), s.seatFields(puluc.South), s.seatFields(puluc.North))
	language := field{label: s.t("terminal.setup.language"), value: l.Name(), turn: func(by int) { s.Language = turned(text.Languages(), l, by) }}
	if settings.Team != nil {
		return slices.Concat(fields, s.teamFields(), []field{s.switchField("real_dice", &settings.RealDice, true), language})
	}
	fields = append(fields, s.matchField(), field{
		label: s.t("terminal.setup.rules"), value: l.Preset(settings.Rules), about: l.PresetAbout(settings.Rules),
		turn: func(by int) { settings.Rules = turned(puluc.Presets(), settings.Rules.Preset(), by) },
	})
	for _, option := range settings.Rules.Options() {
		if slices.Contains([]string{"rows", "beads", "dice"}, option.Name) {
			fields = append(fields, s.optionField(option))
		}
	}
	return append(fields,
		s.switchField("real_dice", &settings.RealDice, true),
		s.switchField("tutor", &settings.Tutor, false),
		s.switchField("bar", &settings.Bar, false),
		language,
	)
}

func (s *setupScreen) seatFields(side puluc.Side) []field {
	l, seat := s.Language, &s.settings.Seats[side]
	players := referee.Players()
	if s.settings.Programs[side].Bot != nil {
		players = append(players, referee.Program)
	}
	player := field{
		label: l.Side(side), value: s.t("terminal.setup.human"), about: s.t("terminal.setup.human.about"),
		turn: func(by int) { seat.Player, s.ladder = turned(players, seat.Player, by), false }, spaced: side == puluc.South,
	}
	if s.settings.Team != nil {
		player = s.peopleField(side)
	} else if seat.Player == referee.Program {
		player.value, player.about = referee.ShortName(s.settings.Programs[side].Name), s.t("terminal.program.about")
	} else if seat.Player != referee.Human {
		exact := s.Evaluator.Status(s.settings.Rules) != eval.Estimated
		player.value, player.about = s.t("terminal.setup.bot", text.Args{"Bot": l.Bot(seat.Player, exact)}), l.BotAbout(seat.Player, exact)
	}
	colour, _ := palette.Find(seat.Colour)
	free := slices.DeleteFunc(palette.All(), func(c palette.Colour) bool { return c.ID == s.settings.Seats[side.Other()].Colour })
	return []field{
		player,
		{label: s.t("terminal.setup.name"), about: s.t("terminal.setup.name.about"), input: &s.names[side], indented: true},
		{
			label: s.t("terminal.setup.colour"), value: bead(colour) + " " + l.Colour(colour.ID), indented: true,
			turn: func(by int) { seat.Colour = turned(free, colour, by).ID },
		},
	}
}

// optionField skips any value that the other options rule out.
func (s *setupScreen) optionField(option puluc.Option) field {
	about := s.t("terminal.setup." + option.Name + ".about")
	if option.Name == "dice" {
		about = s.t("game.rules.dice." + option.Value)
	}
	return field{
		label: s.Language.Option(option.Name), value: s.Language.Value(option.Name, option.Value), about: about, indented: true,
		turn: func(by int) {
			for value := turned(option.Values, option.Value, by); ; value = turned(option.Values, value, by) {
				if rules, err := s.settings.Rules.With(option.Name + "=" + value); err == nil {
					s.settings.Rules = rules
					return
				}
			}
		},
	}
}

func (s *setupScreen) switchField(name string, on *bool, spaced bool) field {
	f := field{
		label: s.t("terminal.setup." + name), value: s.t("terminal.no"), about: s.t("terminal.setup." + name + ".about"),
		turn: func(int) { *on = !*on }, spaced: spaced,
	}
	if *on {
		f.value = s.t("terminal.yes")
	}
	return f
}

func (s *setupScreen) enter() tea.Cmd {
	for side := range s.names {
		s.names[side].Blur()
	}
	if input := s.fields()[s.at].input; input != nil {
		return input.Focus()
	}
	return nil
}

func (s *setupScreen) update(msg tea.Msg) (cmd tea.Cmd) {
	fields, key := s.fields(), keyOf(msg)
	if key != "" {
		s.problem = ""
	}
	switch f := fields[s.at]; {
	case key == "enter" && f.open != nil:
		return f.open()
	case key == "enter":
		return s.start()
	case key == "esc", key == "q" && f.input == nil:
		if s.session != nil && key == "esc" {
			return s.show(screenFor(s.app, s.session))
		}
		return tea.Quit
	case key == "up", key == "shift+tab":
		s.at = (s.at + len(fields) - 1) % len(fields)
		return s.enter()
	case key == "down", key == "tab":
		s.at = (s.at + 1) % len(fields)
		return s.enter()
	case f.input != nil:
		*f.input, cmd = f.input.Update(msg)
		s.followLadder()
	case key == "left" && f.turn != nil:
		f.turn(-1)
	case (key == "right" || key == "space") && f.turn != nil:
		f.turn(1)
	case key == "?" && s.settings.Team != nil:
		return s.show(newTeamHelpScreen(s.app, *s.settings.Team))
	case key == "?":
		return s.show(newHelpScreen(s.app, s.settings.Rules))
	}
	return cmd
}

func (s *setupScreen) start() tea.Cmd {
	for side, name := range s.names {
		s.settings.Seats[side].Name = name.Value()
	}
	game, err := session.New(s.Env, s.settings)
	if err != nil {
		s.problem = session.Printable(err.Error())
		return nil
	}
	return s.show(screenFor(s.app, game))
}

func (s *setupScreen) view() []string {
	width, fields := min(s.width-2, 64), s.fields()
	labelWidth := 0
	for _, f := range fields {
		labelWidth = max(labelWidth, min(lipgloss.Width(f.label)+3, width/3))
	}
	var form []string
	var current int
	for i, f := range fields {
		if f.spaced {
			form = append(form, "")
		}
		if i == s.at {
			current = len(form)
		}
		form = append(form, clip(s.fieldLine(f, labelWidth, i == s.at), width))
	}
	about, enter := wrap(fields[s.at].about, width, s.quiet), s.enterKey("start")
	if len(s.results) == 0 && s.session == nil {
		about = append(about, wrap(s.t("terminal.setup.rules.first"), width, s.accent)...)
	}
	if fields[s.at].open != nil {
		enter = s.enterKey("open")
	}
	if s.problem != "" {
		about = wrap(s.problem, width, s.alarm)
	}
	leave := s.key("Esc", "quit")
	if s.session != nil {
		leave = s.key("Esc", "back")
	}
	const chrome = 7
	return slices.Concat(
		[]string{spread(s.accent.Render("P U L U C"), s.quiet.Render(clip(s.t("terminal.tagline"), width-11)), width), s.frame.Render(strings.Repeat("─", max(width, 0)))},
		window(form, current, max(s.height-chrome, 1)),
		[]string{s.frame.Render(strings.Repeat("─", max(width, 0)))},
		fill(about, 3),
		[]string{s.keys(width, enter, s.key("←→", "change"), s.key("↑↓", "choose"), s.key("?", "rules"), leave)},
	)
}

func (s *setupScreen) fieldLine(f field, labelWidth int, current bool) string {
	label, style := f.label, s.strong
	if f.indented {
		label, style = "  "+label, lipgloss.NewStyle()
	}
	cursor, left, right := "  ", "  ", ""
	if current {
		cursor, style = s.accent.Render("› "), s.accent
	}
	value := f.value
	switch {
	case f.input != nil && !current && f.input.Value() == "":
		value = s.quiet.Render("—")
	case f.input != nil:
		value = f.input.View()
	case current && f.turn != nil:
		left, right = s.accent.Render("◂ "), s.accent.Render(" ▸")
	}
	if f.open != nil && value == "" {
		return cursor + style.Render(label)
	}
	return cursor + style.Render(pad(label, labelWidth)) + left + value + right
}
