package puluc

import (
	"fmt"
	"strings"
)

// Side is one of the two players. Its values, 0 and 1, may index an array.
type Side uint8

// The sides. Rows are numbered from South's end.
const (
	South Side = iota
	North
)

// ParseSide reads "south" or "north" in any letter case.
func ParseSide(text string) (Side, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "south":
		return South, nil
	case "north":
		return North, nil
	}
	return South, fmt.Errorf("side %s: want south or north", quote(text))
}

// Other returns the opponent of s.
func (s Side) Other() Side { return s ^ 1 }

// String returns "south" or "north".
func (s Side) String() string {
	if s == South {
		return "south"
	}
	return "north"
}

// MarshalText writes s as [Side.String] does.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a side as [ParseSide] does.
func (s *Side) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSide(string(text))
	return err
}

// letter is the side's bead in the notation.
func (s Side) letter() string { return s.String()[:1] }
