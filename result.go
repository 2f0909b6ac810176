package puluc

import (
	"fmt"
	"slices"
	"strings"
)

// Result is who won a game.
type Result uint8

// The results.
const (
	Undecided Result = iota
	SouthWins
	NorthWins
	Draw
)

var resultNames = [...]string{"*", "south", "north", "draw"}

// WinFor returns the result in which a side wins.
func WinFor(s Side) Result { return SouthWins + Result(s) }

// ParseResult reads "south", "north", "draw" or "*" in any letter case.
func ParseResult(text string) (Result, error) {
	i := slices.Index(resultNames[:], strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return Undecided, fmt.Errorf("result %s: want south, north, draw or *", quote(text))
	}
	return Result(i), nil
}

// Winner returns the side that won, if either did.
func (r Result) Winner() (winner Side, ok bool) {
	if r == NorthWins {
		return North, true
	}
	return South, r == SouthWins
}

// String returns the result as [ParseResult] reads it.
func (r Result) String() string { return resultNames[r] }

// MarshalText writes r as [Result.String] does.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a result as [ParseResult] does.
func (r *Result) UnmarshalText(text []byte) (err error) {
	*r, err = ParseResult(string(text))
	return err
}

// Ending is how a game came to its end.
type Ending uint8

// The endings.
const (
	Unfinished Ending = iota
	PlayedOut         // the board decided it, by rule 8
	Resigned
	Counted
	Abandoned
)

// String returns "unfinished", "played", "resigned", "counted" or "abandoned".
func (e Ending) String() string {
	return [...]string{"unfinished", "played", "resigned", "counted", "abandoned"}[e]
}
