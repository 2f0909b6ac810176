package team

import (
	"fmt"
	"slices"
	"strings"
)

// Turn is the moves of one turn, or of what is left of it, in the order played.
type Turn struct {
	Moves []Move
	After Position
}

// String returns the turn's entries as a record has them: "3:S-3 2:3-5".
func (t Turn) String() string {
	entries := make([]string, len(t.Moves))
	for i, m := range t.Moves {
		entries[i] = fmt.Sprintf("%d:%s", m.throw, m)
	}
	return strings.Join(entries, " ")
}

// Choices lists the ways to play a turn's throws, or the one that is left, by rule 3.
// Of ways that come to the same position it gives only the first, so if there is one
// choice, nothing that the player could do matters.
func (p Position) Choices(throws ...int) (choices []Turn) {
	for i, throw := range throws {
		for _, m := range p.Moves(throw) {
			after := p.Play(m)
			rests := after.Choices(slices.Delete(slices.Clone(throws), i, i+1)...)
			if rests == nil {
				rests = []Turn{{After: after}}
			}
			for _, rest := range rests {
				if !slices.ContainsFunc(choices, func(t Turn) bool { return sameOutcome(t.After, rest.After) }) {
					choices = append(choices, Turn{append([]Move{m}, rest.Moves...), rest.After})
				}
			}
		}
	}
	return choices
}

// sameOutcome counts two ends of the game as one if they have the same score.
func sameOutcome(a, b Position) bool {
	return a == b || a.over() && b.over() && a.Score(sides[0]) == b.Score(sides[0]) && a.Score(sides[1]) == b.Score(sides[1])
}
