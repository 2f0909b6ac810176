package site

import (
	"net/http"

	"github.com/puluc-game/puluc/internal/text"
)

// The pages whose links invite.
const (
	gamePath  = "/g/{id}"
	classPath = "/c/{id}"
)

// allPages is the map of the site.
var allPages = []page{
	{
		Path: "/{$}", Template: "home.html", Title: "home.title",
		Styles: []string{"home/home.css"}, Script: "home/home.js", Strings: []string{"home"}, ScriptData: showcase,
	},
	{
		Path: gamePath, Template: "game.html", Title: "play.title", Screen: true,
		Styles: []string{"game/game.css", "game/panels.css", "game/sheet.css", "game/screens.css"},
		Script: "game/main.js", Strings: []string{"play", "assist"},
	},
	{
		Path: "/games", Template: "games.html", Title: "site.nav.games",
		Styles: []string{"games/games.css"}, Script: "games/games.js", Strings: []string{"games"},
	},

	coachPage("review", "coach/review.css", "coach/graph.css"),
	coachPage("analysis", "coach/analysis.css"),
	coachPage("puzzles", "coach/puzzles.css"),

	{
		Path: "/learn", Template: "learn.html", Title: "site.nav.learn", Screen: true,
		Styles: []string{"learn/learn.css"}, Script: "learn/learn.js", Strings: []string{"learn"},
		ScriptData: func(_ *http.Request, l text.Language) (any, error) { return newLesson(l) },
	},
	{
		Path: "/rules", Template: "rules.html", Title: "site.nav.rules",
		Styles: []string{"guide/guide.css"}, Script: "guide/guide.js", Data: newRulesPage,
	},
	{
		Path: "/history", Template: "history.html", Title: "site.nav.history",
		Styles: []string{"guide/guide.css"},
	},
	{
		Path: "/strategy", Template: "strategy.html", Title: "site.nav.strategy",
		Styles: []string{"guide/guide.css", "guide/strategy.css"}, Script: "guide/strategy.js", Data: newStrategyPage,
		ScriptData: func(r *http.Request, l text.Language) (any, error) { return firstChoices(openedPreset(r, l), l) },
	},
	{
		Path: "/print", Template: "print.html", Title: "site.nav.print",
		Styles: []string{"guide/guide.css", "print/print.css"}, Script: "guide/guide.js", Data: newPrintPage,
	},

	{
		Path: "/class", Template: "class.html", Title: "site.nav.class", Served: true,
		Styles: []string{"guide/guide.css", "class/class.css"}, Script: "class/create.js", Strings: []string{"class"},
	},
	{
		Path: classPath, Template: "class-pupil.html", Title: "class.join.title", Served: true,
		Styles: []string{"class/class.css"}, Script: "class/pupil.js", Strings: []string{"class"},
	},
	{
		Path: "/c/{id}/teacher", Template: "class-teacher.html", Title: "class.teacher.title", Served: true,
		Styles: []string{"class/class.css"}, Script: "class/teacher.js", Strings: []string{"class"}, ScriptData: classLanguages,
	},
}

// laterScripts are loaded with import(), when they are first wanted.
var laterScripts = []string{"coach/assist.js", "game/seats.js", "home/invite.js", "home/options.js"}

const otherDevices = "lib/other-devices.js"

var notFound = page{Template: "not-found.html", Title: "site.not_found.title"}

// coachPage describes one of the pages that set a board beside the coach's advice.
func coachPage(name string, styles ...string) page {
	return page{
		Path: "/" + name, Template: name + ".html", Title: "site.nav." + name,
		Styles: append([]string{"coach/bar.css", "coach/study.css", "coach/moves.css"}, styles...),
		Script: "coach/" + name + ".js", Strings: []string{"coach"},
	}
}
