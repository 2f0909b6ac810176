package record_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

const clean = `[Rules "standard"]
[South "José Q'eqchi'"]
[Opening "3-3 5-2"]
[First "south"]
[Result "*"]

1. 3:S-3 5:N-6
2. 3:3x6 {a comment} 1:N-10
`

func replaced(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	text, err := e.NewEncoder().String(text)
	must(t, err)
	return text
}

func TestAnotherEncodingIsRefusedAtItsFirstLine(t *testing.T) {
	named := func(name string) string { return "[Rules \"standard\"]\r\n\r\n[South \"" + name + "\"]\r\n3:S-3" }
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"Windows-1252":        {encoded(t, charmap.Windows1252, named("Nicté")), 3},
		"Windows-1250":        {encoded(t, charmap.Windows1250, named("Łucja")), 3},
		"Mac Roman":           {encoded(t, charmap.Macintosh, named("Nicté")), 3},
		"behind a UTF-8 mark": {"\ufeff" + encoded(t, charmap.Windows1252, named("Nicté")), 3},
		"cut in a character":  {"3:S-3\n{caf\xc3", 2},
		"UTF-16 LE, no mark":  {encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean), 1},
		"UTF-16 BE, no mark":  {encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean), 1},
		"UTF-32 LE":           {encoded(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean), 1},
		"UTF-32 BE":           {encoded(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), clean), 1},
	} {
		_, err := record.Parse(c.text)
		fault, ok := errors.AsType[*record.Error](err)
		if !ok || fault.Code != record.NotText || fault.Line != c.line || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%s: got %v; want line %d and what to do", name, err, c.line)
		}
	}
}

func TestFilesAsPeopleSaveThemReadAsTheCleanOne(t *testing.T) {
	curly := replaced(` "`, " “", `"]`, "”]", "-", "–", "x6", "×6")
	for name, text := range map[string]string{
		"byte-order mark":     "\ufeff" + clean,
		"UTF-16 LE":           encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16 BE":           encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"CRLF":                replaced("\n", "\r\n"),
		"CR":                  replaced("\n", "\r"),
		"one line":            replaced("\n", " "),
		"blank lines":         "\n\n" + replaced("\n", "\n \n\n"),
		"letter case":         replaced("Rules", "RULES", "standard", "Standard", "South", "south", "south", "SOUTH", "S-", "s-", "x", "X"),
		"stray spaces":        replaced(":", " : ", "-", " - ", "[", " [ ", "]", " ]\t", "x", " x "),
		"no-break spaces":     replaced(" ", "\u00a0", ":", "\u202f:"),
		"curly quotes":        curly,
		"mixed quotes":        replaced(`"]`, "”]"),
		"guillemets":          replaced(` "`, " « ", `"]`, " »]"),
		"single quotes":       replaced(`"`, "'"),
		"no quotes":           replaced(`"`, ""),
		"missing x":           replaced("3x6", "3-6"),
		"needless x":          replaced("S-3", "Sx3"),
		"no turn numbers":     replaced("1. ", "", "2. ", ""),
		"other turn numbers":  replaced("1. ", "7)", "2. ", "1 "),
		"commas":              replaced("S-3 ", "S-3, ", "N-6", "N-6;", "N-10", "N-10."),
		"result word":         clean + "*",
		"no final newline":    strings.TrimSpace(clean),
		"DOS end of the file": clean + "\x1a",
	} {
		t.Run(name, func(t *testing.T) {
			rec, err := record.NewReader(iotest.OneByteReader(strings.NewReader(text))).Read()
			must(t, err)
			if rec.String() != clean {
				t.Errorf("read as:\n%s", rec)
			}
		})
	}
}

func TestATitleIsKeptAsAComment(t *testing.T) {
	for _, title := range []string{"Club night", "12-05-2024", "10:30-11:00, room 2", "South vs North", "1. Final", "# Game 3: the rematch", "2024"} {
		for _, rest := range []string{clean, "3:S-3", "\n" + clean} {
			rec := parse(t, title+"\n"+rest)
			if want := (record.Comment{After: record.Title, Text: title}); rec.Comments[0] != want {
				t.Errorf("%q: comments %v", title, rec.Comments)
			}
		}
	}
}

