package site

import (
	"net/http"

	"github.com/puluc-game/puluc/internal/text"
)

// classLanguages gives each language's name and its invitation, since what is
// projected is in the pupils' language, whatever the teacher's is.
func classLanguages(*http.Request, text.Language) (any, error) {
	languages := map[string]map[string]string{}
	for _, l := range text.Languages() {
		languages[l.Tag()] = map[string]string{"name": l.Name(), "invitation": l.T("class.invitation")}
	}
	return languages, nil
}
