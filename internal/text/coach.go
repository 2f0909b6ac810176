package text

import (
	"math"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/record"
	"github.com/puluc-game/puluc/review"
)

// Reason says why one move of p is better than another, or is empty if nothing
// simple tells them apart.
func (l Language) Reason(p puluc.Position, better, other puluc.Move) string {
	r := review.Explain(p, better, other)
	key, args := "coach.reason."+r.Kind.String(), Args{"Better": better.String(), "Other": other.String()}
	switch {
	case r.Kind == review.NoReason:
		return ""
	case r.OutOf > 0:
		more, fewer := max(r.Better, r.Other), min(r.Better, r.Other)
		throws := "coach.reason.throws"
		if p.Rules().Throws() > 1 {
			throws = "coach.reason.next_throws" // what two throws could do together is not counted
		}
		args["More"], args["Fewer"] = l.T(throws, Args{"Count": more, "OutOf": r.OutOf}), fewer
		if fewer == 0 {
			args["Fewer"] = l.T("coach.reason.none")
		}
	case r.Other > 0:
		key += "_more"
		args["Count"], args["Fewer"] = r.Better, r.Other
	default:
		args["Count"] = r.Better
	}
	return l.T(key, args)
}

// Grade names a grade.
func (l Language) Grade(g review.Grade) string { return l.T("coach.grade." + g.String()) }

// Fault grades a move of p that loses something against the best, and gives the
// reason if there is one.
func (l Language) Fault(p puluc.Position, best, played puluc.Move, loss float64) string {
	args := Args{"Grade": l.Grade(review.GradeOf(loss)), "Move": played.String(), "Best": best.String(), "Points": l.MoveLoss(loss)}
	return strings.TrimSpace(l.T("coach.fault", args) + " " + l.Reason(p, best, played))
}

// Points writes a loss in points, to one decimal.
func (l Language) Points(loss float64) string { return l.Decimal(100*loss, 1) }

// MoveLoss writes a move's loss as Points does, but never rounds it up into a grade
// that the move does not have.
func (l Language) MoveLoss(loss float64) string {
	if review.GradeOf(math.Round(1000*loss)/1000) > review.GradeOf(loss) {
		loss = math.Floor(1000*loss) / 1000
	}
	return l.Points(loss)
}

// Luck writes luck in points, to one decimal and with its sign.
func (l Language) Luck(luck float64) string {
	switch tenths := math.Round(1000 * luck); {
	case tenths > 0:
		return "+" + l.Points(luck)
	case tenths < 0:
		return "−" + l.Points(-luck)
	}
	return l.Points(0)
}

// Accuracy writes a side's accuracy, or a dash if it had no choice to make.
func (l Language) Accuracy(s review.Summary) string {
	if accuracy, ok := s.Accuracy(); ok {
		return l.Percent(accuracy, 0)
	}
	return "–"
}

// Players returns what to call a record's players, by side. Exact is as for
// [Language.Bot].
func (l Language) Players(rec *record.Record, exact bool) (names [2]string) {
	for side := range names {
		switch name := rec.Name(puluc.Side(side)); {
		case name == "":
			names[side] = l.Side(puluc.Side(side))
		case l.Has(botKey(name, exact) + ".about"):
			names[side] = l.Bot(name, exact)
		default:
			names[side] = name
		}
	}
	return l.Distinct(names)
}

// Distinct adds the sides to two names that are the same.
func (l Language) Distinct(names [2]string) [2]string {
	if names[puluc.South] == names[puluc.North] {
		for side := range names {
			names[side] += " (" + l.Side(puluc.Side(side)) + ")"
		}
	}
	return names
}

// Versus names a game by its players.
func (l Language) Versus(names [2]string) string {
	return l.T("coach.versus", Args{"South": names[puluc.South], "North": names[puluc.North]})
}

// ReviewNotes returns what a reader should know before trusting a review: that it
// is an estimate, and what help the players had.
func (l Language) ReviewNotes(rec *record.Record, report *review.Report) []string {
	notes := []string{}
	if !report.Exact {
		notes = append(notes, l.T("coach.estimated"))
	}
	var aids []string
	for _, aid := range rec.Aids() {
		name := string(aid)
		if key := "coach.aid." + name; l.Has(key) {
			name = l.T(key)
		}
		aids = append(aids, name)
	}
	if aids != nil {
		notes = append(notes, l.T("coach.aided", Args{"Aids": strings.Join(aids, ", ")}))
	}
	return notes
}

// Verdict splits a game's result into luck and skill in one sentence. It speaks
// of the winner or, if there is none, of the side ahead.
func (l Language) Verdict(game *puluc.Game, report *review.Report, names [2]string) string {
	if len(report.Plies) == 0 {
		return l.T("coach.verdict.no_moves")
	}
	side, won := game.Result().Winner()
	if !won && report.End < 0.5 {
		side = puluc.North
	}
	start, end := report.Start, report.End
	if side == puluc.North {
		start, end = 1-start, 1-end
	}
	// Luck takes up the rounding, so that the figures in the sentence add up.
	skill := wholePoints(report.Sides[side.Other()].Loss - report.Sides[side].Loss)
	luck := wholePoints(end) - wholePoints(start) - skill

	key := "coach.verdict.sentence"
	if !report.Exact {
		key = "coach.verdict.estimate"
	}
	return l.T(key, Args{
		"Lead":  l.T("coach.verdict."+outcome(game, luck, skill), Args{"Name": names[side], "End": l.Percent(end, 0)}),
		"Start": l.Percent(start, 0), "Luck": l.share("luck", luck), "Skill": l.share("skill", skill),
	})
}

func wholePoints(chance float64) int { return int(math.RoundToEven(100 * chance)) }

func outcome(game *puluc.Game, luck, skill int) string {
	switch {
	case game.Ending() == puluc.Unfinished:
		return "so_far"
	case game.Ending() != puluc.PlayedOut:
		return "stopped"
	case luck > 0 && skill <= 0:
		return "on_luck"
	case skill > 0 && luck <= 0:
		return "on_skill"
	case luck >= 2*skill && skill > 0:
		return "mostly_luck"
	case skill >= 2*luck && luck > 0:
		return "mostly_skill"
	case luck > 0:
		return "both"
	}
	return "won"
}

func (l Language) share(of string, points int) string {
	key := "coach.verdict." + of
	switch {
	case points > 0:
		key += "_added"
	case points < 0:
		key += "_took"
	default:
		key += "_even"
	}
	return l.T(key, Args{"Points": l.T("coach.points", Args{"Count": max(points, -points)})})
}
