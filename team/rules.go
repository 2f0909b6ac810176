package team

import (
	"cmp"
	"strconv"

	"github.com/puluc-game/puluc"
)

// Kind is one of the six games.
type Kind uint8

// The games. The first five are a session, in its order.
const (
	Ants     Kind = iota // Aj sayil
	Eagle                // Aj t'iwil: a capture ends on the spot
	Scorpion             // Aj sina'anil: a runner may sting backwards
	ArmyAnts             // Aj sakakil: nothing turns round
	Fire                 // A k'aak'il: the middle row burns
	Boolik               // runners come round again, and players with no bead help their teammates
)

var kindNames = [...]string{"ants", "eagle", "scorpion", "army-ants", "fire", "boolik"}

// String returns the game's name in a rule set, such as "army-ants".
func (k Kind) String() string { return kindNames[k] }

// Rules returns the game with the usual options.
func (k Kind) Rules() Rules { return Rules{kind: k} }

// Kinds lists the six games.
func Kinds() []Kind { return []Kind{Ants, Eagle, Scorpion, ArmyAnts, Fire, Boolik} }

// The limits of a rule set. A road has from [puluc.MinRows] to [puluc.MaxRows] rows.
const (
	MaxPlayers = 8 // in a team
	MaxBeads   = 5 // for each player
)

const usualPlayers = 3

// Rules is a rule set. It is comparable, and the zero value is ants with the usual options.
type Rules struct {
	kind                 Kind
	players, rows, beads int8 // 0 for the usual number
}

// Kind returns which game it is.
func (r Rules) Kind() Kind { return r.kind }

// Players returns the number of players in each team.
func (r Rules) Players() int { return cmp.Or(int(r.players), usualPlayers) }

// Beads returns the number of beads that each player has.
func (r Rules) Beads() int { return cmp.Or(int(r.beads), MaxBeads) }

// Rows returns the length of the road.
func (r Rules) Rows() int { return cmp.Or(int(r.rows), r.usualRows()) }

func (r Rules) usualRows() int {
	switch players := r.Players(); {
	case r.kind == Boolik:
		return 14
	case players <= 4:
		return 19
	case players == MaxPlayers:
		return 29
	case r.kind == Fire:
		return 25
	}
	return 24
}

// FireRow returns the row that burns, or 0 if none does.
func (r Rules) FireRow() int {
	if r.kind != Fire {
		return 0
	}
	return (r.Rows() + 1) / 2
}

// Session returns the five games of a Mopan session on this road, with these players and
// beads. The fire needs a middle row, so on an even road it has one more, or 29 for 30.
func (r Rules) Session() (games [5]Rules) {
	rows := r.Rows()
	if r.kind == Fire && r.rows == 0 {
		rows = Rules{players: r.players}.Rows()
	}
	for i := range games {
		games[i] = Rules{kind: Kind(i), players: r.players, beads: r.beads}.withRows(rows)
	}
	games[Fire] = games[Fire].withRows(min(rows|1, puluc.MaxRows-1))
	return games
}

func (r Rules) withRows(rows int) Rules {
	r.rows = unlessUsual(rows, r.usualRows())
	return r
}

func unlessUsual(n, usual int) int8 {
	if n == usual {
		return 0
	}
	return int8(n)
}

// Player is one place in a team.
type Player struct {
	Side   puluc.Side
	Number int // from 1, in the order of play
}

// String returns "S1", "N3" and so on.
func (p Player) String() string { return endName(p.Side) + strconv.Itoa(p.Number) }

func endName(side puluc.Side) string { return [...]string{"S", "N"}[side] }

// Team lists a side's players, in order.
func (r Rules) Team(side puluc.Side) []Player {
	players := make([]Player, r.Players())
	for i := range players {
		players[i] = Player{side, i + 1}
	}
	return players
}
