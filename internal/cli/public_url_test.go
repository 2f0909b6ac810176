package cli

import "testing"

func TestThePublicURLIsWrittenAsABrowserSendsIt(t *testing.T) {
	for given, want := range map[string]string{
		"https://cobán.example":            "https://xn--cobn-7na.example",
		"HTTPS://COBA\u0301N.Example/":     "https://xn--cobn-7na.example",
		"https://cob%C3%A1n.example:443":   "https://xn--cobn-7na.example",
		"https://XN--COBN-7NA.example:":    "https://xn--cobn-7na.example",
		"https://straße.example":           "https://xn--strae-oqa.example",
		"http://room_3--b.local:080":       "http://room_3--b.local",
		"http://example.org:443":           "http://example.org:443",
		"http://192.168.1.20:8080":         "http://192.168.1.20:8080",
		"http://[2001:DB8:0::1]:80":        "http://[2001:db8::1]",
		"https://example.org/Games/puluc/": "https://example.org/Games/puluc",
		"https://example.org/niños":        "https://example.org/ni%C3%B1os",
		"https://example.org/%7eana//":     "https://example.org/~ana",
	} {
		if got, err := parsePublicURL(given); err != nil || got.String() != want {
			t.Errorf("%q gives %v, %v; want %s", given, got, err, want)
		}
	}
	for _, bad := range []string{
		"https://example.org:70000", "https://example.org:0", "https://xn--a.example", "ftp://example.org",
		"https://example.org/a/../b", "https://example.org//a", "https://example.org/a;b", "https://example.org/a b", "https://example.org/a?b", "https://example.org/a#b",
	} {
		if got, err := parsePublicURL(bad); err == nil {
			t.Errorf("%q gives %v", bad, got)
		}
	}
}
