package address

import (
	"strings"

	"github.com/puluc-game/puluc/internal/text"
)

// The static site's pages are files side by side, such as rules.html and rules.es.html,
// so that they link to each other wherever they are put.

// File returns the static site's file for a path.
func File(path string, l text.Language) string {
	name := strings.Replace(path[1:], "/", "-", 1)
	switch { // a game's id goes in the query
	case path == "/":
		name = "index"
	case strings.HasPrefix(path, "/g/"):
		name = "game"
	case strings.HasPrefix(path, "/t/"):
		name = "team"
	}
	return name + FileEnding(l)
}

// FileEnding is what the static site's files in a language end with.
func FileEnding(l text.Language) string {
	if l == (text.Language{}) {
		return ".html"
	}
	return "." + l.Tag() + ".html"
}

// FileLink returns the static site's address for a target such as "/rules?rules=bul".
func FileLink(target string, l text.Language) string {
	path, _, _ := strings.Cut(target, "?")
	return File(path, l) + target[len(path):]
}
