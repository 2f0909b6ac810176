package referee

import (
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
)

// A choice is a ply that somebody chose. They are indexed, since real dice can make
// any number of passes in a row, and each fact needs the last choice.

// noteChoice indexes a ply if it is a choice, and reports whether it is.
func (r *Referee) noteChoice(i int) bool {
	ply := r.game.Ply(i)
	if side := ply.Move.Side(); ply.Chosen {
		r.choices[side] = append(r.choices[side], i)
	}
	return ply.Chosen
}

// dropChoices forgets those that the game has taken back, and returns the side of one.
func (r *Referee) dropChoices() (side puluc.Side, dropped bool) {
	for _, s := range Sides {
		if standing, _ := slices.BinarySearch(r.choices[s], r.game.PlyCount()); standing < len(r.choices[s]) {
			r.choices[s], side, dropped = r.choices[s][:standing], s, true
		}
	}
	return side, dropped
}

// lastChoice returns the last choice of some sides, or nil.
func (r *Referee) lastChoice(sides ...puluc.Side) *kind.Ply {
	last := -1
	for _, side := range sides {
		if plies := r.choices[side]; len(plies) > 0 {
			last = max(last, plies[len(plies)-1])
		}
	}
	if last < 0 {
		return nil
	}
	return new(r.game.Ply(last))
}
