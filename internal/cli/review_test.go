package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

func TestRewriteFileKeepsAChangeMadeMeanwhile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.puluc")
	if err := os.WriteFile(file, []byte("first"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := rewriteFile(file, func(io.Reader, io.Writer) error { return os.WriteFile(file, []byte("second"), 0o600) })
	if kept, _ := os.ReadFile(file); err == nil || !strings.Contains(err.Error(), "changed") || string(kept) != "second" {
		t.Errorf("got %v, leaving %q", err, kept)
	}
}

func TestReviewStreamsAndCanBeInterrupted(t *testing.T) {
	t.Setenv("PULUC_CACHE", t.TempDir())
	stdin, typed := io.Pipe()
	printed, stdout := io.Pipe()
	defer typed.Close()
	root := newRoot()
	root.SetArgs([]string{"review", "--json", "-"})
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(io.Discard)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	done := make(chan error)
	go func() { done <- root.ExecuteContext(ctx) }()

	// The second game's tag ends the first, while the input stays open.
	if _, err := io.WriteString(typed, "[Rules \"standard,beads=2\"] 3:S-3\n[Rules \"bul\"]\n"); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(printed).ReadString('\n'); !strings.Contains(line, `"game":1`) {
		t.Fatalf("got %q, %v", line, err)
	}
	interrupt()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Each operation is the whole command on 10,000 standard games, with the table cached.
func BenchmarkReview10000Games(b *testing.B) {
	b.Setenv("PULUC_CACHE", b.TempDir())
	var games bytes.Buffer
	for seed := range uint64(10_000) {
		games.WriteString(record.New(testkit.RandomGame(b, puluc.Standard(), seed)).String())
	}
	run := func(b *testing.B, args ...string) {
		root := newRoot()
		root.SetArgs(args)
		root.SetIn(bytes.NewReader(games.Bytes()))
		root.SetOut(io.Discard)
		root.SetErr(io.Discard)
		if err := root.ExecuteContext(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
	run(b, "solve")
	for name, flag := range map[string]string{"json": "--json", "report": "--json=false", "annotate": "--annotate"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(b, "review", flag, "-")
			}
		})
	}
}
