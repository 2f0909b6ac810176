package main

import (
	"bytes"
	"os"
	"regexp"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func TestThePDFsAreTheRulesAndTheBoardOnTheirPaper(t *testing.T) {
	chromium, err := findChromium()
	if err != nil && os.Getenv("PULUC_NO_SKIP") == "" {
		t.Skip(err)
	}
	testkit.Must(t, err)
	for _, c := range []struct{ language, paper, points string }{
		{"fr", "a4", `59[45]\S* 84[12]\S*`},
		{"es", "letter", `612 792`},
	} {
		pdf, err := printPDF(chromium, c.language, c.paper)
		testkit.Must(t, err)
		pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1))
		sized := len(regexp.MustCompile(`/MediaBox \[0 0 `+c.points+`\]`).FindAll(pdf, -1))
		if inLanguage := bytes.Contains(pdf, []byte("/Lang ("+c.language+")")); pages != 2 || sized != 2 || !inLanguage {
			t.Errorf("%v: %d pages, %d of that size; in that language: %t", c, pages, sized, inLanguage)
		}
	}
}
