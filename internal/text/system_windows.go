package text

import "golang.org/x/sys/windows"

// systemLanguages returns the user's display languages, since Windows sets no LANG.
func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return languages
}
