package solve_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

// A testCache counts its solves and keeps its reports.
type testCache struct {
	solve.Cache
	t       testing.TB
	solves  atomic.Int32
	mutex   sync.Mutex
	reports []string
}

func newTestCache(t testing.TB) *testCache {
	c := &testCache{t: t}
	c.Cache = solve.Cache{Dir: t.TempDir(), Report: func(err error) {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.reports = append(c.reports, err.Error())
	}}
	return c
}

func (c *testCache) get(rules string) *solve.Table {
	c.t.Helper()
	counted := sync.OnceFunc(func() { c.solves.Add(1) })
	table, err := c.Get(c.t.Context(), testkit.Rules(c.t, rules), solve.Options{Progress: func(_, _ int64) { counted() }})
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = table.Close() })
	return table
}

// file solves a rule set and returns its file, closed.
func (c *testCache) file(rules string) (path string, data []byte) {
	c.t.Helper()
	table := c.get(rules)
	data, err := os.ReadFile(table.Path())
	if err = errors.Join(err, table.Close()); err != nil {
		c.t.Fatal(err)
	}
	return table.Path(), data
}

func (c *testCache) want(solves int, report string) {
	c.t.Helper()
	if got := int(c.solves.Load()); got != solves {
		c.t.Errorf("%d solves, want %d", got, solves)
	}
	if got := strings.Join(c.reports, "\n"); !strings.Contains(got, report) || report == "" && got != "" {
		c.t.Errorf("reports %q, want %q", got, report)
	}
}

func write(t testing.TB, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestATableIsKeyedByItsOptionsAndSolvedOnce(t *testing.T) {
	c := newTestCache(t)
	var racers sync.WaitGroup
	for _, rules := range []string{"bul,beads=3", "standard,beads=3,rows=9,dice=corn,exact=no", "bell,beads=3,carry=home"} {
		racers.Go(func() { c.get(rules) })
	}
	racers.Wait()
	c.want(1, "")
	entries, err := c.List()
	if err != nil || len(entries) != 1 || entries[0].Rules.String() != "bul,beads=3" {
		t.Fatalf("listed %v, error %v", entries, err)
	}
	if cost := solve.Estimate(entries[0].Rules); entries[0].Bytes != cost.Disk || cost.Disk > 2*cost.Positions+200 {
		t.Errorf("%d bytes for %+v", entries[0].Bytes, cost)
	}
}

func TestOpenPrefersTheSmallestTableThatCoversTheGame(t *testing.T) {
	c := newTestCache(t)
	if _, err := c.Open(puluc.Standard()); !errors.Is(err, solve.ErrNoTable) {
		t.Fatalf("error %v from an empty cache", err)
	}
	c.file("beads=1")
	c.file("beads=3")
	c.file("bell,beads=2")
	for asked, want := range map[string]int{"beads=1": 1, "beads=2": 3, "beads=15": 3} {
		table, err := c.Open(testkit.Rules(t, asked))
		if err != nil || table.Rules().Beads() != want {
			t.Fatalf("%s: opened %v, error %v; want %d beads", asked, table, err, want)
		}
		_ = table.Close()
	}
	if err := c.Remove(testkit.Rules(t, "beads=3")); err != nil {
		t.Fatal(err)
	}
	if err := c.Remove(testkit.Rules(t, "beads=3")); !errors.Is(err, solve.ErrNoTable) {
		t.Errorf("error %v from removing it again", err)
	}
}

func TestABadFileIsReportedAndSolvedAgain(t *testing.T) {
	testkit.SkipIfRacing(t)
	_, foreign := newTestCache(t).file("beads=3,dice=corn")
	flip := func(at int) func([]byte) []byte {
		return func(data []byte) []byte {
			data[(at+len(data))%len(data)] ^= 1
			return data
		}
	}
	for name, spoil := range map[string]func([]byte) []byte{
		"empty":           func([]byte) []byte { return nil },
		"truncated":       func(data []byte) []byte { return data[:len(data)-1] },
		"too long":        func(data []byte) []byte { return append(data, 0) },
		"older format":    func(data []byte) []byte { return bytes.Replace(data, []byte("table 1"), []byte("table 0"), 1) },
		"foreign":         func([]byte) []byte { return foreign },
		"foreign entries": func(data []byte) []byte { return append(data[:128], foreign[128:]...) },
		"zeroed":          func(data []byte) []byte { return append(data[:128], make([]byte, len(data)-128)...) },
		"checksum":        flip(130),
		"first chunk":     flip(5000),
		"last chunk":      flip(-1),
	} {
		t.Run(name, func(t *testing.T) {
			c := newTestCache(t)
			path, sound := c.file("beads=3")
			write(t, path, spoil(bytes.Clone(sound)))
			table := c.get("beads=3")
			if err := table.Check(); err != nil && !errors.Is(err, solve.ErrDamaged) {
				t.Fatal(err)
			}
			_ = table.Close()
			if _, mended := c.file("beads=3"); !bytes.Equal(mended, sound) {
				t.Error("the file was not mended")
			}
			c.want(2, "damaged")
		})
	}
}

func TestAFileCutShortWhileOpenIsAnError(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows refuses to shorten a mapped file")
	}
	c := newTestCache(t)
	table := c.get("beads=3")
	if err := errors.Join(table.Check(), os.Truncate(table.Path(), 0)); err != nil {
		t.Fatal(err)
	}
	if _, err := table.Win(table.Rules().Start(puluc.South)); !errors.Is(err, solve.ErrDamaged) {
		t.Errorf("error %v", err)
	}
}

