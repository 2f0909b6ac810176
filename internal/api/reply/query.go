package reply

import (
	"net/url"
	"strings"
)

// Query returns a request's parameters. [url.URL.Query] silently drops a pair with
// a semicolon or a stray percent sign, so that a default would stand in for what was
// asked. Here such a pair is kept, for its reader to accept or refuse.
func Query(r *Request) url.Values {
	query := url.Values{}
	for pair := range strings.SplitSeq(r.URL.RawQuery, "&") {
		if name, value, _ := strings.Cut(pair, "="); name != "" {
			query.Add(unescape(name), unescape(value))
		}
	}
	return query
}

func unescape(escaped string) string {
	if plain, err := url.QueryUnescape(escaped); err == nil {
		return plain
	}
	return escaped
}
