package testkit

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// KeepPromises compares what the product offers today, one feature a line, with the
// list in a file, so that no change goes unnoticed. PULUC_PROMISE=1 rewrites the list.
func KeepPromises(t testing.TB, file string, offered []string) {
	t.Helper()
	if os.Getenv("PULUC_PROMISE") != "" {
		all := slices.Compact(slices.Sorted(slices.Values(offered)))
		Must(t, os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644))
	}
	data, err := os.ReadFile(file)
	Must(t, err)
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if gone := missing(listed, offered); gone != "" {
		t.Errorf("gone from %s; give the upgrade step in CHANGELOG.md, and run with PULUC_PROMISE=1:\n%s", file, gone)
	}
	if added := missing(offered, listed); added != "" {
		t.Errorf("not yet in %s; if these are meant, run with PULUC_PROMISE=1:\n%s", file, added)
	}
}

// missing gives the features that a list lacks, one a line.
func missing(features, list []string) string {
	listed := func(feature string) bool { return slices.Contains(list, feature) }
	return strings.Join(slices.DeleteFunc(slices.Clone(features), listed), "\n")
}
