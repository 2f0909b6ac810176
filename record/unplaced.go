package record

import "slices"

// unplacedText is a comment or a line of free text whose game is not yet known: if
// the next thing is a tag that begins a game, it may be that game's title.
type unplacedText struct {
	token
	free       bool // not in braces
	startsLine bool
	afterGap   bool // a blank line or a fence is above it
	// heading is set on a comment that starts its line and has no blank line below.
	heading bool
}

// endOfGame returns how many of the unplaced texts belong to the game being read,
// when another game follows.
func (r *Reader) endOfGame() int {
	if title := slices.IndexFunc(r.unplaced, func(u unplacedText) bool { return u.free || u.heading }); title >= 0 {
		return title
	}
	return len(r.unplaced)
}

// place gives the first n unplaced texts to the game being read. Free text is kept
// as a comment where it is allowed, unless it looks like moves or a tag.
func (r *Reader) place(n int, allowFree bool) {
	w := &r.written
	for _, u := range r.unplaced[:n] {
		after := len(w.entries)
		if !w.begun() && allowFree {
			after = Title
		}
		switch plain := narrow(u.text); {
		case !u.free:
			w.checkComment(u)
			w.addComment(after, u.token, after <= 0)
		case looksLikeTag(plain):
			w.fail(errBadTag(u.token))
		case !allowFree:
			w.addEntry(entry{token: u.token})
		case looksLikeMoves(plain, true):
			w.fail(errStrayText(u.token))
		default:
			if tag, rest, ok := cutBareTag(u.text); ok && rest == "" && !w.hasBody() {
				w.addTag(tag.Tag, u.token)
			} else {
				w.addComment(after, u.token, true)
			}
		}
	}
	r.unplaced = r.unplaced[n:]
}

// placeLast places the text at the end of the input. What stands apart from the
// game is taken for a signature.
func (r *Reader) placeLast() {
	signature := slices.IndexFunc(r.unplaced, func(u unplacedText) bool { return u.free })
	if signature < 0 || !r.written.hasBody() || !r.unplaced[signature].afterGap && r.unplaced[signature].text != "--" {
		r.place(len(r.unplaced), false)
		return
	}
	r.written.signature = r.unplaced[signature].token
	r.place(len(r.unplaced), true)
}
