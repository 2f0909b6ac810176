package referee

import (
	"slices"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
)

// A choice is a ply that somebody chose. They are indexed, since real dice can make
// any number of passes in a row, and each fact needs the last choice.

// noteChoice indexes a ply if it is a choice, and returns it.
func (r *Referee) noteChoice(i int) kind.Ply {
	ply := r.game.Ply(i)
	if side := ply.Move.Side(); ply.Chosen {
		r.choices[side] = append(r.choices[side], i)
	}
	return ply
}

// weighed reports whether a person chose a ply among several. Only then is it any help to take it back.
func (r *Referee) weighed(ply kind.Ply) bool {
	return ply.Chosen && !ply.Only && r.Bots[ply.Move.Side()] == ""
}

// pliesSinceChoice counts a side's last choice and the plies after it, or is 0 if it has made none.
func (r *Referee) pliesSinceChoice(side puluc.Side) int {
	plies := r.choices[side]
	if len(plies) == 0 {
		return 0
	}
	return r.game.PlyCount() - plies[len(plies)-1]
}

// dropChoices forgets those that the game has taken back, and reports whether there were any.
func (r *Referee) dropChoices() (dropped bool) {
	for _, s := range Sides {
		if standing, _ := slices.BinarySearch(r.choices[s], r.game.PlyCount()); standing < len(r.choices[s]) {
			r.choices[s] = r.choices[s][:standing]
			dropped = true
		}
	}
	return dropped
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
