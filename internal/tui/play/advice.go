package play

import (
	"context"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/study"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/review"
)

// Hint is a legal move with what the evaluator makes of it.
type Hint struct {
	eval.Ranked
	// Reason says why the best move is better than this one or, on the best move,
	// than the next. It is empty where no simple reason holds.
	Reason string
}

// advice keeps the ranking of one throw, so that hints, warning and bar agree.
type advice struct {
	position puluc.Position
	throw    int
	ranked   []eval.Ranked
}

func (s *Game) rank(ctx context.Context) ([]eval.Ranked, error) {
	p, throw, a := s.TwoPlayer().Position(), s.TwoPlayer().Pending(), &s.advice
	if a.position == p && a.throw == throw && (a.ranked[0].Exact || s.Evaluator.Status(p.Rules()) != eval.Solved) {
		return a.ranked, nil
	}
	ranked, err := s.Evaluator.Moves(ctx, p, throw)
	if err == nil {
		*a = advice{p, throw, ranked}
	}
	return ranked, err
}

// Hints ranks the moves for the pending throw, best first, and notes in the record
// that they were asked for.
func (s *Game) Hints(ctx context.Context) ([]Hint, error) {
	if s.TwoPlayer().Phase() != puluc.Moving {
		return nil, puluc.ErrMustThrow
	}
	ranked, err := s.rank(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.act(referee.Sides, referee.Action{Kind: referee.Assist, Aid: record.Hints}); err != nil {
		return nil, err
	}
	hints := make([]Hint, len(ranked))
	for i, r := range ranked {
		hints[i].Ranked = r
		if len(ranked) > 1 {
			hints[i].Reason = s.reason(ranked[0], ranked[max(i, 1)])
		}
	}
	return hints, nil
}

func (s *Game) reason(best, other eval.Ranked) string {
	if best.Win <= other.Win {
		return ""
	}
	return s.Language.Reason(s.TwoPlayer().Position(), best.Move, other.Move)
}

// Warning returns the tutor's warning against a legal move, or "" if the tutor is
// off or the move is no blunder.
func (s *Game) Warning(ctx context.Context, m puluc.Move) (string, error) {
	if !s.settings.Tutor {
		return "", nil
	}
	ranked, err := s.rank(ctx)
	if err != nil {
		return "", err
	}
	chosen := ranked[slices.IndexFunc(ranked, func(r eval.Ranked) bool { return r.Move == m })]
	if review.GradeOf(ranked[0].Win-chosen.Win) != review.Blunder {
		return "", nil
	}
	warning := s.Language.T("terminal.warning", text.Args{"Chance": s.Percent(chosen.Chance), "Best": s.Percent(ranked[0].Chance)})
	return strings.TrimSpace(warning+" "+s.reason(ranked[0], chosen)) + " " + s.Language.T("terminal.ask.anyway"), nil
}

// SouthChance returns South's chance of winning as the game stands, counting the
// best use of a throw already made.
func (s *Game) SouthChance(ctx context.Context) (chance eval.Chance, err error) {
	game := s.TwoPlayer()
	if winner, won := game.Result().Winner(); won {
		return eval.Chance{Win: float64(winner.Other()), Exact: true}, nil
	}
	switch game.Phase() {
	case puluc.Opening, puluc.Over:
		return eval.Chance{Win: 0.5, Exact: true}, nil
	case puluc.Moving:
		var ranked []eval.Ranked
		if ranked, err = s.rank(ctx); err == nil {
			chance = ranked[0].Chance
		}
	default:
		chance, err = s.Evaluator.Position(ctx, game.Position())
	}
	if game.Turn() == puluc.North {
		chance.Win = 1 - chance.Win
	}
	return chance, err
}

// Verdict splits a finished game's result into luck and skill. It is empty without
// a table, since a review by search would keep the player waiting.
func (s *Game) Verdict(ctx context.Context) (text.Verdict, error) {
	game := s.TwoPlayer()
	if game == nil || game.Phase() != puluc.Over || len(game.Plies()) == 0 || s.Evaluator.Status(game.Rules()) != eval.Solved {
		return text.Verdict{}, nil
	}
	report, err := review.Game(ctx, s.Evaluator, game)
	if err != nil {
		return text.Verdict{}, err
	}
	return s.Language.Verdict(game, report, s.namesForReader()), nil
}

// namesForReader calls a person who plays the computer "you", whatever their name.
func (s *Game) namesForReader() [2]string {
	names := s.Names()
	if people := s.people(); len(people) == 1 {
		names[people[0]] = s.Language.You()
	}
	return s.Language.Distinct(names)
}

// Moments returns the game's key moments, to be tried again.
func (s *Game) Moments() study.Source {
	return study.Moments(s.Language, s.Evaluator, s.TwoPlayer(), s.namesForReader(), s.people())
}

// Percent writes a chance, and says so if it is an estimate.
func (s *Game) Percent(chance eval.Chance) string {
	if chance.Exact {
		return s.Language.Percent(chance.Win, 1)
	}
	return s.Language.T("terminal.estimate", text.Args{"Chance": s.Language.Percent(chance.Win, 0)})
}

// Toggle switches the tutor or the bar on or off, and says which.
func (s *Game) Toggle(aid record.Aid) string {
	on := &s.settings.Bar
	if aid == record.Tutor {
		on = &s.settings.Tutor
	}
	*on = !*on
	s.save()
	if !*on {
		return s.Language.T("terminal.off." + string(aid))
	}
	s.Evaluator.Prepare(s.settings.Rules)
	return s.Language.T("terminal.on." + string(aid))
}
