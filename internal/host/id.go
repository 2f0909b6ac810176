package host

import (
	"crypto/rand"
	"strings"
)

// idLetters leaves out those that look like digits. There are 32, so each of an
// id's letters holds five bits.
const idLetters = "0123456789abcdefghjkmnpqrstvwxyz"

const gameIDLength = 14

// NewID returns an id that cannot be guessed.
func NewID(length int) string {
	id := make([]byte, length)
	_, _ = rand.Read(id) // never fails, by its documentation
	for i, b := range id {
		id[i] = idLetters[int(b)%len(idLetters)]
	}
	return string(id)
}

var lookalikes = strings.NewReplacer("o", "0", "i", "1", "l", "1")

// ReadID takes an id as a person might type it, and reports whether it can be one.
func ReadID(text string, length int) (string, bool) {
	id := lookalikes.Replace(strings.ToLower(text))
	return id, len(id) == length && strings.Trim(id, idLetters) == ""
}
