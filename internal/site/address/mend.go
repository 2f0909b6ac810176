// Package address has what the site and a device's programs both know about the pages' addresses.
package address

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/api/reply"
)

// MendedQuery returns the query that a request meant, or "" if it needs no mending.
func MendedQuery(r *reply.Request) string {
	query := reply.Query(r)
	if mended := MendQuery(query); !maps.EqualFunc(mended, query, slices.Equal) {
		return mended.Encode()
	}
	return ""
}

// MendQuery undoes what chat, mail or typing has done to a query.
func MendQuery(query url.Values) url.Values {
	mended := url.Values{}
	for name, values := range query {
		value := values[0]
		// A value that is all punctuation stays, to be refused.
		if trimmed := strings.TrimRightFunc(value, IsPunctuation); trimmed != "" {
			value = trimmed
		}
		// Mail leaves "&amp;" for "&".
		mended.Set(strings.TrimPrefix(name, "amp;"), value)
	}
	// In "rules=bul&rows=14" the option belongs to the rules.
	for _, option := range puluc.Standard().Options() {
		if mended.Has(option.Name) {
			rules := cmp.Or(mended.Get("rules"), puluc.Standard().String())
			mended.Set("rules", rules+","+option.Name+"="+mended.Get(option.Name))
			mended.Del(option.Name)
		}
	}
	return mended
}

// IsPunctuation reports whether a character may have stuck to the end of a link.
func IsPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
