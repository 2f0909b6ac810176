package referee

import (
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/text"
)

// Names returns what to call everybody, given what each side is called. The reader plays
// the side that is called [text.Language.You], if any is.
func (s Setup) Names(l text.Language, sides [2]string) kind.Names {
	names := kind.Names{Sides: sides}
	for _, side := range Sides {
		isReader := s.Seats[side].Name == "" && sides[side] == l.You()
		names.Members[side] = s.Seats[side].Lineup.Labels(l, s.Rules, side, isReader)
	}
	return names
}

// Tell puts the event in words.
func (e Event) Tell(l text.Language, names kind.Names) []kind.Sentence {
	side := names.Sides[e.Side]
	switch e.Kind {
	case Created:
		return say(l.T("server.event.created"))
	case Joined:
		return say(l.T("server.event.joined", text.Args{"Name": side}))
	case OpeningThrow:
		if e.Tied {
			return say(l.Throw(side, e.Throw), l.T("game.tie"))
		}
		return say(l.Throw(side, e.Throw))
	case Started:
		return say(l.Starts(side))
	case Thrown:
		return say(l.Throw(e.Position.MoverName(names), e.Throw))
	case Moved, Passed:
		return e.Position.Tell(l, e.Move, names)
	case Undone:
		told := l.T("server.event.undo", text.Args{"Name": e.Position.MoverName(names)})
		if e.Undone > 2 { // more than the move and its reply
			return say(told, l.T("game.undone", text.Args{"Count": e.Undone}))
		}
		return say(told)
	case Corrected:
		return say(l.T("game.corrected"))
	case Ended:
		return say(e.Position.TellEnding(l, *e.Outcome, names))
	}
	return nil
}

func say(texts ...string) (sentences []kind.Sentence) {
	for _, text := range texts {
		sentences = append(sentences, kind.Sentence{Text: text})
	}
	return sentences
}
