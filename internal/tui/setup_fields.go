package tui

import (
	"slices"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/study"
	"github.com/puluc-game/puluc/internal/view/palette"
)

// field is a line of the form: a value that the arrows turn, a name to type, or a screen to open.
type field struct {
	label, value, about string
	turn                func(by int)
	input               *textinput.Model
	open                func() tea.Cmd
	indented, spaced    bool
}

const valueWidth = 26

// doors are the fields that lead to other screens.
func (s *setupScreen) doors() (doors []field) {
	door := func(label, about string, open func() tea.Cmd) field {
		return field{label: s.t(label), about: s.t("terminal.setup." + about + ".about"), open: open}
	}
	if s.latest != nil {
		doors = append(doors, door("home.resume", "continue", func() tea.Cmd {
			cmd, err := s.resume(s.latest.Path)
			if err != nil {
				s.problem = text.Printable(err.Error())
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
		turn: func(by int) { *to = turned(append([]int{0}, referee.MatchLengths...), *to, by) },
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
	switch {
	case s.settings.Team != nil:
		player = s.peopleField(side)
	case seat.Player == referee.Program:
		player.value, player.about = referee.ShortName(s.settings.Programs[side].Name), s.t("terminal.program.about")
	case seat.Player != referee.Human:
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
