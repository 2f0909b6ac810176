package site

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/internal/text"
)

func TestEveryRuleSetHasALessonThatWins(t *testing.T) {
	for i, rules := range testkit.Combinations(puluc.Standard()) {
		l := text.Languages()[i%len(text.Languages())]
		lesson, err := newLesson(l, rules)
		if err != nil {
			t.Errorf("%s: %v", rules, err)
			continue
		}
		last := lesson.Steps[len(lesson.Steps)-1]
		if last.Goal.Claimed != lessonBeads || len(last.Replies) > 0 {
			t.Errorf("%s ends with %+v", rules, last)
		}
		if all, _ := json.Marshal(lesson); strings.Contains(string(all), "learn.") || strings.Contains(string(all), "no value") {
			t.Errorf("%s lacks a sentence in %s: %s", rules, l.Tag(), all)
		}
	}
}

func TestTheLessonTellsTheRulesThatItIsGiven(t *testing.T) {
	for rules, c := range map[string]struct{ says, omits []string }{
		"standard": {[]string{"The die says", "yours needs 2", "Exactly 2!", "back to your base", "5 beads each"}, []string{"kernels", "two throws"}},
		"bul":      {[]string{"Count the marks", "any throw that is large enough", "back to your base"}, []string{"exact", "die"}},
		"bell":     {[]string{"far end of the board"}, []string{"back to your base", "exact"}},
		"sapper":   {[]string{"Two marks count 2", "two throws", "comes round"}, []string{"one throw"}},
	} {
		lesson, err := newLesson(text.Language{}, testkit.Rules(t, rules))
		testkit.Must(t, err)
		told := lesson.Next
		for _, step := range lesson.Steps {
			told += strings.Join([]string{step.Title, step.Task, step.Again, step.Goal.Text}, " ")
		}
		for _, words := range append(c.says, c.omits...) {
			if strings.Contains(told, words) != slices.Contains(c.says, words) {
				t.Errorf("%s is wrong about %q: %s", rules, words, told)
			}
		}
	}
}
