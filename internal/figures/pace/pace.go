// Package pace says how long a team game lasts, from games that the computer has played
// against itself. "go generate" plays them again.
package pace

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/puluc-game/puluc/team"
)

//go:generate go test -run TestTable -update

//go:embed turns.json
var stored []byte

// Table holds the mean number of turns on the usual road: by game, then by the players
// in a team and the beads of each, from 1.
var Table = sync.OnceValue(func() (table map[string][team.MaxPlayers][team.MaxBeads]int) {
	_ = json.Unmarshal(stored, &table) // it is built in, and tested
	return table
})

// Turns returns the usual length of a game, or of the session that has its teams and beads.
func Turns(rules team.Rules, session bool) (turns int) {
	games := []team.Rules{rules}
	if all := rules.Session(); session {
		games = all[:]
	}
	for _, game := range games {
		turns += Table()[game.Kind().String()][game.Players()-1][game.Beads()-1]
	}
	return turns
}
