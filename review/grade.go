package review

// Grade is how badly a move falls short of the best.
type Grade uint8

// The grades, in rising order of loss.
const (
	Good       Grade = iota // less than 2 points lost
	Inaccuracy              // 2 points or more
	Mistake                 // 4 points or more
	Blunder                 // 8 points or more
)

// GradeOf grades a move by its loss.
func GradeOf(loss float64) Grade {
	switch {
	case loss >= 0.08:
		return Blunder
	case loss >= 0.04:
		return Mistake
	case loss >= 0.02:
		return Inaccuracy
	}
	return Good
}

// String returns "good", "inaccuracy", "mistake" or "blunder".
func (g Grade) String() string { return [...]string{"good", "inaccuracy", "mistake", "blunder"}[g] }

// MarshalText writes g as [Grade.String] does.
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }
