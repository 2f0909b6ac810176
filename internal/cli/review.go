package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/review"
)

const standardInput = "-"

// reviewer is one run of the review command.
type reviewer struct {
	cmd       *cobra.Command
	evaluator *eval.Evaluator
	language  text.Language
	out       *bufio.Writer

	asJSON, everyMove, annotate bool

	reviewed int
}

// reviewedGame is a game with its review and its place in the input.
type reviewedGame struct {
	*record.Record
	*review.Report
	file   string
	number int // from 1
}

func newReview() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE...",
		Short: "Show how much of a game was luck, and which moves cost most",
		Long: `Review reads each game in each FILE, or in standard input for "-", and splits its
result into luck and skill.

A move's loss is the mover's chance of winning after the best move, less that
after the move played: 2 points make an inaccuracy, 4 a mistake and 8 a blunder.
A throw's luck is the chance after its best move, less that before throwing.
Games too large to solve are reviewed by search, and marked as estimates.

A game that cannot be read is reported, and the rest are still reviewed.

--annotate rewrites FILE with the review in comments that begin ` + annotationMark + `,
in place of any that it wrote before. Other comments and tags are kept. With "-"
it prints the annotated record instead of the report.`,
		Example: `  puluc review game.puluc
  puluc review --all game.puluc
  puluc review --annotate game.puluc
  puluc review --annotate - <game.puluc >annotated.puluc
  puluc review --json club.puluc | jq .south.accuracy`,
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New(`name a record to review, or "-" for standard input`)
			}
			return nil
		},
	}
	r := &reviewer{cmd: cmd}
	asJSON, lang := addJSONFlag(cmd), addLanguageFlag(cmd)
	cmd.Flags().BoolVar(&r.everyMove, "all", false, "list every move, not only those that lost 2 points or more")
	cmd.Flags().BoolVar(&r.annotate, "annotate", false, "write the review into the record, as comments")
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		r.asJSON, r.language = *asJSON, lang.language()
		return r.run(files)
	}
	return cmd
}

func (r *reviewer) run(files []string) error {
	if r.annotate && slices.Contains(files, standardInput) && (r.asJSON || len(files) > 1) {
		return errors.New(`--annotate with "-" prints the record, so it cannot go with --json or other files`)
	}
	r.evaluator = newEvaluator(r.cmd, eval.Options{})
	defer r.evaluator.Close()
	r.out = bufio.NewWriterSize(r.cmd.OutOrStdout(), 64<<10)

	var failures []error
	for _, file := range files {
		failures = append(failures, r.reviewFile(file))
		if err := r.out.Flush(); err != nil {
			return err
		}
		if err := r.cmd.Context().Err(); err != nil {
			return err
		}
	}
	return errors.Join(failures...)
}

func (r *reviewer) reviewFile(file string) error {
	switch {
	case file == standardInput && r.annotate:
		return r.eachGame(file, interruptibleInput(r.cmd), func(g reviewedGame) error { return r.writeAnnotated(r.out, g) })
	case file == standardInput:
		return r.eachGame(file, interruptibleInput(r.cmd), r.print)
	case r.annotate:
		return r.annotateFile(file)
	}
	source, err := os.Open(file)
	if err != nil {
		return err
	}
	defer source.Close()
	return r.eachGame(file, source, r.print)
}

// eachGame reviews every game that can be read, and fails if any cannot.
func (r *reviewer) eachGame(file string, source io.Reader, use func(reviewedGame) error) error {
	name := file
	if file == standardInput {
		name = "standard input"
	}
	var games, faulty int
	var lastFault error
	for rec, err := range record.NewReader(flushingReader{source, r.out}).All() {
		if err := r.cmd.Context().Err(); err != nil {
			return err
		}
		// A fault is held back a game, to be the command's own error if it is alone.
		if lastFault != nil {
			r.complain(lastFault)
		}
		games, lastFault = games+1, nil
		if err != nil {
			faulty, lastFault = faulty+1, translateFault(r.language, fmt.Errorf("%s: %w", name, err))
			continue
		}
		if len(rec.Warnings) > 0 {
			_ = r.out.Flush() // the writer keeps its error for the next write
			printWarnings(r.cmd, r.language, name, rec.Warnings)
		}
		if err := waitForTables(r.cmd, r.evaluator, rec.Game.Rules()); err != nil {
			return err
		}
		report, err := review.Game(r.cmd.Context(), r.evaluator, rec.Game)
		if err != nil {
			return err
		}
		if err := use(reviewedGame{rec, report, file, games}); err != nil {
			return err
		}
	}
	switch {
	case games == 0:
		return errors.New(r.language.T("game.error.file.empty", text.Args{"File": name}))
	case faulty == 0 || games == 1:
		return lastFault
	case lastFault != nil:
		r.complain(lastFault)
	}
	return errors.New(r.language.T("game.error.file.unread", text.Args{"File": name, "Part": faulty, "Whole": games}))
}

func (r *reviewer) complain(err error) {
	_ = r.out.Flush() // the writer keeps its error for the next write
	fmt.Fprintln(r.cmd.ErrOrStderr(), "puluc:", err)
}

func (r *reviewer) print(g reviewedGame) error {
	if r.reviewed++; r.asJSON {
		return writeJSON(r.out, r.asLine(g))
	}
	if r.reviewed > 1 {
		fmt.Fprintln(r.out)
	}
	_, err := io.WriteString(r.out, r.readable(g))
	return err
}

// flushingReader sends what has been written before it waits for more input, so
// that a pipe gets each review as its game arrives.
type flushingReader struct {
	source io.Reader
	out    *bufio.Writer
}

func (f flushingReader) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.source.Read(p)
}
