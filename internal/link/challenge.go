package link

import (
	"cmp"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/record"
)

// ErrNoChallenge refuses to make a challenge of a game that [Challenger] finds none in.
const ErrNoChallenge referee.Refusal = "link_no_challenge"

// Rival is the game that a challenge is to do better than. Its JSON is a stored format.
type Rival struct {
	Code   string       `json:"code"`
	Side   puluc.Side   `json:"side"` // that its sender played
	Name   string       `json:"name,omitempty"`
	Score  [2]int       `json:"score"`
	Result puluc.Result `json:"result"`
	Throws string       `json:"throws"` // a digit each, from the first of the opening
}

// Challenger returns the side of the person in a finished two-player game against a bot.
// No other game can be a challenge: it has no opponent to hand on, or no result to beat.
func Challenger(rec *record.Record) (side puluc.Side, found bool) {
	game, coached := kind.GameOf(rec).Coached()
	seats, err := referee.ReadSeats(rec)
	if !coached || err != nil || game.Result() == puluc.Undecided || len(game.Plies()) == 0 {
		return side, false
	}
	if seats[side].Player != referee.Human {
		side = side.Other()
	}
	opponent := seats[side.Other()].Bot()
	return side, seats[side].Player == referee.Human && opponent != "" && opponent != referee.Program
}

// Rival returns the link's game as a challenge, and the setup of a game that takes it up.
func (l Link) Rival() (*Rival, referee.Setup, error) {
	side, found := Challenger(l.Record)
	played, err := referee.ReadSetup(l.Record)
	if !found || err != nil {
		return nil, referee.Setup{}, ErrNoChallenge
	}
	game := kind.GameOf(l.Record)
	rival := &Rival{Side: side, Name: played.Seats[side].Name, Score: kind.OutcomeOf(game).Score, Result: game.Result()}
	var throws []byte
	for _, throw := range game.Throws() {
		throws = append(throws, '0'+byte(throw))
	}
	rival.Throws = string(throws)
	rival.Code, err = Link{Record: l.Record, Purpose: Challenge, Side: side}.Code()

	setup := referee.Setup{Rules: played.Rules, Position: played.Position}
	setup.Seats[side].Player = referee.Human
	setup.Seats[side.Other()].Player = played.Seats[side.Other()].Player
	return rival, setup, err
}

// ParseRival reads a link as [Parse] does, and returns its [Link.Rival].
func ParseRival(text string) (*Rival, referee.Setup, error) {
	l, err := Parse(text)
	if err != nil {
		return nil, referee.Setup{}, err
	}
	return l.Rival()
}

// Dice returns dice that give the rival's throws, and then those of others. A nil rival has none.
func (r *Rival) Dice(others dice.Source) dice.Source {
	if r == nil {
		return others
	}
	return sameThrows{r.Throws, others}
}

type sameThrows struct {
	throws string
	others dice.Source
}

// Roll finds faces for a throw, of which a link has only the value.
func (s sameThrows) Roll(d puluc.Dice, k int) puluc.Roll {
	if k >= len(s.throws) || d.Check(int(s.throws[k]-'0')) != nil {
		return s.others.Roll(d, k)
	}
	for seed := dice.Seed(0); ; seed++ {
		if roll := seed.Roll(d, k); roll.Value() == int(s.throws[k]-'0') {
			return roll
		}
	}
}

// Label returns what to call the challenge's sender.
func (r *Rival) Label(l text.Language) string {
	return cmp.Or(l.Called(r.Name), l.T("challenge.friend"))
}

// Outcome returns how the rival's game ended.
func (r *Rival) Outcome() kind.Outcome { return kind.Outcome{Score: r.Score, Result: r.Result} }

// Dare says what there is to beat, given what the bot is called.
func (r *Rival) Dare(l text.Language, opponent string) string {
	args := r.score(r.Outcome())
	args["Name"] = r.Label(l)
	args["Opponent"] = opponent
	return l.T("challenge.dare."+r.fate(r.Outcome()), args)
}

// Brief tells how a game went for the rival's side, in a few words.
func (r *Rival) Brief(l text.Language, o kind.Outcome) string {
	return l.T("challenge.brief."+r.fate(o), r.score(o))
}

// Compare is positive if a game went better than the rival's, and negative if worse: by its
// result, and then by its margin of beads.
func (r *Rival) Compare(o kind.Outcome) int {
	margin := func(score [2]int) int { return score[r.Side] - score[r.Side.Other()] }
	return cmp.Or(cmp.Compare(r.rank(o.Result), r.rank(r.Result)), cmp.Compare(margin(o.Score), margin(r.Score)))
}

// Verdict says who did better, given what to call whoever took the challenge up.
func (r *Rival) Verdict(l text.Language, o kind.Outcome, name string) string {
	switch order := r.Compare(o); {
	case order == 0:
		return l.T("challenge.level")
	case order < 0:
		name = r.Label(l)
	}
	return l.T("challenge.better", text.Args{"Name": name})
}

// fates are the ways that a game can go, the worst first.
var fates = []string{"lost", "drew", "won"}

func (r *Rival) fate(o kind.Outcome) string { return fates[r.rank(o.Result)] }

func (r *Rival) rank(result puluc.Result) int {
	switch result {
	case puluc.WinFor(r.Side):
		return 2
	case puluc.Draw:
		return 1
	}
	return 0
}

func (r *Rival) score(o kind.Outcome) text.Args {
	return text.Args{"Own": o.Score[r.Side], "Other": o.Score[r.Side.Other()]}
}
