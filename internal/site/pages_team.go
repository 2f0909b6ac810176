package site

var teamGuideStyles = []string{"guide/guide.css", "road/road.css", "teams/teams.css"}

// teamPages are for playing the team games.
var teamPages = []page{
	{
		Path: "/teams", Template: "teams.html", Title: "site.nav.teams",
		Styles: []string{"road/road.css", "teams/teams.css"}, Script: "teams/setup.js", Strings: []string{"teams"}, ScriptData: teamSetupData,
	},
	{
		Path: teamPath, Template: "game.html", Title: "play.title", Screen: true,
		Styles: []string{"game/game.css", "game/panels.css", "game/sheet.css", "game/screens.css", "road/road.css", "teams/teams.css", "teams/game.css"},
		Script: "teams/game.js", Strings: []string{"play", "teams", "share"},
		Later: []string{"game/seats.js", shareDialog},
	},
	{
		Path: "/teams/rules", Title: "teams.rules.title",
		Styles: teamGuideStyles, Script: "teams/guide.js", Strings: []string{"teams"},
	},
	{
		Path: "/teams/print", Title: "site.nav.print",
		Styles: []string{"guide/guide.css", "print/print.css", "road/road.css", "teams/teams.css"}, Script: "teams/pictures.js",
	},
}
