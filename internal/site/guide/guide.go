// Package guide writes what depends on a rule set: its rules, its strategy, and its
// sheets to print. Their scripts are in static/guide/ and static/teams/.
//
// These pages are Go, where the site's others are templates, because a device with no
// server must write them too. A template can call any method, so linking html/template
// keeps every method in the program, and makes the download a quarter larger.
package guide

import (
	"net/url"

	"maragu.dev/gomponents"

	"github.com/puluc-game/puluc/internal/text"
)

// Visit is a request for a page.
type Visit struct {
	text.Language
	Query url.Values
	// Link returns the address of one of the site's pages, such as "/rules?rules=bul".
	Link func(target string) string
}

// Page is what goes in the site's main element, with the pageData of its script.
type Page struct {
	Content gomponents.Node
	Data    any
}

func (v Visit) t(key string, args ...text.Args) gomponents.Node {
	return gomponents.Text(v.T(key, args...))
}
