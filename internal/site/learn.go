package site

import (
	"fmt"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view"
)

// The lesson is one short, legal game with the throws arranged. The learner is South.
const lessonRules = "standard,beads=3"

type scriptedMove struct {
	throw int
	move  string
}

// lessonScript names each step, whose sentences are under "learn.NAME".
var lessonScript = []struct {
	name         string
	south, north scriptedMove
	pointed      bool // an arrow shows the move from the start
}{
	{"move", scriptedMove{3, "S-3"}, scriptedMove{4, "N-7"}, true},
	{"capture", scriptedMove{4, "3x7"}, scriptedMove{5, "N-6"}, true},
	{"carry", scriptedMove{5, "7-2"}, scriptedMove{3, "N-8"}, true},
	{"exact", scriptedMove{4, "S-4"}, scriptedMove{2, "6x4"}, false},
	{"claim", scriptedMove{2, "2-S"}, scriptedMove{1, "4-5"}, false},
	{"rescue", scriptedMove{5, "Sx5"}, scriptedMove{4, "8-4"}, false},
	{"win", scriptedMove{1, "5x4"}, scriptedMove{}, false},
}

type lesson struct {
	Start view.Board   `json:"start"`
	Beads int          `json:"beads"`
	Steps []lessonStep `json:"steps"`
}

type lessonStep struct {
	Name      string          `json:"name"`
	Pointed   bool            `json:"pointed"`
	Moves     []view.Move     `json:"moves"` // all that are legal
	Obstacles []view.Obstacle `json:"obstacles"`
	Goal      lessonMove      `json:"goal"`
	Reply     *lessonMove     `json:"reply"` // nil once the game is won
}

type lessonMove struct {
	Move  view.Move        `json:"move"`
	Board view.Board       `json:"board"` // after it
	Score view.BySide[int] `json:"score"`
}

func newLesson(l text.Language) (lesson, error) {
	rules, err := puluc.ParseRules(lessonRules)
	if err != nil {
		return lesson{}, err
	}
	game := puluc.NewGameFrom(rules.Start(puluc.South))
	all := lesson{Start: view.NewBoard(game.Position()), Beads: rules.Beads()}
	for _, s := range lessonScript {
		p := game.Position()
		step := lessonStep{Name: s.name, Pointed: s.pointed, Moves: view.NewMoves(p, s.south.throw), Obstacles: view.NewObstacles(l, p, s.south.throw)}
		if step.Goal, err = s.south.playIn(game); err == nil && game.Phase() != puluc.Over {
			step.Reply = new(lessonMove)
			*step.Reply, err = s.north.playIn(game)
		}
		if err != nil {
			return lesson{}, fmt.Errorf("lesson step %s: %w", s.name, err)
		}
		all.Steps = append(all.Steps, step)
	}
	return all, nil
}

func (s scriptedMove) playIn(game *puluc.Game) (lessonMove, error) {
	p := game.Position()
	m, err := p.ParseMove(s.throw, s.move)
	if err == nil {
		err = game.Throw(s.throw)
	}
	if err == nil {
		err = game.Play(m)
	}
	if err != nil {
		return lessonMove{}, err
	}
	return lessonMove{view.NewMove(p, m), view.NewBoard(game.Position()), view.ForSides(game.Score)}, nil
}
