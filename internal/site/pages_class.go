package site

// classPages are for running a class.
var classPages = []page{
	{
		Path: "/class", Template: "class.html", Title: "site.nav.class", Served: true,
		Styles: []string{"guide/guide.css", "class/class.css"}, Script: "class/create.js", Strings: []string{"class"},
	},
	{
		Path: "/c", Template: "class-code.html", Title: "site.nav.join", Served: true,
		Styles: []string{"class/class.css"}, Script: "class/code.js", Strings: []string{"class"},
	},
	{
		Path: classPath, Template: "class-pupil.html", Title: "class.join.title", Served: true,
		Styles: []string{"class/class.css"}, Script: "class/pupil.js", Strings: []string{"class"},
	},
	{
		Path: "/c/{id}/teacher", Template: "class-teacher.html", Title: "class.teacher.title", Served: true,
		Styles: []string{"class/class.css", "class/teacher.css", "class/projector.css", "lab/chart.css"},
		Script: "class/teacher.js", Strings: []string{"class", "chart"}, ScriptData: teacherData,
	},
}
