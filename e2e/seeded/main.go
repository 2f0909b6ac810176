// Seeded is puluc with randomness that repeats, so that a browser test plays the
// same game every time. It is built only by the tests.
package main

import (
	crand "crypto/rand"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/puluc-game/puluc/internal/cli"
)

// streams has a stream for each size of read. The dice's secrets and the bots'
// seeds then do not depend on how many tokens and names were drawn before them.
type streams struct {
	mu     sync.Mutex
	bySize map[int]*rand.ChaCha8
}

func (s *streams) Read(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bySize[len(p)] == nil {
		s.bySize[len(p)] = rand.NewChaCha8([32]byte{byte(len(p))})
	}
	return s.bySize[len(p)].Read(p)
}

func main() {
	crand.Reader = &streams{bySize: map[int]*rand.ChaCha8{}}
	os.Exit(cli.Main())
}
