package tui

import (
	"context"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/play"
	"github.com/puluc-game/puluc/internal/tui/saved"
	"github.com/puluc-game/puluc/record"
)

// SavedGame is the last game of a saved file, in words.
type SavedGame struct {
	Path                 string
	When, Players, State string
	Unfinished           bool // it, or its match
}

// SavedGames lists a folder's files, the latest first.
func SavedGames(l text.Language, folder saved.Folder) (games []SavedGame) {
	for _, file := range slices.Backward(folder.Files()) {
		if last := file.Last(); last != nil {
			games = append(games, describeSaved(l, file, last))
		}
	}
	return games
}

func describeSaved(l text.Language, file saved.File, rec *record.Record) SavedGame {
	names := l.Players(referee.ForDisplay(rec), true)
	score, _ := referee.ReadMatch(rec) // a game whose tags are wrong stands alone
	played := kind.GameOf(rec)
	game := SavedGame{Path: file.Path, When: file.Saved.Format(time.DateOnly + " 15:04"), Players: l.Versus(names), State: l.T("terminal.saved.unfinished")}
	if rules := played.Rules(); rules.Members() > 0 {
		game.Players += ", " + rules.Title(l)
	}
	score = score.After(kind.OutcomeOf(played))
	game.Unfinished = played.Phase() != puluc.Over || !score.IsTally() && !score.Over()
	if !game.Unfinished {
		points := [2]int{played.Score(puluc.South), played.Score(puluc.North)}
		if !score.IsTally() {
			points = score.Wins
		}
		game.State = fmt.Sprintf("%d–%d", points[puluc.South], points[puluc.North])
	}
	return game
}

// savedScreen lists the saved games, to go on with one or to look back at it.
type savedScreen struct {
	*app
	back     screen
	games    []SavedGame
	selected int
	problem  string
}

func (a *app) showSaved() tea.Cmd {
	s, l, folder := &savedScreen{app: a, back: a.screen}, a.Language, a.Folder
	return a.await(s.back, func(context.Context) (screen, error) {
		s.games = SavedGames(l, folder)
		return s, nil
	})
}

// resume leaves the sitting's file for another, unless that cannot be opened.
func (a *app) resume(path string) (tea.Cmd, error) {
	if a.game != nil && path == a.File.Path() {
		return a.show(newGameScreen(a, a.game)), nil
	}
	env := a.Env
	file, rec, err := play.OpenFile(string(a.Folder), path)
	if err != nil {
		return nil, err
	}
	env.File = file
	s, err := play.Resume(env, rec, func(*play.Settings) error { return nil })
	if err != nil {
		file.Close()
		return nil, err
	}
	a.File.Close()
	a.File = file
	return a.show(newGameScreen(a, s)), nil
}

func (*savedScreen) enter() tea.Cmd { return nil }

func (s *savedScreen) update(msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); {
	case key == "esc", key == "q":
		return s.show(s.back)
	case key == "enter" && len(s.games) > 0:
		cmd, err := s.resume(s.games[s.selected].Path)
		if err != nil {
			s.problem = text.Printable(err.Error())
		}
		return cmd
	case key != "":
		s.selected, s.problem = pick(key, s.selected, len(s.games)), ""
	}
	return nil
}

func (s *savedScreen) view() []string {
	width := min(s.width, 77)
	lines := wrap(s.t("games.none"), width, s.quiet)
	if len(s.games) > 0 {
		lines = nil
	}
	for i, game := range s.games {
		lines = append(lines, s.choiceLine(i, i == s.selected, game.When+"  "+game.Players, game.State, width))
	}
	const chrome = 5
	return slices.Concat(
		[]string{s.accent.Render(s.t("terminal.saved.games")), ""}, window(lines, s.selected, max(s.height-chrome, 1)),
		fill(wrap(s.problem, width, s.alarm), 2),
		[]string{clip(s.keys(width, s.enterKey("open"), s.key("↑↓", "choose"), s.key("Esc", "back")), width)},
	)
}
