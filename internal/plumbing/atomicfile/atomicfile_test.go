package atomicfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/puluc-game/puluc/internal/plumbing/atomicfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(files) != 1 {
		t.Errorf("the file holds %q among %v, want %q alone", got, files, want)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path, full := filepath.Join(t.TempDir(), "game"), errors.New("disk full")
	must(t, atomicfile.WriteString(path, "old"))
	err := atomicfile.Write(path, atomicfile.Options{}, func(file *os.File) error {
		_, err := file.WriteString("half")
		return errors.Join(err, full)
	})
	if !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
}

func TestLinksAreFollowedAndTheModeIsKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no modes, and links need a privilege")
	}
	path, link := filepath.Join(t.TempDir(), "game"), filepath.Join(t.TempDir(), "link")
	must(t, errors.Join(os.Symlink(path, link), atomicfile.WriteString(link, "old"), os.Chmod(path, 0o660)))
	must(t, atomicfile.WriteString(link, "new"))
	wantOnly(t, path, "new")
	if info, _ := os.Stat(path); info.Mode() != 0o660 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestAFixedSuffixOverwritesWhatAKilledProcessLeft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table")
	must(t, os.WriteFile(path+".partial", []byte("left behind"), 0o600))
	must(t, atomicfile.Write(path, atomicfile.Options{Suffix: ".partial"}, func(file *os.File) error {
		_, err := file.WriteString("new")
		return err
	}))
	wantOnly(t, path, "new")
}
