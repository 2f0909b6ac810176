package progress

import (
	"slices"

	"github.com/puluc-game/puluc/internal/text"
)

// Earned reports whether a match took one person higher up the [Ladder] than any before
// it, and returns the level that it opened. That is "" once the last is beaten.
func (h History) Earned(match string) (next string, earned bool) {
	climbed := 0
	for _, g := range h {
		step := slices.Index(Ladder, g.Against) + 1
		if !g.WonMatch || step <= climbed {
			continue
		}
		climbed = step
		if g.Match == match && step < len(Ladder) {
			return Ladder[step], true
		} else if g.Match == match {
			return "", true
		}
	}
	return "", false
}

// Level returns one person's results against a bot.
func (h History) Level(l text.Language, bot string) Level { return h.Totals().level(l, bot) }
