package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/match"
)

// reviewer is one run of the review command.
type reviewer struct {
	gameReader
	asJSON, everyMove, annotate bool

	reviewed int
	match    []reviewedGame // the games so far of the match being read
	matchID  string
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
A team game is given its score, each player's captures and the throws, but no luck or skill.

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
	r := &reviewer{gameReader: gameReader{cmd: cmd}}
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
	return r.eachFile(files, r.reviewFile)
}

func (r *reviewer) reviewFile(file string) error {
	switch {
	case file == standardInput && r.annotate:
		return r.readFile(file, func(g reviewedGame) error { return r.writeAnnotated(r.out, g) })
	case r.annotate:
		return r.annotateFile(file)
	}
	defer r.endMatch()
	return r.readFile(file, r.print)
}

func (r *reviewer) print(g reviewedGame) error {
	if r.reviewed++; g.Team != nil {
		r.endMatch()
		return r.printTeams(g)
	} else if r.asJSON {
		return writeJSON(r.out, r.asLine(g))
	}
	score, _ := match.Read(g.Record) // a game whose tags are wrong stands alone
	if r.matchID != score.ID {
		r.endMatch()
	}
	if r.matchID = score.ID; score.To > 0 && score.ID != "" {
		r.match = append(r.match, g)
	}
	if r.reviewed > 1 {
		fmt.Fprintln(r.out)
	}
	_, err := io.WriteString(r.out, r.readable(g))
	return err
}

// endMatch gives the verdict on a match, after the reports of its games.
func (r *reviewer) endMatch() {
	if len(r.match) > 1 {
		fmt.Fprint(r.out, "\n"+r.readableMatch(r.match))
	}
	r.match = nil
}
