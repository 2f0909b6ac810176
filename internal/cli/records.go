package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// translateFault puts a record's fault in the user's language, within whatever else
// the error says. In English the reader's own words stay, as they give more detail.
func translateFault(l text.Language, err error) error {
	fault, ok := errors.AsType[*record.Error](err)
	if !ok || l == (text.Language{}) {
		return err
	}
	sentence := l.Error(fault)
	if fault.Game > 1 {
		sentence = l.T("game.error.file.game", text.Args{"Game": fault.Game, "Cause": sentence})
	}
	return errors.New(strings.Replace(err.Error(), fault.Error(), sentence, 1))
}

func printWarnings(cmd *cobra.Command, l text.Language, file string, warnings []*record.Error) {
	for _, sentence := range l.Warnings(warnings) {
		fmt.Fprintf(cmd.ErrOrStderr(), "puluc: %s: %s\n", file, sentence)
	}
}

// interruptibleInput returns standard input, as a reader that an interrupt stops waiting for.
func interruptibleInput(cmd *cobra.Command) io.Reader {
	ctx := cmd.Context()
	from, to := io.Pipe()
	context.AfterFunc(ctx, func() { to.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(to, cmd.InOrStdin())
		to.CloseWithError(err)
	}()
	return from
}
