package record_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

// readAll returns each game's rules, names and moves, and what the reader said of
// them: "CODE@LINE" for an error, and "warning CODE@LINE".
func readAll(text string) (games, told []string) {
	for rec, err := range record.NewReader(strings.NewReader(text)).All() {
		if fault, ok := errors.AsType[*record.Error](err); ok {
			told = append(told, fmt.Sprintf("%s@%d", fault.Code, fault.Line))
			continue
		}
		for _, warning := range rec.Warnings {
			told = append(told, fmt.Sprintf("warning %s@%d", warning.Code, warning.Line))
		}
		proof, _ := rec.Proof()
		games = append(games, fmt.Sprintln(rec.Name(puluc.South), rec.Name(puluc.North), proof, record.New(rec.Game)))
	}
	return games, told
}

func TestFilesThatWereMisread(t *testing.T) {
	wantTold := map[string]string{
		"email-sig": "warning stray_text@11", "lost-bracket": "bad_tag@1", "open-brace-games2": "open_comment@8", "res-0-1": "wrong_result@42",
		"semi-out-moves": "stray_text@8", "semi-remark": "stray_text@5", "tag-colon": "bad_tag@1", "verify-open-brace": "open_comment@30",
	}
	files, _ := filepath.Glob("testdata/misread/*.same*.puluc")
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		name, _, _ := strings.Cut(filepath.Base(file), ".")
		text, err := os.ReadFile(file)
		twin, twinErr := os.ReadFile("testdata/misread/" + name + ".clean.puluc")
		must(t, err, twinErr)
		games, told := readAll(string(text))
		want, twinTold := readAll(string(twin))
		if strings.Join(told, " ") != wantTold[name] || twinTold != nil || games != nil && !slices.Equal(games, want) {
			t.Errorf("%s: told %q, and of its twin %q; read as %q", name, told, twinTold, games)
		}
	}
}

const (
	bellTags = "[Rules \"bell,beads=1\"]\n[South \"Ana María\"]\n[Secret \"00ff00ff\"]\n\n"
	bellGame = bellTags + "1. 5:S-5 1:N-9\n2. 4:5x9\n"
)

func TestPastedRecordsReadAsTheCleanOne(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(bellGame) }
	quoted := func(mark, text string) string { return mark + strings.ReplaceAll(text, "\n", "\n"+mark) }
	want, _ := readAll(bellGame)
	for name, text := range map[string]string{
		"quoted":              "Look:\n\nOn Mon, 5 May at 9:30, Ana <ana@example.org> wrote:\n" + quoted("> ", bellGame),
		"quoted twice":        quoted("> > ", bellGame),
		"quoted and wrapped":  quoted(">>", with("N-9", "N-\n9", "Ana ", "Ana\n")),
		"mail headers":        "From: Ana\nDate: 5 May\nSubject: South's win, 3-1\n\n" + bellGame,
		"fenced":              "```puluc\n" + bellGame + "```\nWhat do you think?",
		"tildes":              "~~~\n" + bellGame + "~~~",
		"backticks":           "```" + strings.TrimSpace(bellGame) + " south```",
		"chat":                "[25/12/26, 14:03:10] Ana: " + bellGame,
		"other chat":          "25/12/26, 9:03 - Ana: " + bellGame,
		"signed":              bellGame + "-- \nAna\n+502 2345-6789\n[image: logo.png]",
		"signed after a gap":  bellGame + "\nSent from my phone",
		"wrapped at a colon":  with("1:N", "1:\nN", "2. 4:", "2.\n4:\n"),
		"wrapped at a dash":   with("S-5", "S\n-5", "5x9", "5x\n9"),
		"wrapped tags":        with("[Rules ", "[Rules\n", "00ff00", "00ff\n00", "[South ", "[South\n"),
		"marks":               with("S-5", "S-5!!", "N-9", "N-9??", "5x9", "5x9?!."),
		"marks apart":         with("S-5", "S-5 ?!", "N-9\n", "N-9\n?? ", "5x9", "5x9 ‼"),
		"full width":          with("1. 5:S-5", "１．５：Ｓ－５"),
		"rules with a space":  with("bell,", "bell "),
		"a tag given twice":   with("[Secret", "[South \"Ana María\"]\n[Secret"),
		"unknown tags repeat": with("[South", "[Note \"a\"]\n[Note \"b\"]\n[South"),
		"a date for a title":  "2-3 June, 9:30\n" + bellGame,
		"a variation":         with("S-5", "S-5 {or 5:S-5 {sic\\} 1:N-9}"),
	} {
		if games, told := readAll(text); !slices.Equal(games, want) || told != nil {
			t.Errorf("%s: told %q, and read as %q", name, told, games)
		}
	}
	if game := parse(t, `[Position "0:.,sn,.,.,.,.,.,.,.,.:3:s"] 3:pass?? 2:?`).Game; len(game.Plies()) != 1 || game.Pending() != 2 {
		t.Errorf("a marked pass and a throw not yet played are read as:\n%s", record.New(game))
	}
	if got := parse(t, "> 3:S-3 {a\n> > b\n> ```\n> }").Comments[0].Text; got != "a\n> b\n```" {
		t.Errorf("a quoted comment is read as %q", got)
	}
}

