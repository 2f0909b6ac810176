package referee_test

import (
	"errors"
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

func TestOneNameTypedInSeveralWays(t *testing.T) {
	people := [][]string{
		{"Ixq'anil", "Ixq’anil", "IXQʼANIL", "ixq´anil", "Ixq`anil", "Ixqꞌanil", "Ixq‘anil"},
		{"Ixqanil"},
		{"María", "Mari\u0301a", " maría ", "Ma\u200bría", "\ufeffMARÍA\u200e", "Mari\u200d\u0301a"},
		{"Maria", "Ｍａｒｉａ"},
		{"Ana Luz", "Ana\u00a0Luz", "ana \t luz", "Ana \u200b Luz"},
		{"Ana-Luz", "Ana‑Luz", "Ana–Luz"},
		{"AnaLuz"},
		{"Peña"}, {"Pena"}, {"Irmak"}, {"ırmak"},
		{"Νίκος", "ΝΊΚΟΣ"},
		{"❤", "❤\ufe0f"},
	}
	for i, ways := range people {
		for j, others := range people {
			for _, way := range ways {
				if got := referee.SameName(way, others[0]); got != (i == j) {
					t.Errorf("SameName(%+q, %+q) = %v", way, others[0], got)
				}
			}
		}
	}
}

func TestANameThatShowsAsNothingIsRefused(t *testing.T) {
	for _, blank := range []string{"\u200b", "\u3164", "\u2800", "\u200d \ufe0f", "\u0301", "\x00", "\u202e"} {
		if name, err := referee.CleanName(blank); name != "" || !errors.Is(err, referee.ErrBlankName) {
			t.Errorf("%+q gives %+q, %v", blank, name, err)
		}
		if name := referee.ShortName(blank); name != "" {
			t.Errorf("%+q is shortened to %+q", blank, name)
		}
	}
	if _, err := referee.CleanName("  "); err != nil {
		t.Errorf("a name that was left out gives %v", err)
	}
	if _, err := referee.ReadName("  "); !errors.Is(err, referee.ErrBlankName) {
		t.Errorf("a name that is needed and was left out gives %v", err)
	}
}
