package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"github.com/puluc-game/puluc/internal/plumbing/atomicfile"
	"github.com/puluc-game/puluc/internal/tui/play"
)

// saveRecords replaces a file with what write gives, unless that fails. If it is
// interrupted, the games that it had written are saved.
func saveRecords(path string, write func(io.Writer) error) error {
	var interrupted error
	fill := func(file *os.File) error {
		buffered := bufio.NewWriter(file)
		err := write(buffered)
		if err != nil && !errors.Is(err, context.Canceled) {
			return err
		}
		if err := buffered.Flush(); err != nil {
			return err
		}
		if size, _ := file.Seek(0, io.SeekCurrent); size == 0 {
			return err // the old games stay if there are no new ones
		}
		interrupted = err
		return nil
	}
	if info, err := os.Stat(path); err == nil {
		if stdout, err := os.Stdout.Stat(); err == nil && os.SameFile(info, stdout) {
			return errors.Join(fill(os.Stdout), interrupted)
		}
		// Opening it also refuses a read-only file, which a rename would not.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() { // a pipe or a device cannot be replaced
			return errors.Join(fill(file), file.Close(), interrupted)
		}
		_ = file.Close() // nothing was written
	}
	held, err := play.Hold(path)
	if err != nil {
		return err
	}
	defer held.Close()
	return errors.Join(atomicfile.Write(path, atomicfile.Options{}, fill), interrupted)
}
