package play

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/puluc-game/puluc/internal/plumbing/atomicfile"
	"github.com/puluc-game/puluc/record"
)

// ErrInUse reports that another sitting is saving its game in the same file.
var ErrInUse = errors.New("another terminal is playing this game; leave it there first")

// Hold keeps terminals out of a file until Close, for a command that replaces it.
// It fails with [ErrInUse] if one is playing there.
func Hold(path string) (*File, error) {
	f := NewFile("", path)
	return f, f.takeLock()
}

// takeLock keeps other sittings out of the file until Close, or the end of the process.
// The lock is on a file beside it, since every save replaces the game's own.
func (f *File) takeLock() error {
	if f.lock != nil {
		return nil
	}
	folder, name := filepath.Split(atomicfile.Target(f.path))
	lock := flock.New(filepath.Join(folder, "."+name+".lock"))
	for {
		held, err := lock.TryLock()
		if err != nil {
			return nil // some file systems have no locks, and saving reports any other fault
		}
		if !held {
			return fmt.Errorf("%s: %w", f.path, ErrInUse)
		}
		if !wasRemoved(lock) {
			f.lock = lock
			return nil
		}
		if err := lock.Close(); err != nil {
			return err
		}
	}
}

// wasRemoved reports whether a lock's last holder left while it was being taken.
func wasRemoved(lock *flock.Flock) bool {
	locked, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err != nil || !os.SameFile(locked, named)
}

// Close lets another sitting have the file.
func (f *File) Close() {
	if f.lock == nil {
		return
	}
	// A lock file that is left behind keeps nobody out, so errors do not matter.
	removed := os.Remove(f.lock.Path()) == nil
	_ = f.lock.Close()
	if !removed {
		_ = os.Remove(f.lock.Path()) // Windows removes no file that is open
	}
	f.lock = nil
}

// reopen is OpenFile for a sitting, which may hold that very file.
func (f *File) reopen(path string, number int) (*File, *record.Record, error) {
	if !f.Is(path) {
		return OpenFile(f.folder, path, number)
	}
	again := NewFile(f.folder, f.path)
	again.lock = f.lock
	rec, err := again.read(number)
	return again, rec, err
}

// handOver closes the file, unless the one that takes its place has the same lock.
func (f *File) handOver(next *File) {
	if f.lock == next.lock {
		f.lock = nil
	}
	f.Close()
}
