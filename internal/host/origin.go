package host

import (
	"crypto/rand"
	"slices"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/match"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/team"
)

// fingerprint is what a request asked for, to tell a repeat from a key used again. It
// is taken from the stored game, and so holds for one that an earlier version made.
type fingerprint struct {
	rules, position string
	realDice        bool
	match           match.Score
	seats           [2]Seat
}

func (o *origin) fingerprint() fingerprint {
	f := fingerprint{rules: o.Rules.String(), position: o.Position, realDice: o.Secret == "", match: o.Match}
	if o.Team != nil {
		f.rules = o.Team.String()
	}
	for side, s := range o.Seats {
		f.seats[side] = Seat{Kind: s.Kind, Bot: s.Bot, Name: s.Name, Colour: s.Colour, Places: s.Places, Awaited: s.Awaited}
	}
	return f
}

func (setup Setup) origin() (*origin, error) {
	o := origin{Rules: setup.Rules, Team: setup.Team, Position: setup.Position, Match: setup.Match}
	if to := o.Match.To; to != 0 && !match.ValidLength(to) {
		return nil, ErrBadMatch
	}
	if err := o.checkSession(); err != nil {
		return nil, err
	}
	if o.Position != "" {
		start, err := o.start()
		if err != nil {
			return nil, err
		}
		game := referee.GameOf(start, nil)
		if game.Phase() == puluc.Over {
			return nil, ErrPositionOver
		}
		o.Position = game.Position().String()
	}
	colours, err := pairColours(setup.Colours)
	if err != nil {
		return nil, err
	}
	kinds := map[SeatKind]int{}
	for side := range o.Seats {
		seat, err := setup.seat(side)
		if err != nil {
			return nil, err
		}
		seat.Colour, seat.Awaited = colours[side], seat.Kind == Human && setup.AwaitEntropy && !setup.RealDice
		o.Seats[side] = seat
		kinds[seat.Kind]++
	}
	switch {
	case kinds[Computer] == 2:
		return nil, ErrTwoBots
	case kinds[Open] > 0 && setup.RealDice:
		return nil, ErrRealDiceByLink
	}
	o.ByLink = kinds[Open] > 0 && kinds[Computer] == 0
	return o.renewed(setup.RealDice), nil
}

// start returns the game before its first throw.
func (o *origin) start() (*record.Record, error) {
	switch {
	case o.Team != nil && o.Position != "":
		start, err := team.ParsePosition(*o.Team, o.Position)
		if err != nil {
			return nil, err
		}
		return &record.Record{Team: team.NewGameFrom(start)}, nil
	case o.Team != nil:
		return &record.Record{Team: team.NewGame(*o.Team)}, nil
	case o.Position != "":
		start, err := puluc.ParsePosition(o.Rules, o.Position)
		if err != nil {
			return nil, err
		}
		return record.New(puluc.NewGameFrom(start)), nil
	}
	return record.New(puluc.NewGame(o.Rules)), nil
}

func (setup Setup) seat(side int) (Seat, error) {
	if setup.Team != nil {
		return newTeamSeat(*setup.Team, setup.Seats[side], setup.Names[side], setup.Places[side])
	} else if len(setup.Places[side]) > 0 {
		return Seat{}, referee.ErrTooManyPlayers
	}
	return newSeat(setup.Seats[side], setup.Names[side])
}

func newSeat(who, name string) (Seat, error) {
	who = strings.ToLower(strings.TrimSpace(who))
	name, err := referee.CleanName(name)
	switch {
	case SeatKind(who) == Human:
		return Seat{Kind: Human, Name: name}, err
	case SeatKind(who) == Open:
		return Seat{Kind: Open}, err
	case slices.Contains(bot.Names(), who):
		return Seat{Kind: Computer, Bot: who}, err
	default:
		return Seat{}, ErrUnknownSeat
	}
}

// renewed returns the origin with secrets of its own.
func (o origin) renewed(realDice bool) *origin {
	o.BotSeed, o.Salt = dice.NewSeed(), rand.Text()
	if !realDice {
		o.Secret = dice.NewSecret()
	}
	return &o
}
