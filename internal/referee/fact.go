package referee

import (
	"github.com/puluc-game/puluc"
)

// Fact is one thing that was decided. Facts are a stored format: it may gain types
// and fields, but never lose or change one.
type Fact struct {
	Type    FactType     `json:"type"`
	Side    puluc.Side   `json:"side,omitzero"`
	Throw   int          `json:"throw,omitempty"`
	Text    string       `json:"text,omitempty"`
	Result  puluc.Result `json:"result,omitzero"`
	Guessed bool         `json:"guessed,omitempty"`
}

// FactType says which fields of a [Fact] are set.
type FactType string

// The types of fact, with the fields that each uses.
const (
	FactCreated FactType = "created"
	FactJoined  FactType = "joined" // Side
	FactBegun   FactType = "begun"
	FactThrow   FactType = "throw"   // Throw
	FactMove    FactType = "move"    // Text, Guessed
	FactUndo    FactType = "undo"    // Side
	FactCorrect FactType = "correct" // Throw, if one is given in its place
	FactResign  FactType = "resign"  // Side
	FactCount   FactType = "count"
	FactAbandon FactType = "abandon" // Result
	FactOffer   FactType = "offer"   // Side, Text: the action
	FactDecline FactType = "decline" // Side: either, since an offer can be withdrawn
	FactRematch FactType = "rematch" // Text: the new game, which the driver makes and names; empty if none follows now
	FactAssist  FactType = "assist"  // Text: the aid
	FactLeft    FactType = "deleted" // Side
)
