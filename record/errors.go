package record

import (
	"fmt"
	"strings"
)

// The limits of one game. A file may hold any number of games.
const (
	MaxBytes   = 4 << 20 // of text, which is also the limit of a line
	MaxEntries = 100_000
	MaxTags    = 1000
)

// Code says what is wrong with a record. Its values are stable.
type Code string

// The codes.
const (
	NotText     Code = "not_text"     // the input is binary, or in an encoding that is not read
	TooLarge    Code = "too_large"    // a game is past one of the limits
	NoGame      Code = "no_game"      // the input has no tag and no entry
	ManyGames   Code = "many_games"   // Parse was given more than one game
	StrayText   Code = "stray_text"   // text that is no tag, entry, comment or title
	OpenComment Code = "open_comment" // a brace is never closed
	BadTag      Code = "bad_tag"      // a tag is not written [Name "value"]
	BadValue    Code = "bad_value"    // a known tag has a value that it cannot have
	BadEntry    Code = "bad_entry"    // an impossible throw, or an illegal move
	AfterEnd    Code = "after_end"    // an entry follows the game's end, its result or an unplayed throw
	WhoStarts   Code = "who_starts"   // the tags disagree on who starts, or leave it open
	WrongResult Code = "wrong_result" // the result or ending contradicts the moves
	RepeatedTag Code = "repeated_tag" // a known tag is given two values
	HalfTurn    Code = "half_turn"    // a team game's last turn has a move, but not its other throw
	TeamGame    Code = "team_game"    // a team game, for a reader that was not asked for them

	PlayInComment Code = "play_in_comment" // a comment holds moves or tags, and may have lost its brace
	UnreadRules   Code = "unread_rules"    // a title or an unknown tag seems to give rules
	SplitGame     Code = "split_game"      // the tag that begins a game may belong to the one before
)

// Error reports a record that cannot be read. Where the rules found the fault it
// wraps their error: a [*puluc.MoveError], which lists the legal moves, a
// [*puluc.ThrowError], a [*puluc.RulesError] or a [*puluc.PositionError]; or their like in
// package team.
type Error struct {
	Code  Code
	Game  int    // which game of the input, from 1
	Line  int    // from 1
	Text  string // the entry or tag at fault, cut short if it is long; may be empty
	cause error
}

func newError(code Code, at token, cause error) *Error {
	const longest = 100
	text := at.text
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return &Error{Code: code, Line: at.line, Text: text, cause: cause}
}

func errorf(code Code, at token, format string, args ...any) *Error {
	return newError(code, at, fmt.Errorf(format, args...))
}

func errStrayText(at token) *Error {
	return errorf(StrayText, at, "want an entry such as 3:S-3, or a comment in {braces}")
}

func errBadTag(at token) *Error {
	return errorf(BadTag, at, `want a tag in square brackets, such as [South "Ixchel"], or a comment in {braces}`)
}

func (e *Error) Error() string {
	place := fmt.Sprintf("line %d", max(e.Line, 1))
	if e.Game > 1 {
		place += fmt.Sprintf(" (game %d)", e.Game)
	}
	if e.Text != "" {
		place += ": " + e.Text
	}
	return fmt.Sprintf("%s: %v", place, e.cause)
}

func (e *Error) Unwrap() error { return e.cause }
