// Package strategy holds the figures of the strategy guide. They are computed from
// solved tables by internal/cmd/guide, and embedded so that showing them needs none.
package strategy

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/arena"
)

//go:generate go run ../../cmd/guide -o figures.json

// Figures are all that the guide states. Chances run from 0 to 1.
type Figures struct {
	Presets []Preset `json:"presets"` // in the order of [puluc.Presets]
	Advice  Advice   `json:"advice"`
}

// Preset is what best play shows about the start of one preset.
type Preset struct {
	Rules    puluc.Rules `json:"rules"`
	Edges    []Edge      `json:"edges"`    // from one bead up
	Openings []Line      `json:"openings"` // for each first throw; South starts
}

// Edge is the chance of the side that starts, with some number of beads.
type Edge struct {
	Beads     int     `json:"beads"`
	FirstWins float64 `json:"first_wins"`
}

// Line is the best move for one of a game's first three throws. With one throw a
// turn the first two moves are forced, and the third is the first choice.
type Line struct {
	Throw int     `json:"throw"`
	Move  string  `json:"move"`
	Win   float64 `json:"win"` // the chance after Move of the side that made it
	// Other is the next best move, and Margin how much less it is worth. They are
	// empty when Move is forced.
	Other  string  `json:"other,omitempty"`
	Margin float64 `json:"margin,omitempty"`
	Next   []Line  `json:"next,omitempty"` // for each throw after Move
}

// Advice measures rules of thumb against the perfect bot. A player follows them in
// order: each chooses among the moves that the earlier ones like equally, and what
// is left is chosen at random.
//
// Win rates are measured by the chance that the moves give away, which takes the
// luck out. Intervals are 95%.
type Advice struct {
	Rules  puluc.Rules    `json:"rules"`
	Games  int            `json:"games"`  // played for each win rate
	Random arena.Estimate `json:"random"` // the win rate with no rule
	Thumbs []Thumb        `json:"thumbs"`
}

// Thumb is one rule of thumb. Their IDs, in order, are:
//
//   - capture: capture when you can, and the biggest pile first
//   - claim: take a stack into your base when you can
//   - carry: move a stack before a lone bead, the one with most prisoners first
//   - safety: leave the fewest beads where the opponent's next throw can land on them
//   - enter: when all else is equal, bring a new bead in
type Thumb struct {
	ID      string         `json:"id"`
	WinRate arena.Estimate `json:"win_rate"` // with this rule and those before it
	Adds    arena.Estimate `json:"adds"`     // WinRate, less that without this rule
}

//go:embed figures.json
var figures []byte

// Load returns the figures, which the caller must not change.
var Load = sync.OnceValue(func() *Figures {
	var f Figures
	if err := json.Unmarshal(figures, &f); err != nil {
		panic("strategy: figures.json: " + err.Error())
	}
	return &f
})
