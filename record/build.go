package record

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
)

// build plays the game as it was written.
func (w *writtenGame) build() (*Record, error) {
	game, fault := w.start()
	for _, step := range []func(*puluc.Game) *Error{w.play, w.keepUndone, w.end} {
		if fault == nil {
			fault = step(game)
		}
	}
	unreadRules := w.findUnreadRules()
	switch {
	case w.unclosed != nil && (fault != nil || w.fault != nil || !w.hasWritersTags()):
		return nil, w.unclosed
	case w.fault != nil:
		return nil, w.fault
	case fault != nil && fault.Code == BadEntry && !w.hasTag(tagRules):
		// The move may well be legal by the rules that were meant.
		return nil, cmp.Or(unreadRules, fault)
	case fault != nil:
		return nil, fault
	}
	w.warn(unreadRules)
	w.warn(w.findSplit())
	if w.signature.text != "" && game.Phase() != puluc.Over {
		w.warn(errStrayText(w.signature)) // it could tell how the game went on
	}
	rec := &Record{Game: game, Comments: w.comments, Warnings: w.warnings}
	for _, t := range w.tags {
		if keepsTag(game, t.Tag) {
			rec.Tags = append(rec.Tags, t.Tag)
		}
	}
	return rec, nil
}

// keepsTag reports whether a tag belongs in [Record.Tags], since the game does not
// determine it.
func keepsTag(game *puluc.Game, t Tag) bool {
	return !slices.Contains(gameTags, t.Name) || t.Name == tagOpening && keepsOpening(game, t.Value)
}

// keepsOpening reports whether an Opening tag stays among a record's tags: a game
// from a set position has no place for its throws.
func keepsOpening(game *puluc.Game, value string) bool {
	opened, err := parseOpening(game.Rules(), value)
	return err == nil && isSetUp(game) && opened.Phase() != puluc.Opening && opened.Turn() == game.Start().Mover()
}

func isSetUp(game *puluc.Game) bool {
	return game.Start() != game.Rules().Start(game.Start().Mover())
}

// start reads the tags that say where and how the game begins.
func (w *writtenGame) start() (*puluc.Game, *Error) {
	var rules puluc.Rules
	var err error
	if t := w.tag(tagRules); t.Value != "" {
		if rules, err = puluc.ParseRules(t.Value); err != nil {
			return nil, newError(BadValue, t.token, err)
		}
	}
	start, decider := rules.Start(puluc.South), w.tag(tagFirst)
	if decider.Value != "" {
		first, err := puluc.ParseSide(decider.Value)
		if err != nil {
			return nil, newError(BadValue, decider.token, err)
		}
		start = rules.Start(first)
	}
	if t := w.tag(tagPosition); t.Value != "" {
		p, err := puluc.ParsePosition(rules, t.Value)
		if err != nil {
			return nil, newError(BadValue, t.token, err)
		}
		if decider.Value != "" && p.Mover() != start.Mover() {
			return nil, errorf(WhoStarts, t.token, "this has %s start, against %s", p.Mover(), decider.text)
		}
		start, decider = p, t
	}
	return w.open(start, decider)
}

// open applies the Opening tag. The decider is the tag, if any, that has already
// said who starts.
func (w *writtenGame) open(start puluc.Position, decider writtenTag) (*puluc.Game, *Error) {
	t := w.tag(tagOpening)
	started := decider.Value != "" || len(w.entries) > 0
	if t.Name == "" || t.Value == "" && started {
		return puluc.NewGameFrom(start), nil
	}
	game, err := parseOpening(start.Rules(), t.Value)
	switch {
	case err != nil:
		return nil, newError(BadValue, t.token, err)
	case game.Phase() == puluc.Opening && started:
		return nil, errorf(WhoStarts, t.token, "these throws do not settle who starts")
	case decider.Value == "", game.Position() == start:
		return game, nil
	case game.Turn() != start.Mover():
		return nil, errorf(WhoStarts, t.token, "this has %s start, against %s", game.Turn(), decider.text)
	}
	return puluc.NewGameFrom(start), nil
}

func parseOpening(rules puluc.Rules, value string) (*puluc.Game, error) {
	throws, err := parseThrows(strings.TrimSuffix(value, unplayed))
	if err != nil {
		return nil, err
	}
	game := puluc.NewGame(rules)
	for _, throw := range throws {
		if game.Phase() != puluc.Opening {
			return nil, errors.New("only a tie is thrown again")
		}
		if err := game.Throw(throw); err != nil {
			return nil, err
		}
	}
	return game, nil
}

func parseThrows(value string) (throws []int, _ error) {
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune(separators+dashes, r) }) {
		throw, err := strconv.Atoi(word)
		if err != nil {
			return nil, errors.New("want throws as numbers, such as 3-3 5-2")
		}
		throws = append(throws, throw)
	}
	return throws, nil
}

func (w *writtenGame) play(game *puluc.Game) *Error {
	for _, e := range w.entries {
		switch {
		case e.throw == "" && chessResult.MatchString(e.text):
			return errorf(WrongResult, e.token, "want the result as south, north or draw")
		case e.throw == "":
			return errStrayText(e.token)
		case game.Phase() == puluc.Over:
			return errorf(AfterEnd, e.token, "%w: %s has won, and there are no legal moves", puluc.ErrGameOver, game.Result())
		case game.Phase() == puluc.Moving:
			return errorf(AfterEnd, e.token, "%w; only the last entry may be THROW:?", puluc.ErrMustMove)
		}
		if err := playEntry(game, e); err != nil {
			return newError(BadEntry, e.token, err)
		}
	}
	return nil
}

func playEntry(game *puluc.Game, e entry) error {
	throw, _ := strconv.Atoi(e.throw) // all digits, so at worst too large, which the dice refuse
	if err := game.Throw(throw); err != nil || e.move == unplayed {
		return err
	}
	m, err := game.Position().ParseMove(throw, e.move)
	if err != nil {
		return err
	}
	return game.Play(m)
}

func (w *writtenGame) keepUndone(game *puluc.Game) *Error {
	t := w.tag(tagUndone)
	throws, err := parseThrows(t.Value)
	if err == nil {
		err = game.Keep(throws...)
	}
	if err != nil {
		return newError(BadValue, t.token, err)
	}
	return nil
}
