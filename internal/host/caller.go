package host

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
)

// Credentials are what a request says about its sender. Any may be empty.
type Credentials struct {
	Token   string
	Device  string // a secret that a browser keeps for all its games
	Key     string // makes creating or joining safe to repeat
	Address string
}

// Caller is the sender of a request. Its token and device are held only as hashes.
type Caller struct {
	token, device string
	// key is the secret from which a repeatable request gets its token.
	key     string
	address string
	// owner marks the user of a local host, whose games they all are.
	owner bool
}

// strongKey is the length from which a key is taken to be unguessable.
const strongKey = 16

// Caller identifies a sender.
func (h *Host) Caller(c Credentials) Caller {
	caller := Caller{address: c.Address}
	if c.Token != "" {
		caller.token = hash("token", c.Token)
	}
	if c.Device != "" {
		caller.device = hash("device", c.Device)
		caller.owner = h.options.Local
	}
	if c.Key != "" {
		// Strangers who both send the key "1" must not be given one seat.
		scope := c.Device
		if scope == "" && len(c.Key) < strongKey {
			scope = c.Address
		}
		caller.key = hash("key", scope, c.Key)
	}
	return caller
}

// lacks picks the refusal for a caller who holds nothing.
func (c Caller) lacks(otherwise Refusal) Refusal {
	if c.token == "" && c.device == "" {
		return ErrNoToken
	}
	return otherwise
}

// is reports whether the caller has a device, or one of some tokens. A token that
// is sent decides alone.
func (c Caller) is(device string, tokens ...string) bool {
	if c.token == "" {
		return c.device != "" && c.device == device
	}
	return slices.Contains(tokens, c.token)
}

// request is what is stored to know the caller's key again, or "" without a key.
func (c Caller) request() string {
	if c.key == "" {
		return ""
	}
	return hash("request", c.key)
}

// newToken returns a token for a seat. With a key it is the same each time, so a
// repeated request can be answered although only the token's hash is stored.
func (c Caller) newToken(salt string) string {
	if c.key == "" {
		return hash("seat", rand.Text())
	}
	return hash("seat", salt, c.key)
}

// withToken returns the caller as they will be once they have been given a token.
func (c Caller) withToken(token string) Caller {
	c.token = hash("token", token)
	return c
}

// hash is part of the stored format, and so never changes.
func hash(parts ...string) string {
	var text []byte
	for _, part := range parts {
		text = fmt.Appendf(text, "%d:%s", len(part), part)
	}
	sum := sha256.Sum256(text)
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// idLetters leaves out those that look like digits. There are 32, so each of an
// id's letters holds five bits.
const idLetters = "0123456789abcdefghjkmnpqrstvwxyz"

const (
	gameIDLength  = 14
	classIDLength = 10 // pupils may have to type it
)

func newID(length int) string {
	id := make([]byte, length)
	_, _ = rand.Read(id) // never fails, by its documentation
	for i, b := range id {
		id[i] = idLetters[int(b)%len(idLetters)]
	}
	return string(id)
}

var lookalikes = strings.NewReplacer("o", "0", "i", "1", "l", "1")

// readID takes an id as a person might type it, and reports whether it can be one.
func readID(text string, length int) (string, bool) {
	id := lookalikes.Replace(strings.ToLower(text))
	return id, len(id) == length && strings.Trim(id, idLetters) == ""
}
