package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

// Settings is all that is chosen before a game.
type Settings struct {
	Rules puluc.Rules
	Start *puluc.Position // replaces the opening throws and the start
	// Team and TeamStart replace those two in a team game. In a session, Team gives the road and the teams.
	Team      *team.Rules
	TeamStart *team.Position
	Seats     [2]referee.Seat
	Programs  [2]Program         // for the seats that are referee.Program's
	Match     referee.MatchScore // before the game
	Seed      dice.Seed          // of the throws, unless they are real, and of the bots
	Seeded    bool               // the seed was chosen, so the game must repeat
	RealDice  bool
	Tutor     bool // warn before a blunder
	Bar       bool // show the chance of winning
}

// ProgramPrefix begins the name of a [Program].
const ProgramPrefix = "exec:"

// Program is a bot of the user's own. It is not saved, so a resumed game needs it again.
type Program struct {
	Name string
	Bot  bot.Bot
}

// UsesTables reports whether solved tables shape the game or what it shows.
func (s Settings) UsesTables() bool {
	return s.Team == nil && (s.Tutor || s.Bar || s.Seats[puluc.South].Player == text.Perfect || s.Seats[puluc.North].Player == text.Perfect)
}

// Kind returns the rules, of either kind.
func (s Settings) Kind() kind.Rules {
	if s.Team != nil {
		return kind.InTeams(*s.Team)
	}
	return kind.TwoPlayer(s.Rules)
}

func (s Settings) setup() referee.Setup {
	return referee.Setup{Rules: s.Kind(), Seats: s.Seats, RealDice: s.RealDice, Match: s.Match}
}

// newGame returns the record of the game before its first throw.
func (s Settings) newGame() *record.Record {
	switch {
	case s.TeamStart != nil:
		return &record.Record{Team: team.NewGameFrom(*s.TeamStart)}
	case s.Team != nil && s.Match.Session:
		return &record.Record{Team: team.NewGame(s.Team.Session()[s.Match.Played()])}
	case s.Team != nil:
		return &record.Record{Team: team.NewGame(*s.Team)}
	case s.Start != nil:
		return record.New(puluc.NewGameFrom(*s.Start))
	}
	return record.New(puluc.NewGame(s.Rules))
}

// A saved game is a record with these tags. Saved games outlive versions, so none
// of them may change its meaning.
const (
	tagSeed    = "Seed"
	tagSeeded  = "Seeded"  // "yes" if the seed was chosen
	tagShowing = "Showing" // the aids that are switched on
)

func (s Settings) writeTags(rec *record.Record) {
	referee.WriteSeats(rec, s.Seats)
	rec.SetTag(tagSeed, strconv.FormatUint(uint64(s.Seed), 10))
	if s.Seeded {
		rec.SetTag(tagSeeded, "yes")
	}
	var showing []string
	for _, aid := range s.aids() {
		showing = append(showing, string(aid))
	}
	rec.SetTag(tagShowing, strings.Join(showing, " "))
}

func (s Settings) aids() (aids []record.Aid) {
	if s.Tutor {
		aids = append(aids, record.Tutor)
	}
	if s.Bar {
		aids = append(aids, record.Bar)
	}
	return aids
}

// readSettings takes any record. One from elsewhere gets a new seed.
func readSettings(rec *record.Record) (s Settings, err error) {
	showing := strings.Fields(strings.ToLower(rec.Tag(tagShowing)))
	s = Settings{
		Seed: dice.NewSeed(), RealDice: rec.RealDice(),
		Tutor: slices.Contains(showing, string(record.Tutor)), Bar: slices.Contains(showing, string(record.Bar)),
	}
	if rec.Team != nil {
		s.Team = new(rec.Team.Rules())
	} else if start := rec.Game.Start(); start != start.Rules().Start(start.Mover()) {
		s.Rules, s.Start = start.Rules(), &start
	} else {
		s.Rules = start.Rules()
	}
	if tag := rec.Tag(tagSeed); tag != "" {
		seed, err := strconv.ParseUint(tag, 10, 64)
		if err != nil {
			return s, fmt.Errorf("the %s tag is %q; want a whole number", tagSeed, tag)
		}
		s.Seed, s.Seeded = dice.Seed(seed), strings.EqualFold(rec.Tag(tagSeeded), "yes")
	}
	s.Match, _ = referee.ReadMatch(rec) // a game whose tags are wrong stands alone
	if s.Match.Session && s.Team == nil {
		s.Match = referee.MatchScore{}
	}
	s.Seats, err = referee.ReadSeats(rec)
	for side, seat := range s.Seats {
		if seat.Player == referee.Program && strings.HasPrefix(seat.Name, ProgramPrefix) {
			s.Seats[side].Name = "" // whoever takes the seat now has a name of their own
		}
	}
	return s, err
}
