package class

import "slices"

// The most of one throw that a pupil can report. Real ones are fewer, so that one pupil's
// slip in typing cannot swamp the class's.
const maxThrown, maxRealThrown = 1_000_000, 999

// allTheSame is the guess that no throw comes more often than another.
const allTheSame = 6

// Throws is a pupil's work in the probability lab. Each list counts the throws of 1 to 5.
type Throws struct {
	Guess   int    `json:"guess"` // the commonest throw, or allTheSame; 0 for none yet
	Kernels [5]int `json:"kernels"`
	Real    [5]int `json:"real"`
	Die     [5]int `json:"die"`
}

func (t Throws) check() error {
	outside := func(counts [5]int, most int) bool { return slices.Min(counts[:]) < 0 || slices.Max(counts[:]) > most }
	return ErrBadThrows.If(t.Guess < 0 || t.Guess > allTheSame ||
		outside(t.Kernels, maxThrown) || outside(t.Die, maxThrown) || outside(t.Real, maxRealThrown))
}

// Pool is the whole class's work in the lab.
type Pool struct {
	Guesses [allTheSame]int `json:"guesses"`
	Kernels [5]int          `json:"kernels"`
	Real    [5]int          `json:"real"`
	Die     [5]int          `json:"die"`
}

// Pool adds up every pupil's throws.
func (m *Meeting) Pool() (pool Pool) {
	for _, p := range m.Pupils {
		if p.Throws.Guess > 0 {
			pool.Guesses[p.Throws.Guess-1]++
		}
		for i := range pool.Kernels {
			pool.Kernels[i] += p.Throws.Kernels[i]
			pool.Real[i] += p.Throws.Real[i]
			pool.Die[i] += p.Throws.Die[i]
		}
	}
	return pool
}
