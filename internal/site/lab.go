package site

import (
	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/figures/odds"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
)

// diceTheory is what static/lab/chart.js knows of some dice.
type diceTheory struct {
	Dice     string         `json:"dice"`
	Outcomes []odds.Outcome `json:"outcomes"`
	Throws   []throwTheory  `json:"throws"`
}

type throwTheory struct {
	Throw int `json:"throw"`
	odds.Fraction
}

// labTheory is the theory of both the dice that the lab throws.
type labTheory struct {
	Kernels diceTheory `json:"kernels"`
	Die     diceTheory `json:"die"`
}

func newLabTheory() labTheory { return labTheory{theoryOf(puluc.Corn), theoryOf(puluc.Die)} }

func theoryOf(dice puluc.Dice) diceTheory {
	theory := diceTheory{Dice: dice.String(), Outcomes: odds.Outcomes(dice)}
	for _, throw := range dice.Throws() {
		theory.Throws = append(theory.Throws, throwTheory{throw, odds.Chance(dice, throw)})
	}
	return theory
}

// labPositions have North to throw, under the rules of Bul. Each has a surprise: the far row,
// the near row, two attackers, and a stack that goes the other way.
var labPositions = []string{
	"2:.,.,.,.,.,s,s,s,.:5:n",
	"3:.,.,.,.,.,.,.,s,s:5:n",
	"2:.,.,.,s,s,n,s,.,.:4:n",
	"2:.,.,s,.,ns,.,s,.,.:4:n",
}

// rowQuestion asks which of South's beads is safest.
type rowQuestion struct {
	Board  view.Board  `json:"board"`
	Rows   []rowDanger `json:"rows"`
	Safest []int       `json:"safest"`
}

type rowDanger struct {
	Row      int           `json:"row"`
	Throws   []int         `json:"throws"`
	Chance   odds.Fraction `json:"chance"`
	Captures []view.Move   `json:"captures"`
}

func labData(*reply.Request, text.Language) (any, error) {
	rules, err := puluc.ParseRules("bul")
	if err != nil {
		return nil, err
	}
	var questions []rowQuestion
	for _, notation := range labPositions {
		p, err := puluc.ParsePosition(rules, notation)
		if err != nil {
			return nil, err
		}
		dangers := odds.Dangers(p)
		question := rowQuestion{Board: view.NewBoard(p), Safest: odds.Safest(dangers)}
		for _, d := range dangers {
			row := rowDanger{d.Row, append([]int{}, d.Throws()...), d.Chance, []view.Move{}}
			for _, m := range d.Captures {
				row.Captures = append(row.Captures, view.NewMove(p, m))
			}
			question.Rows = append(question.Rows, row)
		}
		questions = append(questions, question)
	}
	return map[string]any{"theory": newLabTheory(), "questions": questions}, nil
}
