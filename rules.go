package puluc

// The bounds of the rows and beads options.
const (
	MinRows  = 6
	MaxRows  = 30
	MinBeads = 1
	MaxBeads = 15
)

// Carry is the way a stack travels.
type Carry uint8

// The values of the carry option.
const (
	CarryHome   Carry = iota // back toward the base of the side on top
	CarryOnward              // away from that base, claiming at the far one
)

// End is what becomes of a lone bead that runs off the far end.
type End uint8

// The values of the end option.
const (
	EndReturn End = iota // it goes back into its own base
	EndWrap              // it comes round to the first row
)

// Rules is a rule set: a preset and any changes to it. Every Rules value is
// playable, and the zero value is the standard game.
//
// Values are equal when they are written the same; [Rules.Unnamed] gives a
// value that is equal whenever the options are.
type Rules struct {
	// Each field is relative to the standard game, to make the zero value useful.
	// There are only four, so that the compiler keeps them in registers.
	preset     uint8
	extraRows  int8
	extraBeads int8
	switches   switches
}

// switches holds the options other than the sizes.
type switches uint8

const (
	onward switches = 1 << iota
	inexact
	wrap
	twoThrows
	diceUnit // the Dice, times this
)

func (s switches) has(bit switches) bool { return s&bit != 0 }

const (
	standardRows  = 10
	standardBeads = 5
)

var (
	presetNames = [...]string{"standard", "bell", "bul", "sapper"}
	presets     = [...]Rules{
		{},
		{preset: 1, extraRows: -1, switches: switches(Corn)*diceUnit | onward | inexact},
		{preset: 2, extraRows: -1, switches: switches(Corn)*diceUnit | inexact},
		{preset: 3, extraRows: -1, switches: switches(Alike)*diceUnit | twoThrows | inexact | wrap},
	}
)

// Standard returns the default rule set.
func Standard() Rules { return Rules{} }

// Presets returns the named rule sets, the standard one first.
func Presets() []Rules { return append([]Rules(nil), presets[:]...) }

// Preset returns the preset that r is written from, without r's changes.
func (r Rules) Preset() Rules { return presets[r.preset] }

// Unnamed returns the same options written as changes to the standard rules, so
// that rule sets which play alike compare equal.
func (r Rules) Unnamed() Rules {
	r.preset = 0
	return r
}

// Rows returns the number of rows between the bases.
func (r Rules) Rows() int { return standardRows + int(r.extraRows) }

// Beads returns the number of beads that each side starts with.
func (r Rules) Beads() int { return standardBeads + int(r.extraBeads) }

// Dice returns what is thrown.
func (r Rules) Dice() Dice { return Dice(r.switches / diceUnit) }

// Throws returns the number of throws in a turn, 1 or 2.
func (r Rules) Throws() int {
	if r.switches.has(twoThrows) {
		return 2
	}
	return 1
}

// Carry returns the way stacks travel.
func (r Rules) Carry() Carry {
	if r.switches.has(onward) {
		return CarryOnward
	}
	return CarryHome
}

// Exact reports whether a stack needs the exact throw to claim.
func (r Rules) Exact() bool { return !r.switches.has(inexact) }

// End returns what becomes of a lone bead that runs off the far end.
func (r Rules) End() End {
	if r.switches.has(wrap) {
		return EndWrap
	}
	return EndReturn
}

// Start returns the position before the first move, with first to throw.
func (r Rules) Start(first Side) Position {
	p := Position{rules: r, mover: first & 1}
	p.fillBases([2]int{r.Beads(), r.Beads()})
	return p
}
