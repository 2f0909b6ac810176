package text

import (
	"fmt"
	"math"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/skill"
	"github.com/puluc-game/puluc/review"
)

// Reviewed is a game with its review.
type Reviewed struct {
	Game   *puluc.Game
	Report *review.Report
}

// Verdict tells how much of a game, or of a match, was luck and how much was play.
type Verdict struct {
	// Luck and Skill are South's advantage from each, in chances of winning.
	Luck  float64 `json:"luck"`
	Skill float64 `json:"skill"`
	Exact bool    `json:"exact"`
	// Sentence is plain, with no figure that needs explaining. Sums has the figures.
	Sentence string `json:"sentence"`
	Sums     string `json:"sums"`
	// Play says how well the reader played or, if they did not play, both sides.
	Play   string  `json:"play"`
	Moment *Moment `json:"moment"`
}

// Sentences returns what an ending says, leaving out any that is empty.
func (v Verdict) Sentences() string {
	all := v.Sentence + " " + v.Play
	if v.Moment != nil {
		all += " " + v.Moment.Text
	}
	return strings.TrimSpace(strings.ReplaceAll(all, "  ", " "))
}

// Moment is the one move most worth a second look.
type Moment struct {
	Game int    `json:"game"` // from 1
	Ply  int    `json:"ply"`  // an index in the game's plies
	Text string `json:"text"`
}

// Verdict judges one game. A name may be [Language.You].
func (l Language) Verdict(game *puluc.Game, report *review.Report, names [2]string) Verdict {
	side, won := game.Result().Winner()
	if !won && report.End < 0.5 {
		side = puluc.North
	}
	v := l.judge([]Reviewed{{game, report}}, names)
	if len(report.Plies) == 0 {
		v.Sentence = l.T("coach.verdict.no_moves")
		return v
	}
	cause := causeOfWin(v, side)
	if game.Ending() != puluc.PlayedOut {
		cause = ""
	}
	v.Sentence = l.plainly(v, cause, side, names)

	side = l.reader(names, side)
	start, end := report.Start, report.End
	if side == puluc.North {
		start, end = 1-start, 1-end
	}
	// Luck takes up the rounding, so that the figures add up.
	play := wholePoints(towards(side, v.Skill))
	v.Sums = l.T("coach.sums", Args{
		"Name": names[side], "Start": wholePoints(start), "End": wholePoints(end),
		"Luck": signed(wholePoints(end) - wholePoints(start) - play), "Skill": signed(play),
	})
	return v
}

// MatchVerdict judges games between the same sides, which came to a result.
func (l Language) MatchVerdict(games []Reviewed, result puluc.Result, names [2]string) Verdict {
	v := l.judge(games, names)
	side, won := result.Winner()
	cause := ""
	if won {
		cause = causeOfWin(v, side)
	}
	v.Sentence = l.plainly(v, cause, side, names)
	side = l.reader(names, side)
	v.Sums = l.T("coach.sums.match", Args{
		"Name": names[side], "Luck": signed(wholePoints(towards(side, v.Luck))), "Skill": signed(wholePoints(towards(side, v.Skill))),
	})
	return v
}

// judge fills in all but the sentence and the sums.
func (l Language) judge(games []Reviewed, names [2]string) Verdict {
	v, worst := Verdict{Exact: true}, 0.0
	var samples [2]skill.Sample
	var mistakes [2]int
	for n, g := range games {
		south, north := g.Report.Sides[puluc.South], g.Report.Sides[puluc.North]
		v.Luck, v.Skill, v.Exact = v.Luck+south.Luck-north.Luck, v.Skill+north.Loss-south.Loss, v.Exact && g.Report.Exact
		for side, s := range g.Report.Sides {
			samples[side].Add(skill.Of(g.Game.Rules(), g.Report, puluc.Side(side)))
			mistakes[side] += s.Choices - s.Grades[review.Good]
		}
		for _, i := range g.Report.KeyMoments() {
			ply := g.Report.Plies[i]
			if side := ply.Move.Side(); ply.Loss > worst && l.reader(names, side) == side {
				worst, v.Moment = ply.Loss, &Moment{n + 1, i, l.moment(names[side], ply)}
			}
		}
	}
	var sentences []string
	for side, name := range names {
		estimate, ok := samples[side].Estimate()
		switch {
		case !ok || l.reader(names, puluc.Side(side)) != puluc.Side(side):
		case mistakes[side] == 0:
			sentences = append(sentences, l.T("coach.play.faultless", Args{"Name": name}))
		default:
			sentences = append(sentences, l.T("coach.play.like", Args{"Name": name, "Level": l.Bot(estimate.Level(), true)}))
		}
	}
	v.Play = strings.Join(sentences, " ")
	return v
}

func (l Language) moment(name string, ply review.Ply) string {
	return l.T("coach.moment", Args{"Name": name, "Throw": ply.Move.Throw(), "Move": l.MoveName(ply.Move)})
}

// reader returns the side that is called [Language.You], or else another.
func (l Language) reader(names [2]string, otherwise puluc.Side) puluc.Side {
	if names[otherwise.Other()] == l.You() {
		return otherwise.Other()
	}
	return otherwise
}

// causeOfWin goes by each side's advantage over the other, as the picture does.
func causeOfWin(v Verdict, winner puluc.Side) string {
	switch luck, play := wholePoints(towards(winner, v.Luck)), wholePoints(towards(winner, v.Skill)); {
	case luck <= 0 && play <= 0:
		return ""
	case play <= 0:
		return "on_luck"
	case luck <= 0:
		return "on_skill"
	case luck >= 2*play:
		return "mostly_luck"
	case play >= 2*luck:
		return "mostly_skill"
	}
	return "both"
}

// plainly says why a side won or, with no cause, whom luck and play have favoured.
func (l Language) plainly(v Verdict, cause string, winner puluc.Side, names [2]string) string {
	sentence := l.favoured("luck", v.Luck, names) + " " + l.favoured("skill", v.Skill, names)
	if cause != "" {
		sentence = l.T("coach.verdict."+cause, Args{"Name": names[winner]})
	}
	if !v.Exact {
		sentence += " " + l.T("coach.verdict.estimate")
	}
	return sentence
}

func (l Language) favoured(by string, south float64, names [2]string) string {
	switch points := wholePoints(south); {
	case points > 0:
		return l.T("coach.verdict."+by+"_for", Args{"Name": names[puluc.South]})
	case points < 0:
		return l.T("coach.verdict."+by+"_for", Args{"Name": names[puluc.North]})
	}
	return l.T("coach.verdict." + by + "_even")
}

// towards turns South's advantage into a side's.
func towards(side puluc.Side, south float64) float64 {
	if side == puluc.North {
		return -south
	}
	return south
}

func wholePoints(chance float64) int { return int(math.RoundToEven(100 * chance)) }

func signed(points int) string {
	return strings.Replace(fmt.Sprintf("%+d", points), "-", "−", 1)
}