func TestWhatAKilledSolveLeftIsOverwritten(t *testing.T) {
	c := newTestCache(t)
	path, sound := c.file("beads=2")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	write(t, path+".partial", bytes.Repeat([]byte("x"), 2*len(sound)))
	if _, again := c.file("beads=2"); !bytes.Equal(again, sound) {
		t.Error("the table differs")
	}
	if _, err := os.Stat(path + ".partial"); err == nil {
		t.Error("the partial file remains")
	}
}

func TestATableThatCannotBeSavedWorksInMemory(t *testing.T) {
	for name, obstruct := range map[string]func(c *testCache, path string) error{
		"no folder": func(c *testCache, path string) error {
			c.Dir = filepath.Join(path+".lock", "below a file")
			return nil
		},
		"full disk": func(c *testCache, path string) error {
			if runtime.GOOS != "linux" {
				c.t.Skip("needs /dev/full")
			}
			return errors.Join(os.Remove(path), os.Symlink("/dev/full", path+".partial"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newTestCache(t)
			path, _ := c.file("beads=2")
			if err := obstruct(c, path); err != nil {
				t.Fatal(err)
			}
			table := c.get("beads=2")
			if table.Path() != "" {
				t.Errorf("saved as %s", table.Path())
			}
			wantWin(t, table, table.Rules().Start(puluc.South), 0.503407536)
			c.want(2, "in memory only")
		})
	}
}

func TestACancelledSolveLeavesNoTable(t *testing.T) {
	c := newTestCache(t)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := c.Get(ctx, testkit.Rules(t, "rows=12"), solve.Options{Progress: func(_, _ int64) { cancel() }})
	if entries, _ := c.List(); !errors.Is(err, context.Canceled) || len(entries) != 0 {
		t.Errorf("error %v, tables %v", err, entries)
	}
}

// Whatever is written over part of a file, every answer is right or an error.
func FuzzTableFile(f *testing.F) {
	c := newTestCache(f)
	rules := testkit.Rules(f, "rows=6,beads=2")
	_, sound := c.file(rules.String())
	truth, positions := mustSolve(f, rules), everyPosition(f, rules)
	name := filepath.Base(c.get(rules.String()).Path())
	f.Add(uint16(0), uint16(0), []byte{})
	f.Add(uint16(12), uint16(0), []byte("9"))
	f.Add(uint16(128), uint16(0), []byte{0, 0, 0, 0})
	f.Add(uint16(700), uint16(3), []byte{0xff})
	f.Fuzz(func(t *testing.T, at, cut uint16, patch []byte) {
		data := bytes.Clone(sound)
		copy(data[int(at)%len(data):], patch)
		cache := solve.Cache{Dir: t.TempDir()}
		write(t, filepath.Join(cache.Dir, name), data[:len(data)-int(cut)%len(data)])
		table, err := cache.Open(rules)
		if errors.Is(err, solve.ErrNoTable) {
			return
		}
		defer table.Close()
		for _, p := range positions {
			got, err := table.Win(p)
			if errors.Is(err, solve.ErrDamaged) {
				return
			}
			if want, _ := truth.Win(p); err != nil || got != want {
				t.Fatalf("%s: chance %v, error %v; want %v", p, got, err, want)
			}
		}
	})
}
