package main

import (
	"bufio"
	"io"
	"log/slog"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/server"
	"github.com/puluc-game/puluc/internal/store"
)

func TestTwoOfThemPlayAGame(t *testing.T) {
	games := store.NewMemory()
	evaluator := eval.New(eval.Options{})
	defer evaluator.Close()
	h := host.New(games, host.SystemClock, evaluator, host.Options{})
	defer h.Close()
	web := httptest.NewServer(server.New(h, class.New(h, games), evaluator, server.Options{Log: slog.New(slog.DiscardHandler)}))
	defer web.Close()

	said, say := io.Pipe()
	go func() { say.CloseWithError((&player{server: web.URL}).play(say, "open", "")) }()
	inviter := bufio.NewReader(said)
	invitation, _ := inviter.ReadString('\n')
	var guest strings.Builder
	if err := (&player{server: web.URL}).play(&guest, "", path.Base(strings.TrimSpace(invitation))); err != nil {
		t.Fatal(err)
	}
	result, err := io.ReadAll(inviter)
	if err != nil || !strings.HasPrefix(string(result), "Result: ") || !strings.HasSuffix(guest.String(), string(result)) {
		t.Errorf("the inviter said %q (%v), and the guest %q", result, err, &guest)
	}
}
