package site

import (
	"net/http"

	"github.com/puluc-game/puluc/internal/text"
)

// guidePages are for reading and printing.
var guidePages = []page{
	{
		Path: "/rules", Template: "rules.html", Title: "site.nav.rules",
		Styles: []string{"guide/guide.css"}, Script: "guide/guide.js", Data: newRulesPage,
	},
	{
		Path: "/history", Template: "history.html", Title: "site.nav.history",
		Styles: teamGuideStyles, Script: "teams/pictures.js",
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
}
