package referee_test

import (
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/referee"
)

func TestShortName(t *testing.T) {
	longest := strings.Repeat("é", referee.MaxName)
	for name, want := range map[string]string{
		"Ix\x1b\nchel": "Ix chel",
		longest:        longest,
		longest + "x":  strings.Repeat("é", referee.MaxName-1) + "…",
	} {
		if got := referee.ShortName(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