func TestAFileHoldsManyGames(t *testing.T) {
	const file = "3:S-3\n\n5:N-6 {mine}\n\nGame two\n\n[South \"b\"]\n\n[North \"c\"]\n" + // a tag after an entry
		"[south \"d\"] 1:S-1\ufeff[South \"e\"]\n2:S-2\n{the end}\n\n" + // a repeated tag; a file joined on
		"{Game five}\n[South \"f\"]\n9:S-9\n[South \"g\"]"
	var got []string
	for rec, err := range record.NewReader(strings.NewReader(file)).All() {
		if err != nil {
			got = append(got, err.Error())
			continue
		}
		got = append(got, fmt.Sprint(rec.Name(puluc.South), " ", len(rec.Game.Plies()), rec.Comments))
	}
	want := []string{
		" 2 [{2 mine}]", "b 0 [{-1 Game two}]", "d 1 []", "e 1 [{1 the end}]",
		"line 16 (game 5): 9:S-9: throw 9: dice=die gives 1 to 5", "g 0 []",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestJoinedRecordsKeepTheirComments(t *testing.T) {
	texts := []string{"{title}\n[A \"1\"]\n\n{no moves}", "{title}\n[A \"2\"]\n3:S-3\n{last}", "{title}\n[A \"3\"]"}
	var file, again strings.Builder
	for _, text := range texts {
		file.WriteString(parse(t, text).String())
	}
	for rec, err := range record.NewReader(strings.NewReader(file.String())).All() {
		must(t, err)
		if rec.Comments[0].After != record.Title {
			t.Errorf("the title is lost from:\n%s", rec)
		}
		again.WriteString(rec.String())
	}
	if again.String() != file.String() {
		t.Errorf("got:\n%s\nwant:\n%s", &again, &file)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const won = "[Rules \"standard,beads=1\"]\n5:S-5 1:N-10\n5:5x10\n"
	for _, c := range []struct {
		text    string
		code    record.Code
		line    int
		message string
	}{
		{"3:S-3 5:N-6\n3:S-3", record.BadEntry, 2, `3:S-3: move "S-3" for south with a throw of 3: the mover's own bead is on top of row 3 (rule 4); legal moves: 3x6`},
		{"3:S-3\r\n\r\n5:N6", record.BadEntry, 3, "legal moves: N-6"},
		{"3:S-3 5:", record.BadEntry, 1, "legal moves: N-6"},
		{"3:pass", record.BadEntry, 1, "may not be passed"},
		{"6:S-6", record.BadEntry, 1, "gives 1 to 5"},
		{"99999999999999999999:S-6", record.BadEntry, 1, "gives 1 to 5"},
		{"3:S-3 banana 5:N-6", record.StrayText, 1, "banana"},
		{"3:S-3 5:N-6 [it's good] 2:S-2", record.StrayText, 1, "[it's good]"},
		{"3:S-3 5:N-6\n\x1b[32m2:S-2", record.StrayText, 2, "want an entry"},
		{"3:S-3 5", record.StrayText, 1, "5: want an entry"},
		{"3:S-3\nwell played", record.StrayText, 2, "well played"},
		{"3:S-3\n2. 5;N-6\n[South \"next\"]", record.StrayText, 2, "want an entry"},
		{"1. S-3 N-6\n2. 3:S-3", record.StrayText, 1, "want an entry"},
		{"3:S-3 {oh\n5:N-6", record.OpenComment, 1, "no closing }"},
		{"\n[South \"a]\n3:S-3", record.BadTag, 2, "want a tag"},
		{`[Rules "chess"]`, record.BadValue, 1, "no preset is named"},
		{`[Position "5:.:5:s"]`, record.BadValue, 1, "has 1 rows"},
		{`[First "east"]`, record.BadValue, 1, "want south or north"},
		{`[Opening "5-2 3-1"]`, record.BadValue, 1, "only a tie"},
		{`[Opening "five"]`, record.BadValue, 1, "as numbers"},
		{`[Undone "7"]`, record.BadValue, 1, "gives 1 to 5"},
		{`[Result "1-0"]`, record.BadValue, 1, "want south, north"},
		{`[Ending "bored"]`, record.BadValue, 1, "want resigned"},
		{"[First \"north\"]\n[Opening \"5-2\"]", record.WhoStarts, 2, `south start, against [First "north"]`},
		{`[First "north"] [Position "5:.,.,.,.,.,.,.,.,.,.:5:s"]`, record.WhoStarts, 1, "south start"},
		{`[Opening "1-2"] [Position "4:.,.,.,.,.,.,.,.,.,.:5:s"]`, record.WhoStarts, 1, "north start"},
		{`[Opening "3-3"] 3:S-3`, record.WhoStarts, 1, "do not settle"},
		{won + "1:N-10", record.AfterEnd, 4, "south has won"},
		{"3:? 2:S-2", record.AfterEnd, 1, "only the last entry"},
		{"3:S-3 *\n2:N-9", record.AfterEnd, 2, "follows the result"},
		{`[Result "north"]` + won, record.WrongResult, 1, "the result is south after the last entry, 5:5x10 on line 3"},
		{won + "draw", record.WrongResult, 4, "the result is south"},
		{`[Result "south"]` + won + "north", record.WrongResult, 4, `against [Result "south"]`},
		{`[Ending "counted"]` + won, record.WrongResult, 1, "won on the board"},
		{`[Result "south"] 3:?`, record.WrongResult, 1, "not over after the last entry, 3:? on line 1 (legal moves: S-3)"},
		{`[Result "south"] [Ending "counted"] 3:S-3`, record.WrongResult, 1, "the result is draw"},
		{`[Ending "resigned"] 3:S-3`, record.WrongResult, 1, "who won"},
		{" \n", record.NoGame, 1, "no game"},
		{"Dear diary", record.NoGame, 1, "no game"},
		{clean + clean, record.ManyGames, 9, "second game"},
		{"PK\x03\x04\x14\x00\x00", record.NotText, 1, "plain text"},
	} {
		_, err := record.Parse(c.text)
		fault, ok := errors.AsType[*record.Error](err)
		if !ok || fault.Code != c.code || fault.Line != c.line || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%q:\n got %#v: %v\nwant %s on line %d with %q", c.text, fault, err, c.code, c.line, c.message)
		}
	}
}

func TestAnIllegalMoveCarriesTheLegalOnes(t *testing.T) {
	_, err := record.Parse("3:S-3 5:N-6 2:S-3")
	if illegal, ok := errors.AsType[*puluc.MoveError](err); !ok || fmt.Sprint(illegal.Legal) != "[S-2 3-5]" {
		t.Errorf("error %v", err)
	}
}

func TestAnErrorOfTheSourceIsPassedOn(t *testing.T) {
	broken := errors.New("broken")
	for _, before := range []string{"", clean} {
		r := record.NewReader(io.MultiReader(strings.NewReader(before), iotest.ErrReader(broken)))
		if _, err := r.Read(); !errors.Is(err, broken) {
			t.Errorf("error %v", err)
		}
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestEndlessInputIsRefusedAtALimit(t *testing.T) {
	for _, text := range []string{"x", strings.Repeat(" ", 99) + "\n", "3:S-3\n", "{" + strings.Repeat("a", 99) + "\n"} {
		source := &endless{text: strings.Repeat(text, 1<<20/len(text))}
		r := record.NewReader(source)
		_, err := r.Read()
		if fault, ok := errors.AsType[*record.Error](err); !ok || fault.Code != record.TooLarge || source.read > 2*record.MaxBytes {
			t.Errorf("%q: %v after %d bytes", text, err, source.read)
		}
		if _, err := r.Read(); !errors.Is(err, io.EOF) {
			t.Errorf("%q: then %v", text, err)
		}
	}
}

func TestLimitsHoldFromBothSides(t *testing.T) {
	for limit, build := range map[int]func(n int) string{
		record.MaxBytes: func(n int) string { return "3:S-3" + strings.Repeat(" ", n-6) + "\n" },
		record.MaxEntries: func(n int) string { // two lone beads go round and round
			round := strings.Fields("4:S-4 4:N-3 4:4-S 4:3-N")
			return `[Rules "rows=6"] ` + strings.Join(slices.Repeat(round, n/4+1)[:n], "\n")
		},
		record.MaxTags: func(n int) (text string) {
			for i := range n {
				text += fmt.Sprintf("[T%d \"\"]\n", i)
			}
			return text
		},
	} {
		if _, err := record.Parse(build(limit)); err != nil {
			t.Errorf("at %d: %v", limit, err)
		}
		_, err := record.Parse(build(limit + 1))
		if fault, ok := errors.AsType[*record.Error](err); !ok || fault.Code != record.TooLarge {
			t.Errorf("past %d: %v", limit, err)
		}
	}
}

func TestManyGamesStreamInConstantMemory(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	r, before := record.NewReader(&endless{text: "A title\n" + clean}), heap()
	for range testkit.Sized(2000, 100_000) {
		_, err := r.Read()
		must(t, err)
	}
	if grown := heap() - before; grown > 200_000 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	runtime.KeepAlive(r)
}

func BenchmarkRead(b *testing.B) {
	var file strings.Builder
	for seed := range uint64(100) {
		_, err := record.New(testkit.RandomGame(b, puluc.Standard(), seed)).WriteTo(&file)
		must(b, err)
	}
	r := record.NewReader(&endless{text: file.String()})
	b.ReportAllocs()
	for b.Loop() {
		_, err := r.Read()
		must(b, err)
	}
}

func FuzzReader(f *testing.F) {
	for _, seed := range []string{
		clean, clean + "Two\n" + clean, `[Opening "3"] {a}`, "\xff\xfe3\x00:\x00?\x00", `[Undone "1 2"] [Ending "counted"] 3:S-3 draw`,
		`[Rules “sapper”] [Position "1:.,sn,.,.,.,.,.,.,.:1:n2"] [Opening "2-3"] 2:N-8 {a \} b}`,
		`[Rules "eagle,players=2,beads=1"] [S1 "Ana"] [Opening "3-1"] 3:S-3 2:3-5 1:S-1 2:?`,
		"> [Rules \"bell\n> beads=7\"]\n> ```\n3:S-3?! ２:N-8\n-- \nAna",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for rec, err := range record.NewReader(strings.NewReader(text)).WithTeams().All() {
			if err == nil && rec.Team != nil {
				if again, err := record.NewReader(strings.NewReader(rec.String())).WithTeams().Read(); err != nil || again.String() != rec.String() {
					t.Fatalf("%v reading back:\n%s", err, rec)
				}
			} else if err == nil {
				roundTrip(t, rec)
			} else if _, ok := errors.AsType[*record.Error](err); !ok {
				t.Fatalf("an error of type %T", err)
			}
		}
	})
}
