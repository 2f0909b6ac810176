package referee

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the length limit of a name, in characters.
const MaxName = 40

// CleanName puts a name on one line, without the characters that could disturb a
// terminal or reverse the text around it. One that is too long comes back whole,
// with [ErrLongName].
func CleanName(name string) (string, error) {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	return name, ErrLongName.If(utf8.RuneCountInString(name) > MaxName)
}
