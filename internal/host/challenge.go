package host

import (
	"github.com/puluc-game/puluc/internal/link"
)

// tagChallenge holds, in a record, the code of the link whose throws the game was given.
const tagChallenge = "Challenge"

// challengeCredit is how many characters of links one load reads, since each is many times
// longer unpacked. That is a thousand ordinary games; any more keep only their tag.
const challengeCredit = 100_000

// Rival returns the game that this one is to do better than, or nil.
func (g *Game) Rival() *link.Rival { return g.origin.Rival }

// rivalOf returns the rival that a loaded game names, if it can have been that game's.
func (l *Loader) rivalOf(in *incoming) *link.Rival {
	code := in.rec.Tag(tagChallenge)
	l.challenges += len(code)
	if code == "" || l.challenges > challengeCredit {
		return nil
	}
	rival, setup, err := link.ParseRival(code)
	if err != nil || setup.Rules != in.game.Rules() || in.origin.Seats[rival.Side].Kind != Human {
		return nil
	}
	return rival
}
