package puluc

import (
	"strconv"
	"strings"
)

const passNotation = "pass"

// String returns FROM-TO, or FROMxTO for a capture, with S or N for the mover's
// base; or "pass".
func (m Move) String() string {
	if m.IsPass() {
		return passNotation
	}
	separator := "-"
	if m.Captured() > 0 {
		separator = "x"
	}
	return placeName(m.Side(), m.From()) + separator + placeName(m.Side(), m.To())
}

// MarshalText writes m as [Move.String] does. It has no inverse, since a move is
// read against a position.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

func placeName(mover Side, row int) string {
	if row == Base {
		return strings.ToUpper(mover.letter())
	}
	return strconv.Itoa(row)
}

// ParseMove reads a move for a throw in p. Letter case and spaces do not matter,
// and any dash, x or × may stand between the places, capture or not. The error is
// a [*MoveError] or a [*ThrowError].
func (p Position) ParseMove(throw int, text string) (Move, error) {
	if err := p.rules.Dice().Check(throw); err != nil {
		return Move{}, err
	}
	m, obstacle := p.readMove(throw, text)
	if obstacle.Reason != 0 {
		return Move{}, p.moveError(text, throw, obstacle)
	}
	return m, nil
}

func (p *Position) readMove(throw int, text string) (Move, Obstacle) {
	if len(text) > maxNotation {
		return Move{}, Obstacle{Reason: Unreadable}
	}
	if p.over() {
		return Move{}, Obstacle{Reason: GameOver}
	}
	if strings.EqualFold(strings.TrimSpace(text), passNotation) {
		if m := p.Moves(throw)[0]; m.IsPass() {
			return m, Obstacle{}
		}
		return Move{}, Obstacle{Reason: MustMove}
	}
	separator := strings.IndexFunc(text, isSeparator)
	if separator < 0 {
		return Move{}, Obstacle{Reason: Unreadable}
	}
	from, fromOK := p.readPlace(text[:separator])
	to, toOK := p.readPlace(strings.TrimLeftFunc(text[separator:], isSeparator))
	if !fromOK || !toOK {
		return Move{}, Obstacle{Reason: Unreadable}
	}
	if from == opponentsBase {
		return Move{}, Obstacle{Reason: WrongSide}
	}
	m, obstacle := p.attempt(from, throw)
	if obstacle.Reason == 0 && m.To() != to {
		obstacle.Reason = WrongDistance
	}
	return m, obstacle
}

func isSeparator(r rune) bool { return strings.ContainsRune("-xX×‐‑‒–—−", r) }

// opponentsBase is a place that can be written but is part of no move.
const opponentsBase = -1

func (p *Position) readPlace(text string) (row int, ok bool) {
	text = strings.TrimSpace(text)
	switch {
	case strings.EqualFold(text, p.mover.letter()):
		return Base, true
	case strings.EqualFold(text, p.mover.Other().letter()):
		return opponentsBase, true
	}
	n, err := strconv.ParseUint(text, 10, 8)
	return int(n), err == nil && n > 0
}
