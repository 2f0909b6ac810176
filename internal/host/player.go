package host

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puluc-game/puluc/internal/palette"
)

// MaxName is the length limit of a name, in characters.
const MaxName = 40

// cleanName puts a name on one line, without the characters that could disturb a
// terminal or reverse the text around it.
func cleanName(name string) (string, error) {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
	name = strings.Join(words, " ")
	return name, refuseIf(utf8.RuneCountInString(name) > MaxName, ErrLongName)
}

// readColour returns a colour's id, or "" if none was asked for.
func readColour(colour string) (string, error) {
	colour = strings.ToLower(strings.TrimSpace(colour))
	_, known := palette.Find(colour)
	return colour, refuseIf(colour != "" && !known, ErrUnknownColour)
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
