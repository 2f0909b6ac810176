package site

import "slices"

// EmbedPath is the bare page that goes in another site's frame.
const EmbedPath = "/embed"

// shareDialog is loaded by each page that has Share.
const shareDialog = "share/dialog.js"

var watchStyles = []string{"coach/study.css", "coach/moves.css", "road/road.css", "watch/watch.css"}

// sharePages show a game that came in a link.
var sharePages = []page{
	{
		Path: "/watch", Template: "watch.html", Title: "watch.title", Styles: watchStyles,
		Script: "watch/watch.js", Strings: []string{"watch", "share", "coach", "teams"}, Later: []string{shareDialog},
	},
	{
		Path: EmbedPath, Template: "watch.html", Title: "watch.title", Screen: true, Bare: true,
		Styles: slices.Concat(watchStyles, []string{"watch/bare.css"}),
		Script: "watch/embed.js", Strings: []string{"watch", "coach", "teams"},
	},
}
