package puluc

import "strconv"

// maxNotation bounds what the parsers read. The longest position takes under
// 100 bytes, and the longest rule set under 80.
const maxNotation = 1000

// quote renders input for an error message, cut short if it is long.
func quote(text string) string {
	const longest = 120
	if len(text) > longest {
		return strconv.Quote(text[:longest]) + "…"
	}
	return strconv.Quote(text)
}
