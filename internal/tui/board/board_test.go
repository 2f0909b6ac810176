package board

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/testkit"
)

var letters = &Look{Glyph: [2]string{"s", "n"}}

func TestTheLastMoveAndThePreviewAreTraced(t *testing.T) {
	before := testkit.Position(t, "rows=6,beads=3,end=wrap", "0:.,snn,.,s,s,n:0:n")
	last := puluc.Ply{Before: before, Move: before.Moves(1)[0]}
	p := before.Play(last.Move)
	got := strings.Join(Draw(Picture{Position: p, Last: last, Preview: p.Moves(3)[0]}, letters, 60, MinHeight), "\n")
	const want = `
                                   ▼╌╌╌╌╌╮
┏━━━━━━━┓─────┬─────┬─────┬─────┬─────┬─────┏━━━━━━━┓
┃       ┃     ┊     ┊     ┊     ┊     ┊     ┃       ┃
┃       ┃     ┊‹ s  ┊     ┊     ┊     ┊     ┃       ┃
┃       ┃     ┊  n  ┊     ┊     ┊  n ›┊     ┃       ┃
┃       ┃ (s) ┊  n  ┊     ┊  s ›┊  s  ┊     ┃       ┃
┗━━━━━━━┛─────┴─────┴─────┴─────┴─────┴─────┗━━━━━━━┛
    S      1     2     3     4     5     6      N
───────────▲                 ╰───────────────────────`
	if "\n"+got != want {
		t.Errorf("got:\n%s", got)
	}
}

// readColumn reads a row back from a drawing, top first, as a player would.
func readColumn(lines []string, x int) (beads string) {
	for _, line := range lines[firstRow : len(lines)-3] {
		switch chars := []rune(line); {
		case chars[x] == 's', chars[x] == 'n':
			beads += string(chars[x])
		case strings.ContainsRune("×0123456789", chars[x]):
			count, _ := strconv.Atoi(strings.Trim(string(chars[x:x+3]), "× ┊┃·sn‹›"))
			beads += strings.Repeat(beads[len(beads)-1:], count-1)
		}
	}
	return beads
}

func TestEveryBeadCanBeReadAtEverySize(t *testing.T) {
	for _, rules := range []string{"standard", "rows=6,beads=15", "bul,rows=14,beads=9", "rows=30,beads=15"} {
		game := testkit.RandomGame(t, testkit.Rules(t, rules), 1)
		for i, ply := range game.Plies() {
			p := ply.Before
			width, height := MinWidth(p.Rules())+i%70, MinHeight+i%5
			lines, d := Draw(Picture{Position: p}, letters, width, height), layout(p.Rules(), width)
			if len(lines) != height || utf8.RuneCountInString(lines[frameTop]) > width {
				t.Fatalf("%s does not fit %d by %d:\n%s", rules, width, height, strings.Join(lines, "\n"))
			}
			for n := 1; n <= p.Rules().Rows(); n++ {
				if got, want := readColumn(lines, d.column(n)), strings.Trim(p.Row(n).String(), "."); got != want {
					t.Fatalf("row %d of %s reads %q:\n%s", n, p, got, strings.Join(lines, "\n"))
				}
			}
		}
	}
}

func TestTheLargestStackAndAFullBaseAreWrittenAsCounts(t *testing.T) {
	stack := strings.Repeat("n", 14) + strings.Repeat("s", 15)
	for position, counts := range map[string][]int{"0:.,.," + stack + ",.,.,.:1:s": {14, 15}, "15:.,.,.,.,.,.:13:s": {15, 13}} {
		drawn := Plain(testkit.Position(t, "rows=6,beads=15", position))
		for _, count := range counts {
			if !strings.Contains(drawn, fmt.Sprint("×", count)) {
				t.Errorf("no count of %d in:\n%s", count, drawn)
			}
		}
	}
}
