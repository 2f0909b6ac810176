package testkit

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// KeepPromises compares what the product offers today, one feature a line, with
// the list in a file. A listed feature that is gone fails for good. A new one fails
// until it is listed, which PULUC_PROMISE=1 does.
func KeepPromises(t testing.TB, file string, offered []string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, feature := range promised {
		if !slices.Contains(offered, feature) {
			t.Errorf("a promise is broken: %s", feature)
		}
	}
	added := slices.DeleteFunc(slices.Clone(offered), func(feature string) bool { return slices.Contains(promised, feature) })
	if len(added) == 0 {
		return
	}
	if os.Getenv("PULUC_PROMISE") == "" {
		t.Fatalf("not yet in %s; if these are meant for good, run the test with PULUC_PROMISE=1:\n%s", file, strings.Join(added, "\n"))
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
	if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}
