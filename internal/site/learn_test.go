package site

import (
	"testing"

	"github.com/puluc-game/puluc/internal/text"
)

func TestTheLessonDoesWhatItSays(t *testing.T) {
	teaches := map[string]func(s lessonStep) bool{
		"move":    func(s lessonStep) bool { return s.Goal.Move.From == 0 && s.Reply.Move.To == s.Goal.Move.To+4 },
		"capture": func(s lessonStep) bool { return s.Goal.Move.Captured == 1 },
		"carry":   func(s lessonStep) bool { return s.Goal.Move.To == 2 && s.Reply.Board.Base.North == 0 },
		"exact": func(s lessonStep) bool {
			return len(s.Obstacles) == 1 && s.Obstacles[0].From == 2 && s.Reply.Move.Captured == 1
		},
		"claim":  func(s lessonStep) bool { return s.Goal.Move.Claimed == 1 && s.Goal.Score.South == 1 },
		"rescue": func(s lessonStep) bool { return s.Goal.Move.Rescued == 1 && s.Goal.Move.To == 5 },
		"win":    func(s lessonStep) bool { return s.Reply == nil && len(s.Moves) == 2 && s.Goal.Score.South == 3 },
	}
	var english text.Language
	lesson, err := newLesson(english)
	if err != nil || len(lesson.Steps) != len(teaches) {
		t.Fatalf("%d steps: %v", len(lesson.Steps), err)
	}
	for _, step := range lesson.Steps {
		if !teaches[step.Name](step) {
			t.Errorf("step %s is not as its sentences tell it: %+v", step.Name, step)
		}
		needed := map[string]bool{"title": true, "task": true, "done": true, "reply": step.Reply != nil, "again": len(step.Moves) > 1}
		for part, want := range needed {
			if key := "learn." + step.Name + "." + part; english.Has(key) != want {
				t.Errorf("%s: needed is %t, but present is not", key, want)
			}
		}
		for _, m := range step.Moves {
			if m.Move != step.Goal.Move.Move && (m.From != 0 || m.Captured > 0) {
				t.Errorf("step %s: the answer to %s would wrongly say that it only brings a bead in", step.Name, m.Move)
			}
		}
	}
}
