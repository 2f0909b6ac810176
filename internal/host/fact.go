package host

import (
	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
)

// This file is the stored format. Every later version must read it, so it may
// gain types and fields, but never lose or change one.

// change is the facts that were stored together.
type change struct {
	At    int64  `json:"at"` // milliseconds since 1970
	Facts []fact `json:"facts"`
}

// fact is one thing that was decided. A game is rebuilt by applying its facts.
type fact struct {
	Type   factType     `json:"type"`
	Side   puluc.Side   `json:"side,omitzero"`
	Throw  int          `json:"throw,omitempty"`
	Text   string       `json:"text,omitempty"`
	Result puluc.Result `json:"result,omitzero"`
	Seat   *Seat        `json:"seat,omitempty"`
	Holder *holder      `json:"holder,omitempty"`
	Origin *origin      `json:"origin,omitempty"`
}

type factType string

// The types of fact, with the fields that each uses.
const (
	factCreated factType = "created" // Origin
	factJoined  factType = "joined"  // Side, Seat
	factEntropy factType = "entropy" // Side, Text
	factBegun   factType = "begun"
	factThrow   factType = "throw"  // Throw
	factMove    factType = "move"   // Text
	factUndo    factType = "undo"   // Side
	factResign  factType = "resign" // Side
	factCount   factType = "count"
	factAbandon factType = "abandon" // Result
	factOffer   factType = "offer"   // Side, Text: the action
	factDecline factType = "decline" // Side: either, since an offer can be withdrawn
	factRematch factType = "rematch" // Text: the new game's id
	factAssist  factType = "assist"  // Text: the aid
	factHolder  factType = "holder"  // Side, Holder
	factDeleted factType = "deleted" // Side
)

// origin is how a game began.
type origin struct {
	Rules    puluc.Rules `json:"rules"`
	Position string      `json:"position,omitempty"`
	Seats    [2]Seat     `json:"seats"`
	ByLink   bool        `json:"by_link,omitempty"`
	Class    string      `json:"class,omitempty"`
	// Secret is empty with real dice.
	Secret dice.Secret `json:"secret,omitempty"`
	// BotSeed has nothing to do with Secret, so a bot's play tells nothing of it.
	BotSeed dice.Seed `json:"bot_seed,string"`
	// Salt goes into the tokens of repeatable requests.
	Salt string `json:"salt"`
	// Asked is a hash of the request, to tell a repeat from a key used again.
	Asked string `json:"asked,omitempty"`
}

// classData is a stored class.
type classData struct {
	Name     string      `json:"name,omitempty"`
	Rules    puluc.Rules `json:"rules"`
	Language string      `json:"language"`
	Teacher  holder      `json:"teacher"`
}
