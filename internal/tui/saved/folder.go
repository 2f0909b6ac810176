// Package saved reads the folder in which the terminal keeps its games, and keeps the
// few notes about its players that no game holds.
package saved

import (
	"cmp"
	"context"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/review"
)

// Folder is a path, which may not exist yet. The zero value holds and keeps nothing.
type Folder string

// File is one sitting's games.
type File struct {
	Path  string
	Saved time.Time
}

// Files lists the folder's files, the oldest first.
func (f Folder) Files() (files []File) {
	entries, _ := os.ReadDir(string(f)) // a folder that cannot be read has no games to show
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && filepath.Ext(entry.Name()) == ".puluc" {
			files = append(files, File{filepath.Join(string(f), entry.Name()), info.ModTime()})
		}
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Or(a.Saved.Compare(b.Saved), cmp.Compare(a.Path, b.Path)) })
	return files
}

// Games yields the games that can be read. Opening the file by name reports any others.
func (f File) Games() iter.Seq[*record.Record] {
	return func(yield func(*record.Record) bool) {
		source, err := os.Open(f.Path)
		if err != nil {
			return
		}
		defer source.Close()
		for rec, err := range record.NewReader(source).WithTeams().All() {
			if err == nil && !yield(rec) {
				return
			}
		}
	}
}

// Last returns the file's last game, or nil.
func (f File) Last() (last *record.Record) {
	for last = range f.Games() { //nolint:revive // only the last is wanted
	}
	return last
}

// Results returns what people have played, with no reviews.
func (f Folder) Results() progress.History {
	history, _ := f.history(func(*record.Record) (*review.Report, error) { return nil, nil })
	return history
}

// History returns what people have played, once any tables that it needs are solved.
func (f Folder) History(ctx context.Context, e *eval.Evaluator) (progress.History, error) {
	return f.history(func(rec *record.Record) (*review.Report, error) {
		_ = e.Settle(ctx, rec.Game.Rules(), nil) // search stands in for a solve that fails
		return progress.Review(ctx, e, rec)
	})
}

func (f Folder) history(report func(*record.Record) (*review.Report, error)) (history progress.History, _ error) {
	for _, file := range f.Files() {
		for rec := range file.Games() {
			if _, coached := kind.RulesOf(rec).Coached(); !coached {
				continue // nobody knows the best move, to measure skill by
			}
			sides := progress.Sides(rec)
			if len(sides) == 0 || rec.Game.Result() == puluc.Undecided {
				continue
			}
			reviewed, err := report(rec)
			if err != nil {
				return nil, err
			}
			for _, side := range sides {
				history = append(history, progress.Summarise(rec, reviewed, side))
			}
		}
	}
	return history, nil
}
