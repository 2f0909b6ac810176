package site

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
)

// mendAddresses redirects a link that chat, mail or typing has spoilt to the page
// that it meant. The browser keeps the fragment, where a private link has its token.
func mendAddresses(next reply.Handler) reply.Handler {
	return func(w reply.Writer, r *reply.Request) error {
		meant := &url.URL{Path: mendPath(r.URL.Path), RawQuery: cmp.Or(mendedQuery(r), r.URL.RawQuery)}
		isMeant := func(p page) bool {
			_, ok := reply.Match(p.pattern(), r.Method, meant.Path)
			return ok
		}
		if meant.Path == r.URL.Path && meant.RawQuery == r.URL.RawQuery || !slices.ContainsFunc(allPages, isMeant) {
			return next(w, r)
		}
		w.Header().Set("Location", meant.String())
		w.WriteHeader(reply.StatusFound)
		return nil
	}
}

// pagePath matches as much of a path as could be a page's.
var pagePath = regexp.MustCompile(`^(?:/[0-9A-Za-z]+)+`)

func mendPath(path string) string {
	if page := pagePath.FindString(path); page != "" {
		return strings.ToLower(page)
	}
	if strings.TrimFunc(path, isPunctuation) == "" {
		return "/"
	}
	return path
}

// mendedQuery returns the query that a request meant, or "" if it needs no mending.
func mendedQuery(r *reply.Request) string {
	query := reply.Query(r)
	if mended := mendQuery(query); !maps.EqualFunc(mended, query, slices.Equal) {
		return mended.Encode()
	}
	return ""
}

func mendQuery(query url.Values) url.Values {
	mended := url.Values{}
	for name, values := range query {
		value := values[0]
		// A value that is all punctuation stays, to be refused.
		if trimmed := strings.TrimRightFunc(value, isPunctuation); trimmed != "" {
			value = trimmed
		}
		// Mail leaves "&amp;" for "&".
		mended.Set(strings.TrimPrefix(name, "amp;"), value)
	}
	// In "rules=bul&rows=14" the option belongs to the rules.
	for _, option := range puluc.Standard().Options() {
		if mended.Has(option.Name) {
			mended.Set("rules", cmp.Or(mended.Get("rules"), puluc.Standard().String())+","+option.Name+"="+mended.Get(option.Name))
			mended.Del(option.Name)
		}
	}
	return mended
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
