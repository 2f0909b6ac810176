package referee

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/record"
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

// ShortName cleans a name that cannot be refused, such as one in a record, and cuts
// it to [MaxName] characters.
func ShortName(name string) string {
	name, err := CleanName(name)
	if err != nil {
		return string([]rune(name)[:MaxName-1]) + "…"
	}
	return name
}

// maxAids is twice as many as there are.
const maxAids = 8

// ForDisplay returns a record with only what a review shows of it, all bounded: the
// game, its players and the help that they had.
func ForDisplay(rec *record.Record) *record.Record {
	shown := &record.Record{Game: rec.Game, Team: rec.Team}
	for _, side := range []puluc.Side{puluc.South, puluc.North} {
		shown.SetName(side, ShortName(rec.Name(side)))
	}
	aids := rec.Aids()
	for _, aid := range aids[:min(len(aids), maxAids)] {
		shown.AddAid(record.Aid(ShortName(string(aid))))
	}
	return shown
}
