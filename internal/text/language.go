package text

// Language is one of the languages. The zero value is English.
type Language struct{ index int }

// Languages returns every language: English, the other whole ones, and then those that fall back.
func Languages() []Language {
	all := make([]Language, len(folders()))
	for i := range all {
		all[i] = Language{i}
	}
	return all
}

func (l Language) folder() *folder { return folders()[l.index] }

// Tag returns the name of the language's folder, such as "es".
func (l Language) Tag() string { return l.folder().tag }

// Name returns what the language calls itself.
func (l Language) Name() string { return l.folder().Name }
