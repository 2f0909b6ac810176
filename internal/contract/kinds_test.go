package contract

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// asksTheKind matches the ways of telling a team game from the two-player game.
var asksTheKind = regexp.MustCompile(
	`\.(Team|Road) [!=]= nil|team\.IsNamed|Members\(\) (>|[!=]=) 0|, \w+ :?= .*\.\(kind\.(Team|TwoPlayer)|case kind\.(Team|TwoPlayer)`)

func TestFewLinesAskWhichKindAGameIs(t *testing.T) {
	var asking []string
	source := os.DirFS(root)
	err := fs.WalkDir(source, "internal", func(path string, _ fs.DirEntry, err error) error {
		isSource := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
		if err != nil || !isSource || strings.HasPrefix(path, "internal/kind/") {
			return err
		}
		text, err := fs.ReadFile(source, path)
		for i, line := range strings.Split(string(text), "\n") {
			if asksTheKind.MatchString(line) {
				asking = append(asking, fmt.Sprintf("%s:%d", path, i+1))
			}
		}
		return err
	})
	t.Log(asking)
	if err != nil || len(asking) == 0 || len(asking) > 10 {
		t.Errorf("want 1 to 10 such lines outside package kind, which should answer the rest; got %q, %v", asking, err)
	}
}
