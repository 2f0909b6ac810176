package site

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"
	"sync"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/text"
)

//go:embed templates
var templates embed.FS

// newRenderer serves one page, and leaves to missing the requests that its data refuses.
func newRenderer(p page, assets Assets, status int, missing http.Handler) http.HandlerFunc {
	parsed := sync.OnceValues(func() (*template.Template, error) {
		return template.New("layout.html").Funcs(template.FuncMap{"static": assets.URL, "imports": assets.Imports}).
			ParseFS(templates, "templates/layout.html", "templates/parts/*.html", "templates/"+p.Template)
	})
	return func(w http.ResponseWriter, r *http.Request) {
		v, err := newVisit(p, r)
		if err != nil {
			missing.ServeHTTP(w, r)
			return
		}
		var body bytes.Buffer
		t, err := parsed()
		if err == nil {
			err = t.Execute(&body, v)
		}
		if err != nil {
			slog.Error("cannot render a page", "template", p.Template, "error", err)
			http.Error(w, v.Language.T("site.error.server"), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Language", v.Language.Tag())
		w.Header().Set("Cache-Control", "private, no-cache")
		reply.Bytes(w, r, status, "text/html; charset=utf-8", body.Bytes())
	}
}

// visit is what a template sees as its dot.
type visit struct {
	Page       page
	Language   text.Language
	Path       string
	Theme      theme
	Data       any
	scriptData any
}

func newVisit(p page, r *http.Request) (v *visit, err error) {
	v = &visit{Page: p, Language: reply.Language(r), Path: r.URL.Path, Theme: themeOf(r)}
	if p.Data != nil {
		if v.Data, err = p.Data(r, v.Language); err != nil {
			return nil, err
		}
	}
	if p.ScriptData != nil {
		v.scriptData, err = p.ScriptData(r, v.Language)
	}
	return v, err
}

// T returns a string in the visitor's language. Placeholders follow the key as
// names and values: {{.T "site.board.row" "Row" 3}}.
func (v *visit) T(key string, placeholders ...any) string {
	args := text.Args{}
	for i := 0; i+1 < len(placeholders); i += 2 {
		args[fmt.Sprint(placeholders[i])] = placeholders[i+1]
	}
	return v.Language.T(key, args)
}

// ForScript returns what static/lib/i18n.js reads.
func (v *visit) ForScript() any {
	return map[string]any{
		"strings": v.Language.Catalog(append([]string{"site"}, v.Page.Strings...)...),
		"data":    v.scriptData,
	}
}
