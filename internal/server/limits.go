package server

import "cmp"

// Limits bound what visitors can use. A field that is zero takes its default.
type Limits struct {
	Connections        int
	AddressConnections int
	// GamesPerMinute is how many games, classes and pupils one address can create, at once
	// and then in each minute.
	GamesPerMinute int
	// MegabytesPerDay is how much one address can store, at once and then in each day.
	MegabytesPerDay int
}

// DefaultLimits leave a wide margin for a school behind one address.
var DefaultLimits = Limits{Connections: 16_000, AddressConnections: 1000, GamesPerMinute: 300, MegabytesPerDay: 500}

func (l Limits) orDefaults() Limits {
	return Limits{
		cmp.Or(l.Connections, DefaultLimits.Connections),
		cmp.Or(l.AddressConnections, DefaultLimits.AddressConnections),
		cmp.Or(l.GamesPerMinute, DefaultLimits.GamesPerMinute),
		cmp.Or(l.MegabytesPerDay, DefaultLimits.MegabytesPerDay),
	}
}

const (
	maxHeaders = 32 << 10
	// wrongCodesPerMinute allows each pupil behind one address a slip. There are a billion codes.
	wrongCodesPerMinute = 30
)
