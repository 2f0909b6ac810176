package tui

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/board"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/record"
)

// plain is the game line by line. It speaks in sentences, for screen readers, and
// never moves the cursor.
type plain struct {
	*play.Game
	dialogue
	told    int  // how many events have been written
	briefed bool // the board and the moves have been given for this question
}

// RunPlain plays line by line until the input or the game ends, and returns the
// last game.
func RunPlain(ctx context.Context, s *play.Game, in io.Reader, out io.Writer) (*play.Game, error) {
	p := &plain{dialogue: newDialogue(in, out)}
	p.begin(s)
	if _, ok := s.Person(); ok {
		p.say("terminal.plain.welcome", nil)
	}
	for {
		p.tell()
		if err := cmp.Or(p.out.Flush(), ctx.Err()); err != nil {
			return p.Game, err
		}
		if err := p.step(ctx); errors.Is(err, errQuit) {
			return p.Game, p.out.Flush()
		} else if err != nil {
			return p.Game, err
		}
	}
}

func (p *plain) begin(s *play.Game) {
	p.Game, p.told, p.briefed = s, 0, false
	names := s.Names()
	rules := s.Language.RulesName(s.Settings().Rules)
	if s.Team() != nil {
		rules = s.Language.TeamRulesName(s.Team().Rules())
	}
	p.say("terminal.plain.title", text.Args{"Rules": rules, "South": names[puluc.South], "North": names[puluc.North]})
	if s.Next() != referee.Finished && s.Standing() != "" {
		p.line(s.Standing())
	}
}

func (p *plain) say(key string, args text.Args) { p.line(p.Language.T(key, args)) }

func (p *plain) tell() {
	if p.told == len(p.Events()) {
		return
	}
	for _, event := range p.Events()[p.told:] {
		p.line(event.Text)
	}
	p.told, p.briefed = len(p.Events()), false
	if err := p.SaveError(); err != nil {
		p.say("terminal.not_saved", text.Args{"Cause": err.Error()})
	}
}

func (p *plain) step(ctx context.Context) error {
	if p.Team() != nil && p.Next() != referee.TypedThrow && p.Next() != referee.Finished {
		return p.teamStep(ctx)
	}
	switch p.Next() {
	case referee.PersonThrows, referee.BotThrows:
		return p.Throw()
	case referee.BotMoves, referee.Forced:
		m, err := p.Choose(ctx)
		if err != nil {
			return err
		}
		return p.Play(m)
	case referee.TypedThrow:
		return p.converse(ctx, p.Language.T("terminal.plain.ask_throw", text.Args{"Name": p.Thrower()}), p.takeThrow)
	case referee.PersonMoves:
		if err := p.brief(ctx); err != nil {
			return err
		}
		return p.converse(ctx, p.Language.T("terminal.plain.ask_move", text.Args{"Name": p.Names()[p.TwoPlayer().Turn()], "Throw": p.TwoPlayer().Pending()}), p.takeMove)
	}
	return p.afterGame(ctx)
}

func (p *plain) afterGame(ctx context.Context) error {
	if !p.briefed {
		verdict, err := p.Verdict(ctx)
		if err != nil {
			return err
		}
		account := verdict.Sentences()
		if p.Team() != nil {
			account = describeCaptures(p.Game)
		}
		for _, sentence := range []string{p.Ending(), p.Standing(), account} {
			if sentence != "" {
				p.line(sentence)
			}
		}
		if _, level := p.Earned(); level != "" {
			p.say("terminal.earned", text.Args{"Level": p.Language.Bot(level, true)})
		}
		p.briefed = true
	}
	question := "terminal.plain.ask_next"
	switch _, somebody := p.Person(); {
	case !somebody && p.MatchGoesOn():
		return p.rematch()
	case !somebody:
		return errQuit
	case p.MatchGoesOn() && p.Team() != nil:
		question = "terminal.team.ask_next_game"
	case p.MatchGoesOn():
		question = "terminal.plain.ask_next_game"
	}
	return p.converse(ctx, p.Language.T(question), func(context.Context, string) error { return errQuit })
}

// confirm does something if the answer to a question is yes.
func (p *plain) confirm(ctx context.Context, question string, act func() error) error {
	answer, err := p.ask(ctx, question+" "+p.Language.T("terminal.plain.yes_or_no"))
	if err != nil || !isYes(p.Language, answer) {
		return err
	}
	p.briefed = false
	return act()
}

