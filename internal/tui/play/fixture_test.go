package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
	folders "github.com/puluc-game/puluc/internal/tui/saved"
)

// Every later version must go on with this folder, so it is never written again.
func TestAFolderOfVersion2StillOpens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/folder-v2")))

	s := resume(t, folder, filepath.Join(folder, "match.puluc"))
	if want := (referee.MatchScore{ID: "4", To: 3, Wins: [2]int{1, 0}}); s.Match() != want || s.Played().Position().String() != "0:s,.,sn,.,n,.:0:s" || s.Played().Unplayed()[0] != 5 {
		t.Errorf("the match is %+v, at %s", s.Match(), s.Played().Position())
	}
	if games := folders.Folder(folder).Results().Of("Ixchel").Totals().Results; games.Games != 1 || games.Wins != 1 {
		t.Errorf("Ixchel's results are %+v", games)
	}
	stepUntil(t, s, referee.Finished)

	s = resume(t, folder, filepath.Join(folder, "session.puluc"))
	game := s.Played()
	if game.Rules().String() != "eagle,players=2,rows=8,beads=2" || !s.Match().Session || s.Match().Wins != [2]int{1, 0} ||
		s.Thrower() != "Ana" || !slices.Equal(game.Unplayed(), []int{2, 1}) || !s.Settings().Seats[puluc.South].Lineup[1].Computer {
		t.Errorf("the session is %+v, at %s", s.Settings(), game.Position())
	}
	capture, err := game.ParseMove("2:2x4")
	must(t, err)
	must(t, s.Play(capture))

	file, rec, err := play.OpenFile(folder, filepath.Join(folder, "program.puluc"))
	must(t, err)
	s, err = play.Resume(newEnv(t, file), rec, func(settings *play.Settings) (err error) {
		settings.Programs[puluc.North].Name = "exec:another"
		settings.Programs[puluc.North].Bot, err = bot.New("random", nil)
		return err
	})
	must(t, err)
	if stepUntil(t, s, referee.Finished); s.Names()[puluc.North] != "exec:another" {
		t.Errorf("the players are %q", s.Names())
	}

	notes, err := folders.Folder(folder).Notes()
	must(t, err)
	if p := notes.Of("Ixchel"); !p.HasSolved(time.Date(2026, 12, 30, 0, 0, 0, 0, time.UTC)) ||
		!slices.Equal(p.Solved, []string{"standard,rows=6,beads=2 0:s,n,.,s,.,.:1:s 2"}) || len(p.Missed) != 1 {
		t.Errorf("the notes are %+v", p)
	}
}
