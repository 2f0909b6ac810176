package tui

import (
	"context"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
)

// command is something that can be typed at any question.
type command struct {
	name string
	run  func() error
}

func (p *plain) commandFor(ctx context.Context, typed string) (command, bool) {
	for _, c := range p.commands(ctx) {
		if isWord(p.Language, c.name, typed) {
			return c, true
		}
	}
	return command{}, false
}

func (p *plain) commands(ctx context.Context) []command {
	rules := p.Settings().Rules
	commands := []command{
		{"moves", func() error { p.briefed = false; return nil }},
		{"board", p.show(p.face().draw)},
		{"hint", p.inPlay(func() error { return p.hint(ctx) })},
		{"undo", p.Undo},
		{"correct", p.Correct},
		{"tutor", p.show(func() string { return p.Toggle(record.Tutor) })},
		{"bar", p.show(func() string { p.briefed = false; return p.Toggle(record.Bar) })},
		{"resign", p.inPlay(func() error { return p.confirm(ctx, resignQuestion(p.Game), p.Resign) })},
		{"count", p.inPlay(func() error { return p.confirm(ctx, countQuestion(p.Game), p.Count) })},
		{"rematch", p.whenOver(p.rematch)},
		{"review", p.whenOver(func() error { return p.study(ctx, p.Language, p.Moments()) })},
		{"progress", func() error { return p.progress(ctx) }},
		{"rules", p.show(func() string { return RulesPage(p.Language, rules) })},
		{"help", func() error { p.help(ctx); return nil }},
		{"quit", func() error { return errQuit }},
	}
	return slices.DeleteFunc(commands, func(c command) bool { return !hasCommand(rules, c.name) })
}

func (p *plain) show(words func() string) func() error {
	return func() error {
		p.line(strings.TrimSuffix(words(), "\n"))
		return nil
	}
}

func (p *plain) inPlay(run func() error) func() error {
	return func() error {
		if p.Next() == referee.Finished {
			return puluc.ErrGameOver
		}
		return run()
	}
}

func (p *plain) whenOver(run func() error) func() error {
	return func() error {
		if p.Next() != referee.Finished {
			p.say("terminal.plain.not_over", nil)
			return nil
		}
		return run()
	}
}

func (p *plain) progress(ctx context.Context) error {
	page, err := ProgressPage(ctx, p.Solver(p.PersonName()))
	p.line(page)
	return err
}

func (p *plain) help(ctx context.Context) {
	p.say(p.face().manner().plainHelp, nil)
	for _, c := range p.commands(ctx) {
		word, _, _ := strings.Cut(p.Language.T("terminal.word."+c.name), " ")
		p.line("  " + word + ": " + p.Language.T("terminal.about."+c.name))
	}
}
