// Package play is a game in the terminal apart from how it is shown: who plays,
// the dice, the bots' turns, advice, and saving after every step. The full-screen
// and the line-by-line game both drive it.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/saved"
	"github.com/puluc-game/puluc/internal/tui/study"
	"github.com/puluc-game/puluc/internal/view/palette"
	"github.com/puluc-game/puluc/record"
)

// Env is what every game of a sitting shares.
type Env struct {
	Language  text.Language
	Evaluator *eval.Evaluator
	File      *File
	Folder    saved.Folder
}

// Solver returns a person, as a solver of puzzles.
func (e Env) Solver(name string) study.Solver {
	return study.Solver{Name: name, Language: e.Language, Evaluator: e.Evaluator, Folder: e.Folder}
}

// Game is one game.
type Game struct {
	Env
	settings Settings
	record   *record.Record
	game     kind.Game // the record's, of either kind
	referee  *referee.Referee
	bots     [2]bot.Bot // nil for a person, and in a team game
	guessed  bool       // Choose had no table for the move that is about to be played
	events   []Event
	saveErr  error
	advice   advice
}

// Event is something that happened, in a sentence.
type Event struct {
	Side  puluc.Side
	Throw int // of a move; 0 for any other event
	Text  string
	// Routine marks a throw after the opening, which a screen shows as dice.
	Routine bool
}

// New begins a game, and saves it after any others in the sitting's file. If it
// cannot be saved it is not begun, and the game before it can go on.
func New(env Env, settings Settings) (*Game, error) {
	earlier, current := env.File.earlier, env.File.current
	s, err := begin(env, settings)
	if err == nil {
		err = s.saveErr
	}
	if err != nil {
		env.File.earlier, env.File.current = earlier, current
		return nil, err
	}
	return s, nil
}

func begin(env Env, settings Settings) (*Game, error) {
	env.File.next()
	return open(env, settings, settings.newGame())
}

// Resume goes on with the game that OpenFile read. The caller may adjust the
// seats and aids that the record gives.
func Resume(env Env, rec *record.Record, adjust func(*Settings) error) (*Game, error) {
	settings, err := readSettings(rec)
	if err == nil {
		err = adjust(&settings)
	}
	if err != nil {
		return nil, err
	}
	s, err := open(env, settings, rec)
	if err == nil {
		err = s.saveErr
	}
	if err != nil {
		return nil, err
	}
	if plies := s.game.PlyCount(); plies > 0 {
		last := s.game.Ply(plies - 1)
		s.follow(referee.Event{Kind: referee.Moved, Side: last.Move.Side(), Position: last.Before, Move: last.Move, Throw: last.Move.Throw()})
	}
	for _, throw := range s.referee.Unplayed {
		s.follow(referee.Event{Kind: referee.Thrown, Side: s.referee.Turn, Position: s.referee.Position, Throw: throw})
	}
	return s, nil
}

func open(env Env, settings Settings, rec *record.Record) (s *Game, err error) {
	s = &Game{Env: env, settings: settings, record: rec}
	s.settings.Match.ID = cmp.Or(settings.Match.ID, strconv.FormatUint(uint64(settings.Seed), 36))
	// The seed is in the file for anyone to read, so the end gives nothing away.
	terms := referee.Terms{RealDice: settings.RealDice, UndoAfterEnd: true}
	for side, colour := range s.Colours() {
		seat := &s.settings.Seats[side]
		seat.Name, _ = referee.CleanName(seat.Name) // a long one, from a record, is kept
		if seat.Colour = colour.ID; rec.Team != nil {
			*seat = seat.Under(settings.Kind())
			s.settings.Tutor, s.settings.Bar = false, false
		}
		if terms.Bots[side], s.bots[side], err = s.botOf(puluc.Side(side)); err != nil {
			return nil, err
		}
	}
	s.game = kind.GameOf(rec)
	for _, side := range referee.Sides {
		s.game.SetLineup(side, s.settings.Seats[side].Lineup)
	}
	s.referee = referee.New(s.game, terms, settings.Seed)
	for _, side := range referee.Sides {
		s.referee.Guessed[side] = rec.Name(side) == text.Strongest
	}
	if settings.UsesTables() {
		env.Evaluator.Prepare(settings.Rules)
	}
	if err := s.referee.Apply(referee.Fact{Type: referee.FactBegun}); err != nil {
		return nil, err
	}
	s.save()
	return s, nil
}

