package link

import (
	"slices"
	"strings"
)

// words are the texts that take one choice. Any other is spelt out.
var words = []string{
	"", "Rules", "First", "Position", "Opening", "Result", "Ending", "Dice", "Assistance",
	"South", "North", "SouthPlayer", "NorthPlayer", "SouthColour", "NorthColour", "SouthComputers", "NorthComputers",
	"Match", "MatchTo", "MatchScore", "MatchStopped",
	"south", "north", "draw", "resigned", "counted", "abandoned", "real", "undo", "hints", "session",
	"human", "random", "easy", "medium", "hard", "perfect", "strongest", "search", "computer",
	"red", "jade", "yellow", "blue", "purple", "pink", "white", "black",
	"standard", "standard,beads=3", "bul", "bell", "sapper", "ants", "eagle", "scorpion", "army-ants", "fire", "boolik",
}

// alphabets spell a text, which takes the first that has all its bytes.
var alphabets = []string{
	"0123456789 -",
	"0123456789abcdefghijklmnopqrstuvwxyz,=",
	"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz '-",
	everyByte(),
}

func everyByte() string {
	var all []byte
	for b := ' '; b < 256; b++ {
		all = append(all, byte(b))
	}
	return string(all)
}

func (p *packer) putText(text string) {
	ways := len(words) + len(alphabets)
	if word := slices.Index(words, text); word >= 0 {
		p.put(word, ways)
		return
	}
	way := slices.IndexFunc(alphabets, func(alphabet string) bool {
		return !slices.ContainsFunc([]byte(text), func(b byte) bool { return strings.IndexByte(alphabet, b) < 0 })
	})
	p.put(len(words)+way, ways)
	alphabet := alphabets[way]
	for _, b := range []byte(text) {
		p.put(1+strings.IndexByte(alphabet, b), 1+len(alphabet))
	}
	p.put(0, 1+len(alphabet))
}

func (n *number) takeText() string {
	way := n.take(len(words) + len(alphabets))
	if way < len(words) {
		return words[way]
	}
	alphabet := alphabets[way-len(words)]
	var text []byte
	for {
		letter := n.take(1 + len(alphabet))
		if letter == 0 {
			return string(text)
		}
		text = append(text, alphabet[letter-1])
	}
}
