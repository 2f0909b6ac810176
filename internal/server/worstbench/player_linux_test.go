package worstbench

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/testkit"
)

// solved is a rule set whose table is quick to make.
const solved = "standard,beads=2"

// player is a visitor at another address, who plays the computer and looks about between turns.
type player struct {
	client  apiclient.Client
	game    apiclient.Game
	slowest time.Duration
}

// playerOf names the server that this process is to play on. The player has a process of its
// own, so that it does not wait behind the flood's senders.
const playerOf = "PULUC_BENCH_PLAYER"

// startPlaying plays until stop, which returns the longest that any request took.
func startPlaying(b *testing.B, url string) (stop func() (time.Duration, error)) {
	self, err := os.Executable()
	testkit.Must(b, err)
	cmd := exec.CommandContext(b.Context(), self)
	cmd.Env = append(os.Environ(), playerOf+"="+url)
	cmd.Stderr = b.Output()
	input, err := cmd.StdinPipe()
	testkit.Must(b, err)
	output, err := cmd.StdoutPipe()
	testkit.Must(b, err)
	testkit.Must(b, cmd.Start())
	var slowest time.Duration
	_, err = fmt.Fscanln(output, &slowest)
	testkit.Must(b, err)
	return func() (time.Duration, error) {
		closed := input.Close()
		_, err := fmt.Fscanln(output, &slowest)
		return slowest, errors.Join(closed, err, cmd.Wait())
	}
}

// play prints the longest that a request has taken: once it has begun, and when its input ends.
func play(url string) error {
	ctx := context.Background()
	p := &player{client: apiclient.Client{URL: url, HTTP: clientAt(3)}.With("Cookie", api.DeviceCookie+"="+rand.Text())}
	if err := p.round(ctx); err != nil {
		return err
	}
	p.slowest = 0 // the first page builds the site's scripts
	fmt.Println(int64(p.slowest))
	var stopped atomic.Bool
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stopped.Store(true)
	}()
	for ; !stopped.Load(); time.Sleep(20 * time.Millisecond) {
		if err := p.round(ctx); err != nil {
			return err
		}
	}
	fmt.Println(int64(p.slowest))
	return nil
}

func (p *player) round(ctx context.Context) error {
	if err := p.timed(func() error { return p.step(ctx) }); err != nil {
		return err
	}
	const hint = "GET /api/coach/analysis?throw=3&rules=" + solved
	for _, route := range []string{"GET /healthz", "GET /api/games", hint, "GET /"} {
		if err := p.timed(func() error { return p.client.Call(ctx, route, nil, nil) }); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) timed(request func() error) error {
	began := time.Now()
	err := request()
	p.slowest = max(p.slowest, time.Since(began))
	return err
}

// step begins a game, acts in it, or waits for the computer to.
func (p *player) step(ctx context.Context) (err error) {
	switch g := p.game; {
	case g.Status != "playing":
		_, p.game, err = p.client.Create(ctx, apiclient.Body{"rules": solved, "north": "perfect"})
	case g.Turn == "south":
		p.game, err = p.client.Act(ctx, g.ID, g.Next())
	default:
		var update apiclient.Update
		update, err = p.client.Events(ctx, g.ID, g.Version)
		p.game = update.Game
	}
	return err
}
