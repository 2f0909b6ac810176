package tui

import (
	"cmp"
	"errors"

	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/tui/saved"
)

// Person is somebody who plays in a terminal, in words.
type Person struct {
	Name         string // empty for the first person, until they give one
	Label, Games string
}

// People lists a household, the first person first.
func People(l text.Language, household saved.Household) (people []Person) {
	counts := household.Counts()
	for _, person := range household.People.All() {
		games := l.T("progress.games", text.Args{"Count": counts[person]})
		people = append(people, Person{person.Name, labelOf(l, person.Name), games})
	}
	return people
}

func labelOf(l text.Language, name string) string {
	return cmp.Or(referee.ShortName(name), l.T("site.person.nameless"))
}

// ExplainRefusal says why a name, or a change to the people, was refused.
func ExplainRefusal(l text.Language, err error) string {
	if name, ok := errors.AsType[saved.UnknownName](err); ok {
		return l.T("terminal.people.unknown", text.Args{"Person": string(name)})
	}
	refusal, ok := errors.AsType[referee.Refusal](err)
	switch {
	case !ok:
		return text.Printable(err.Error())
	case refusal == saved.ErrOnePerson, refusal == progress.ErrTooManyPeople:
		return l.T("terminal.people." + string(refusal))
	}
	return l.T("server."+string(refusal), text.Args{"MaxName": referee.MaxName})
}

// ClaimHint tells somebody with a new name how to take over what was played with none.
func ClaimHint(l text.Language, name string) string {
	return l.T("terminal.people.claim") + " puluc people join --name " + quoted(name)
}
