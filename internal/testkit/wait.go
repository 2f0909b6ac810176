package testkit

import (
	"testing"
	"time"
)

// Must ends a test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for something that happens in the background. Its limit is only
// there to end a test that hangs.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(3 * time.Millisecond) {
		if t.Failed() || time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}