func TestNoMoveOrRuleVanishesUnreported(t *testing.T) {
	const moves, written = "1. 3:S-3\n", "[Rules \"standard\"]\n[Result \"*\"]\n"
	for text, want := range map[string]string{
		"3:S-3 {good 5:N-6 {bad}":                      "open_comment@1",
		"3:S-3 {in C:\\} 5:N-6 {bad}":                  "open_comment@1",
		"{Final\n[Rules \"bell\"]\n{first}\n" + moves:  "open_comment@1",
		"{Final\n" + moves + "{the end}":               "open_comment@1",
		written + "3:S-3 {good\n5:N-6 {x} 2:S-2":       "open_comment@3",
		written + "3:S-3 {good\n" + bellGame + "{x}":   "warning play_in_comment@3",
		"3:S-3 {good)\n5:N-6 (bad}":                    "warning play_in_comment@1",
		"Rules = bell\n" + moves:                       "bad_tag@1",
		"**Rules:** bell\n" + moves:                    "bad_tag@1",
		"Rules bell]\n" + moves:                        "bad_tag@1",
		"(Rules \"bell\")\n" + moves:                   "bad_tag@1",
		"［Rules \"bell\"］\n" + moves:                   "bad_tag@1",
		"# [Rules \"bell\"]\n" + moves:                 "bad_tag@1",
		"; [Rules \"bell\"]\n" + moves:                 "bad_tag@1",
		"Rules: bell":                                  "bad_tag@1",
		"[Rules \"bell\"\n[South \"a\"]\n" + moves:     "bad_tag@1",
		"[Event \"x\" [Rules \"bell\"]\n" + moves:      "bad_tag@1",
		"[Event x [Rules bell]\n" + moves:              "bad_tag@1",
		moves + "\nRules \"bell\"]\n[South \"a\"]":     "bad_tag@3",
		moves + "\nRules: bell":                        "bad_tag@3",
		"[Rules \"bell\"]\n[Rules \"bul\"]\n" + moves:  "repeated_tag@2",
		bellTags + "[South \"b\"]\n" + moves:           "repeated_tag@5",
		"Reglas: bul\n" + moves:                        "warning unread_rules@1",
		"Reglas: bul\n" + moves + "1:N-9":              "unread_rules@1",
		"{Rules \"bell\"}\n" + moves:                   "warning unread_rules@1",
		"[Rule \"bell\"]\n" + moves:                    "warning unread_rules@1",
		"[Rules \"bell\"]\n[Beads \"7\"]\n" + moves:    "warning unread_rules@2",
		"[Dice \"corn\"]\n" + moves:                    "warning unread_rules@1",
		"[Setup \"4:s,.,.,.,.,.,.,.,.,.:5:s\"]":        "warning unread_rules@1",
		moves + "[Rules \"bell\"]":                     "warning split_game@2",
		moves + "[Note \"x\"]\n2. 2:S-2":               "warning split_game@2",
		"[First \"north\"]\n[First \"north\"]\n3:N-8":  "warning split_game@2",
		moves + "[good]\n2:N-9":                        "stray_text@2",
		"[1. 3:S-3]\n2:S-2":                            "stray_text@1",
		"Ana: 1. 3:S-3 5:N-6\n" + bellGame:             "stray_text@1",
		moves + "- 5:N-6!\n" + bellGame:                "stray_text@2",
		moves + "2. N to 6\n" + bellGame:               "stray_text@2",
		moves + "\nthen (5:N-6)\n" + bellGame:          "stray_text@3",
		moves + "\n٢. ٥:N-٦\n" + bellGame:              "stray_text@3",
		moves + "\nThanks, and then 5 : N-6 of course": "stray_text@3",
		moves + "\nNorth resigns":                      "warning stray_text@3",
		moves + "1/2-1/2":                              "wrong_result@2",
	} {
		if _, told := readAll(text); strings.Join(told, " ") != want {
			t.Errorf("%q: told %q, want %s", text, told, want)
		}
	}
}

// The writer is that of version 1, so this also holds for the files that it wrote.
func TestWhateverIsWrittenOpensWhole(t *testing.T) {
	pieces := []string{
		"{", "}", `\`, `"`, "]", "\n", "\n\n", " ", "> ", "```", "; ", "-- ", "3:S-3", "1. 3:S-3 5:N-6", "1:N-", "??", "３", "word",
		`[Rules "bell"]`, `[Result "*"]`, "Rules: bul", "Ana: ",
	}
	random := rand.New(rand.NewPCG(1, 2))
	text := func() (text string) {
		for strings.TrimSpace(text) == "" || random.IntN(5) > 0 {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	games := []*puluc.Game{puluc.NewGame(puluc.Standard()), parse(t, "3:S-3 5:?").Game, testkit.RandomGame(t, testkit.Rules(t, "bell,beads=1"), 1)}
	for range testkit.Sized(500, 20_000) {
		var file, again strings.Builder
		for range 3 {
			rec := record.New(games[random.IntN(len(games))])
			rec.SetName(puluc.South, text())
			rec.SetTag([]string{"Note", "3", "Beads", "-"}[random.IntN(4)], text())
			for range random.IntN(5) {
				rec.Comments = append(rec.Comments, record.Comment{After: record.Title + random.IntN(5), Text: text()})
			}
			_, _ = rec.WriteTo(&file)
		}
		for rec, err := range record.NewReader(strings.NewReader(file.String())).All() {
			if err != nil {
				t.Fatalf("%v in:\n%s", err, &file)
			}
			_, _ = rec.WriteTo(&again)
		}
		if again.String() != file.String() {
			t.Fatalf("got:\n%s\nwant:\n%s", &again, &file)
		}
	}
}