// botOf returns a side's bot and its name. A person has neither, and a team has only the name.
func (s *Game) botOf(side puluc.Side) (name string, _ bot.Bot, _ error) {
	switch player, program := s.settings.Seats[side].Player, s.settings.Programs[side]; {
	case player == referee.Human:
		return "", nil, nil
	case s.Team() != nil:
		return player, nil, nil
	case player != referee.Program:
		b, err := bot.New(player, s.Evaluator)
		return player, b, err
	case program.Bot == nil:
		return "", nil, errors.New(s.Language.T("terminal.program.missing", text.Args{"Side": s.Language.Side(side), "Flag": "--" + side.String()}))
	default:
		return program.Name, program.Bot, nil
	}
}

// Rematch begins the next game between the same players, with new throws. Like
// any other step, it goes ahead even if it cannot be saved.
func (s *Game) Rematch() (*Game, error) {
	settings := s.NextSettings()
	settings.Match = s.settings.Match.Next(s.referee.Result)
	if settings.Match.Session {
		settings.TeamStart = nil
		if next := s.settings.setup().Next(s.game); next.Position != "" {
			game, err := next.Start()
			if err != nil {
				return nil, err
			}
			settings.TeamStart = new(game.Start().(kind.TeamPosition).Position)
		}
	}
	return begin(s.Env, settings)
}

// NextSettings returns the settings for a new game, or match, like this one.
func (s *Game) NextSettings() Settings {
	settings := s.settings
	settings.Seed, settings.Match = settings.Seed.Game(1), referee.MatchScore{To: settings.Match.To, Session: settings.Match.Session}
	return settings
}

// TwoPlayer returns the game, for reading only. It is nil in a team game.
func (s *Game) TwoPlayer() *puluc.Game { return s.record.Game }

// Settings returns how the game is being played.
func (s *Game) Settings() Settings { return s.settings }

// Events returns what has happened in this sitting, oldest first.
func (s *Game) Events() []Event { return s.events }

// LastPly returns the latest move, or the zero value.
func (s *Game) LastPly() puluc.Ply {
	if plies := s.TwoPlayer().Plies(); len(plies) > 0 {
		return plies[len(plies)-1]
	}
	return puluc.Ply{}
}

// IsHuman reports whether a person plays a side.
func (s *Game) IsHuman(side puluc.Side) bool { return s.referee.Bots[side] == "" }

// Colours returns the sides' bead colours.
func (s *Game) Colours() [2]palette.Colour {
	return palette.Pair(s.settings.Seats[puluc.South].Colour, s.settings.Seats[puluc.North].Colour)
}

// Names returns what to call the players, by side. They are never the same.
func (s *Game) Names() (names [2]string) {
	for side, seat := range s.settings.Seats {
		switch {
		case seat.Name != "":
			names[side] = referee.ShortName(seat.Name)
		case seat.Player == referee.Program:
			names[side] = referee.ShortName(s.settings.Programs[side].Name)
		case seat.Player == referee.Human && !s.IsHuman(puluc.Side(side).Other()):
			names[side] = s.Language.You()
		case seat.Player == referee.Human:
			names[side] = s.Language.Side(puluc.Side(side))
		default:
			exact := seat.Player == text.Perfect && s.Evaluator.Status(s.settings.Rules) == eval.Solved
			names[side] = s.Language.Bot(seat.Player, exact)
		}
	}
	return s.Language.Distinct(names)
}

// Ending says how the game ended, or is empty.
func (s *Game) Ending() string {
	if r := s.referee; s.Team() != nil && r.Over() {
		return s.Language.TeamOutcome(s.Team().Position(), r.Result, r.Ending, r.Score, s.Names())
	} else if s.Team() != nil {
		return ""
	}
	return s.Language.Ending(s.TwoPlayer(), s.Names())
}

// Dice returns what the players throw.
func (s *Game) Dice() puluc.Dice { return s.game.Rules().Dice() }

// SaveError returns why the latest step could not be saved, if it could not. Play
// goes on, and each step tries again.
func (s *Game) SaveError() error { return s.saveErr }

func (s *Game) save() {
	solvable := s.settings.UsesTables() && s.Evaluator.Status(s.settings.Rules) != eval.Estimated
	s.referee.WriteTags(s.record, s.settings.setup(), solvable)
	s.settings.writeTags(s.record)
	aids := s.referee.Aids
	if !s.referee.Over() {
		aids = slices.Concat(aids, s.settings.aids())
	}
	for _, aid := range aids {
		s.record.AddAid(aid)
	}
	if s.saveErr = s.File.save(s.record); s.saveErr != nil {
		s.saveErr = fmt.Errorf("saving the game: %w", s.saveErr)
	}
}
