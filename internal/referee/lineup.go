package referee

import (
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

// NewLineup cleans the names of some or all of a side's members.
func NewLineup(rules kind.Rules, given []kind.Member) (lineup kind.Lineup, err error) {
	if len(given) > rules.Members() {
		return lineup, ErrTooManyPlayers
	}
	for i, member := range given {
		name, err := CleanName(member.Name)
		if err != nil {
			return lineup, err
		}
		lineup[i] = kind.Member{Name: name, Computer: member.Computer}
	}
	return lineup, nil
}

// A member's name is in a tag such as S1, and these list the numbers of the computer's members.
var computersTags = [2]string{"SouthComputers", "NorthComputers"}

func memberTag(side puluc.Side, i int) string { return team.Player{Side: side, Number: i + 1}.String() }

func writeMembers(rec *record.Record, side puluc.Side, members []kind.Member) {
	var computers []string
	for i, member := range members {
		rec.SetTag(memberTag(side, i), member.Name)
		if member.Computer {
			computers = append(computers, strconv.Itoa(i+1))
		}
	}
	rec.SetTag(computersTags[side], strings.Join(computers, " "))
}

func readLineup(rec *record.Record, rules kind.Rules, side puluc.Side) (lineup kind.Lineup) {
	for i := range rules.Members() {
		lineup[i].Name = ShortName(rec.Tag(memberTag(side, i)))
		lineup[i].Computer = strings.Contains(rec.Tag(computersTags[side]), strconv.Itoa(i+1))
	}
	return lineup
}
