package dice

import (
	crand "crypto/rand"
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/puluc-game/puluc"
)

// Seed is a [Source] that gives the same throws on every platform. It is fast,
// but not meant to keep throws secret; a [Secret] is.
type Seed uint64

// The streams of a seed, which keep its uses independent of each other.
const (
	throwStream = iota
	botStream
	gameStream
)

// NewSeed returns a seed that cannot be foreseen.
func NewSeed() Seed {
	// Unlike math/rand's source, this one can be replaced, as e2e/seeded does.
	var b [8]byte
	_, _ = crand.Read(b[:]) // never fails, by its documentation
	return Seed(binary.LittleEndian.Uint64(b[:]))
}

// Roll returns throw k of the seed's game.
func (s Seed) Roll(d puluc.Dice, k int) puluc.Roll {
	state := s.derive(throwStream, k)
	return d.Roll(func(n int) int {
		// Numbers past the last whole multiple of n would favour the low faces.
		limit := math.MaxUint64 / uint64(n) * uint64(n)
		for {
			if x := state.next(); x < limit {
				return int(x % uint64(n))
			}
		}
	})
}

// Bot returns the randomness for a bot's choice after k throws. It is a stream
// apart from the throws, so what a bot draws cannot change them.
func (s Seed) Bot(k int) *rand.Rand {
	state := s.derive(botStream, k)
	return rand.New(rand.NewPCG(state.next(), state.next()))
}

// Game returns the seed for game n of a series, such as a match.
func (s Seed) Game(n int) Seed { return Seed(s.derive(gameStream, n)) }

func (s Seed) derive(stream, index int) splitMix {
	return splitMix(splitMix(splitMix(s).at(stream)).at(index))
}

// splitMix is the state of the SplitMix64 generator of Steele, Lea and Flood.
type splitMix uint64

const splitMixStep = 0x9e3779b97f4a7c15

// at returns the generator's output number i, counted from 0.
func (s splitMix) at(i int) uint64 {
	x := uint64(s) + uint64(i+1)*splitMixStep
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (s *splitMix) next() uint64 {
	x := s.at(0)
	*s += splitMixStep
	return x
}
