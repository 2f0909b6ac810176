package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/text"
)

// languageFlag is the --lang flag. A language that is not known is refused when
// the flags are read.
type languageFlag struct{ chosen *text.Language }

func addLanguageFlag(cmd *cobra.Command) *languageFlag {
	f := &languageFlag{}
	cmd.Flags().Var(f, "lang", strings.Join(languageTags(), ", ")+" (default: your locale's)")
	completeFlag(cmd, "lang", languageTags()...)
	return f
}

func languageTags() (tags []string) {
	for _, l := range text.Languages() {
		tags = append(tags, l.Tag())
	}
	return tags
}

func (f *languageFlag) language() text.Language {
	if f.chosen != nil {
		return *f.chosen
	}
	return text.FromEnvironment()
}

func (f *languageFlag) Set(value string) error {
	l, ok := text.Find(value)
	if !ok {
		return fmt.Errorf("want one of %s", strings.Join(languageTags(), ", "))
	}
	f.chosen = &l
	return nil
}

func (f *languageFlag) String() string {
	if f.chosen == nil {
		return ""
	}
	return f.chosen.Tag()
}

func (*languageFlag) Type() string { return "language" }
