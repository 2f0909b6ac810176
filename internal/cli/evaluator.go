package cli

import (
	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/eval"
)

// newEvaluator returns an evaluator on the user's cached tables, unless the options
// name a cache. The caller closes it.
func newEvaluator(cmd *cobra.Command, options eval.Options) *eval.Evaluator {
	if options.Cache == nil {
		options.Cache = new(newCache(cmd))
	}
	return eval.New(options)
}

// waitForTables waits for any table that e would solve for the rules, with a
// progress bar on standard error. Only an interruption is an error: a solve that
// fails has been reported, and search answers in its place.
func waitForTables(cmd *cobra.Command, e *eval.Evaluator, rules puluc.Rules) error {
	bar := newProgressBar(cmd.ErrOrStderr(), "Solving "+rules.String())
	defer bar.Finish()
	_ = e.Settle(cmd.Context(), rules, bar.Update)
	return cmd.Context().Err()
}
