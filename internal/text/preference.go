//go:build !js

package text

import (
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// For returns the language of the first preference that names one, or English. A
// preference is a tag, an Accept-Language value or a locale such as es_GT.UTF-8.
func For(preferences ...string) Language {
	for _, preference := range preferences {
		if l, ok := Find(preference); ok {
			return l
		}
	}
	return Language{}
}

// Find returns the language that a preference names, if it names one.
func Find(preference string) (Language, bool) {
	if end := strings.IndexAny(preference, ".@;"); end >= 0 && preference[end] != ';' {
		preference = preference[:end]
	}
	// A real header is far shorter, and a huge one is slow to parse.
	const longest = 500
	var best Language
	var bestWeight float32
	// Entries are parsed one by one, since a single unknown one would fail them all.
	for entry := range strings.SplitSeq(preference[:min(len(preference), longest)], ",") {
		wanted, weights, _ := language.ParseAcceptLanguage(entry)
		if len(wanted) == 0 || weights[0] <= bestWeight {
			continue
		}
		base, _, _ := wanted[0].Raw()
		if i := slices.IndexFunc(folders(), func(f *folder) bool { return f.tag == base.String() }); i >= 0 {
			best, bestWeight = Language{i}, weights[0]
		}
	}
	return best, bestWeight > 0
}

// FromEnvironment returns the language of the user's locale, by gettext's order,
// or else the system's own setting.
func FromEnvironment() Language {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		switch locale := os.Getenv(variable); locale {
		case "":
		case "C", "POSIX":
			return Language{}
		default:
			return For(append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)...)
		}
	}
	return For(systemLanguages()...)
}
