package host

import (
	"strings"

	"github.com/puluc-game/puluc/internal/view/palette"
)

// readColour returns a colour's id, or "" if none was asked for.
func readColour(colour string) (string, error) {
	colour = strings.ToLower(strings.TrimSpace(colour))
	_, known := palette.Find(colour)
	return colour, ErrUnknownColour.If(colour != "" && !known)
}

// pairColours checks two colours, and chooses any that is missing.
func pairColours(asked [2]string) (colours [2]string, err error) {
	for side := range colours {
		if colours[side], err = readColour(asked[side]); err != nil {
			return colours, err
		}
	}
	if colours[0] != "" && colours[0] == colours[1] {
		return colours, ErrSameColour
	}
	pair := palette.Pair(colours[0], colours[1])
	return [2]string{pair[0].ID, pair[1].ID}, nil
}
