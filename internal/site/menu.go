package site

import (
	"slices"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/text"
)

// link is an entry in the site's menu.
type link struct {
	Path, Title string
	Main        bool // also shown in the header of a wide window
}

// Links lists the site's menu.
func (v *visit) Links() []link {
	return slices.DeleteFunc([]link{
		{"/", "site.nav.play", true},
		{"/teams", "site.nav.teams", false},
		{"/games", "site.nav.games", true},
		{"/progress", "site.nav.progress", true},
		{"/learn", "site.nav.learn", true},
		{"/rules", "site.nav.rules", true},
		{"/puzzles", "site.nav.puzzles", true},
		{"/analysis", "site.nav.analysis", false},
		{"/review", "site.nav.review", false},
		{"/strategy", "site.nav.strategy", false},
		{"/history", "site.nav.history", false},
		{"/print", "site.nav.print", false},
		{"/lab", "site.nav.lab", false},
		{"/teach", "site.nav.teach", false},
		{"/class", "site.nav.class", false},
		{"/c", "site.nav.join", false},
	}, func(l link) bool { return !v.Has(l.Path) })
}

// Languages lists the choices of language.
func (*visit) Languages() []text.Language { return text.Languages() }

// theme is a choice of light or dark.
type theme struct {
	Name  string
	Media string // when the dark style sheet applies; paper is always light
}

var themes = []theme{
	{"auto", "screen and (prefers-color-scheme: dark)"},
	{"light", "not all"},
	{"dark", "screen"},
}

// Themes lists the choices of theme.
func (*visit) Themes() []theme { return themes }

func themeOf(r *reply.Request) theme {
	for _, t := range themes {
		if t.Name == r.Cookie("theme") {
			return t
		}
	}
	return themes[0]
}
