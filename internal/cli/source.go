package cli

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/link"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

const standardInput = "-"

// openSource opens what a command was given to read records from: a file, standard input,
// or a link, which is never fetched.
func openSource(cmd *cobra.Command, l text.Language, name string) (io.ReadCloser, error) {
	switch {
	case name == standardInput:
		return io.NopCloser(interruptibleInput(cmd)), nil
	case isLink(name):
		rec, err := readLink(l, name)
		if err != nil {
			return nil, err
		}
		return io.NopCloser(strings.NewReader(rec.String())), nil
	}
	return os.Open(name)
}

// isLink reports whether a name is an address or a link's code, and no file's.
func isLink(name string) bool {
	if _, err := os.Lstat(name); err == nil {
		return false
	}
	_, err := link.Parse(name)
	return err == nil || strings.Contains(name, "://")
}

func cannotRewrite(name string) bool { return name == standardInput || isLink(name) }

func readLink(l text.Language, address string) (*record.Record, error) {
	found, err := link.Parse(address)
	return found.Record, explainLink(l, err)
}

// explainLink words a refusal of package link, whose text is its code.
func explainLink(l text.Language, refusal error) error {
	if refusal == nil {
		return nil
	}
	return errors.New(l.T("server." + refusal.Error()))
}

// sourceName returns what a message calls a source.
func sourceName(l text.Language, name string) string {
	switch {
	case name == standardInput:
		return "standard input"
	case isLink(name):
		return l.T("terminal.link")
	}
	return name
}