// converse asks a question, and obeys a command or hands any other answer on.
func (p *plain) converse(ctx context.Context, question string, take func(context.Context, string) error) error {
	answer, err := p.ask(ctx, question)
	if err != nil {
		return err
	}
	commands := p.commands(ctx)
	if i := slices.IndexFunc(commands, func(c command) bool { return isWord(p.Language, c.name, answer) }); i >= 0 {
		err = commands[i].run()
	} else {
		err = take(ctx, answer)
	}
	if sentence, ok := p.Language.Explain(err); ok {
		p.line(sentence)
		return nil
	}
	return err
}

type command struct {
	name string
	run  func() error
}

func (p *plain) commands(ctx context.Context) []command {
	show := func(sentence func() string) func() error {
		return func() error { p.line(strings.TrimSuffix(sentence(), "\n")); return nil }
	}
	inPlay := func(run func() error) func() error {
		return func() error {
			if p.Next() == referee.Finished {
				return puluc.ErrGameOver
			}
			return run()
		}
	}
	whenOver := func(run func() error) func() error {
		return func() error {
			if p.Next() != referee.Finished {
				p.say("terminal.plain.not_over", nil)
				return nil
			}
			return run()
		}
	}
	drawBoard := func() string { return board.Plain(p.TwoPlayer().Position()) }
	explainRules := func() string { return RulesPage(p.Language, p.TwoPlayer().Rules()) }
	if p.Team() != nil {
		drawBoard = func() string { return board.PlainRoad(p.Team().Position()) }
		explainRules = func() string { return TeamRulesPage(p.Language, p.Team().Rules()) }
	}
	commands := []command{
		{"moves", func() error { p.briefed = false; return nil }},
		{"board", show(drawBoard)},
		{"hint", inPlay(func() error { return p.hint(ctx) })},
		{"undo", p.Undo},
		{"correct", p.Correct},
		{"tutor", show(func() string { return p.Toggle(record.Tutor) })},
		{"bar", show(func() string { p.briefed = false; return p.Toggle(record.Bar) })},
		{"resign", inPlay(func() error { return p.confirm(ctx, resignQuestion(p.Game), p.Resign) })},
		{"count", inPlay(func() error { return p.confirm(ctx, countQuestion(p.Game), p.Count) })},
		{"rematch", whenOver(p.rematch)},
		{"review", whenOver(func() error { return p.study(ctx, p.Language, p.Moments()) })},
		{"progress", func() error {
			page, err := ProgressPage(ctx, p.Solver(p.PersonName()))
			p.line(page)
			return err
		}},
		{"rules", show(explainRules)},
		{"help", func() error { p.help(p.commands(ctx)); return nil }},
		{"quit", func() error { return errQuit }},
	}
	return slices.DeleteFunc(commands, func(c command) bool { return p.Team() != nil && slices.Contains(twoPlayerCommands, c.name) })
}

func (p *plain) help(commands []command) {
	if p.Team() != nil {
		p.say("terminal.team.help", nil)
	} else {
		p.say("terminal.plain.help", nil)
	}
	for _, c := range commands {
		word, _, _ := strings.Cut(p.Language.T("terminal.word."+c.name), " ")
		p.line("  " + word + ": " + p.Language.T("terminal.about."+c.name))
	}
}

func (p *plain) rematch() error {
	next, err := p.Rematch()
	if err == nil {
		p.begin(next)
	}
	return err
}

func (p *plain) takeThrow(_ context.Context, answer string) error {
	throw, err := strconv.Atoi(answer)
	if err != nil {
		throw = -1
	}
	if err := p.TypeThrow(throw); err != nil {
		p.line(throwError(p.Game, throw, err))
	}
	return nil
}

// takeMove takes a move's number or its notation, or nothing for the only move.
func (p *plain) takeMove(ctx context.Context, answer string) error {
	moves := p.TwoPlayer().Moves()
	number, err := strconv.Atoi(answer)
	if answer == "" && len(moves) == 1 {
		number, err = 1, nil
	}
	var m puluc.Move
	if err == nil && number >= 1 && number <= len(moves) {
		m = moves[number-1]
	} else if m, err = p.TwoPlayer().Position().ParseMove(p.TwoPlayer().Pending(), answer); err != nil {
		if illegal, ok := errors.AsType[*puluc.MoveError](err); ok && illegal.Reason == puluc.Unreadable {
			p.say("terminal.plain.unknown", text.Args{"Count": len(moves), "Move": moves[0].String()})
			return nil
		}
		return err
	}
	warning, err := p.Warning(ctx, m)
	if err != nil {
		return err
	}
	if warning == "" {
		return p.Play(m)
	}
	return p.confirm(ctx, warning, func() error { return p.Play(m) })
}
