package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/engine/tablekey"
)

const (
	partialSuffix = ".partial"
	lockSuffix    = ".lock"
)

// Cache is a folder of solved tables, which any number of processes may share.
type Cache struct {
	// Dir is the folder. If it is empty, nothing is kept.
	Dir string
	// Report, if set, hears of trouble that the cache works around: a damaged file,
	// or a table that could not be saved. It may be called from any goroutine.
	Report func(error)
}

// DefaultCache returns the folder named by the environment variable PULUC_CACHE,
// or else "puluc" in the user's cache folder.
func DefaultCache() Cache {
	if dir := os.Getenv("PULUC_CACHE"); dir != "" {
		return Cache{Dir: dir}
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return Cache{Dir: filepath.Join(dir, "puluc")}
	}
	return Cache{}
}

func (c Cache) report(err error) {
	if c.Report != nil {
		c.Report(err)
	}
}

func (c Cache) path(rules puluc.Rules) string {
	return filepath.Join(c.Dir, spelledOut(rules)+tableSuffix)
}

// Entry describes a cached table.
type Entry struct {
	Rules puluc.Rules
	Path  string
	Bytes int64
}

// List returns the cached tables, without checking them.
func (c Cache) List() ([]Entry, error) {
	if c.Dir == "" {
		return nil, nil
	}
	files, err := os.ReadDir(c.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range files {
		if rules, ok := rulesOfFile(file.Name()); ok {
			if info, err := file.Info(); err == nil {
				entries = append(entries, Entry{Rules: rules, Path: c.path(rules), Bytes: info.Size()})
			}
		}
	}
	return entries, nil
}

// Remove deletes the table of a rule set. It returns [ErrNoTable] if there is none.
func (c Cache) Remove(rules puluc.Rules) error {
	if c.Dir == "" {
		return ErrNoTable
	}
	err := os.Remove(c.path(rules))
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNoTable
	}
	return err
}

// Open returns the cached table that covers the most of a game: the smallest with
// enough beads, or else the largest with fewer, which covers its endgames. It
// never solves, and returns [ErrNoTable] if no table has the other options.
func (c Cache) Open(rules puluc.Rules) (*Table, error) {
	// A folder that cannot be read holds no tables; solving will report the cause.
	entries, _ := c.List()
	key := tablekey.Of(rules)
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return !key.Includes(e.Rules) })
	distance := func(e Entry) int {
		if spare := e.Rules.Beads() - rules.Beads(); spare >= 0 {
			return spare
		}
		return 2*puluc.MaxBeads - e.Rules.Beads()
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(distance(a), distance(b)) })
	for _, entry := range entries {
		if t := c.open(entry.Rules); t != nil {
			return t, nil
		}
	}
	return nil, ErrNoTable
}

// Get returns a table that covers the whole of a game, from the cache if any does,
// and otherwise as [Cache.Solve] would.
func (c Cache) Get(ctx context.Context, rules puluc.Rules, o Options) (*Table, error) {
	if t, err := c.Open(rules); err == nil {
		if t.rules.Beads() >= rules.Beads() {
			return t, nil
		}
		_ = t.Close() // it was only read
	}
	return c.Solve(ctx, rules, o)
}

// Solve returns the table of exactly this rule set, solving and saving it unless
// it is cached. If another process is solving it, Solve waits for that one. A table
// that cannot be saved is reported, and returned in memory.
func (c Cache) Solve(ctx context.Context, rules puluc.Rules, o Options) (*Table, error) {
	if c.Dir == "" {
		return Solve(ctx, rules, o)
	}
	if t := c.open(rules); t != nil {
		return t, nil
	}
	if err := CheckFits(rules); err != nil {
		return nil, err
	}
	lock, err := c.lock(ctx, rules)
	if ctx.Err() != nil && err != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		c.reportUnsaved(err)
		return Solve(ctx, rules, o)
	}
	defer lock.Close()
	if t := c.open(rules); t != nil {
		return t, nil
	}
	s := newSolver(rules)
	if err := save(ctx, c.path(rules), func(file io.WriterAt) error { return s.solveInto(ctx, o, file) }); err == nil {
		if t := c.open(rules); t != nil {
			return t, nil
		}
	} else if ctx.Err() != nil {
		return nil, ctx.Err()
	} else {
		c.reportUnsaved(err)
	}
	return s.inMemory(ctx, o)
}

func (c Cache) reportUnsaved(cause error) {
	c.report(fmt.Errorf("the solved table cannot be saved, and is kept in memory only: %w", cause))
}

// lock waits for the right to solve a rule set. The system frees it if the
// process dies.
func (c Cache) lock(ctx context.Context, rules puluc.Rules) (*flock.Flock, error) {
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(c.path(rules) + lockSuffix)
	_, err := lock.TryLockContext(ctx, 20*time.Millisecond)
	return lock, err
}
