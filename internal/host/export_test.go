package host

import "time"

// The tests are in another package, since the stores import this one. This is their
// look inside.

const PresentFactor = presentFactor

// HoldBots keeps the bots that answer an address from choosing.
func (h *Host) HoldBots(address string) (release func()) { return h.botQueue.Lock(address) }

func (h *Host) InMemory(id string) bool { return h.inMemory(id) != nil }

func (h *Host) BotAwake(id string) bool { return h.inMemory(id).botAwake.Load() }

func (h *Host) Outdate(id string) { h.outdate(id) }

// Lasting returns all that is stored of a game.
func (g *Game) Lasting() Game {
	stored := *g
	stored.Present, stored.seen, stored.returned = [2]bool{}, [2]time.Time{}, time.Time{}
	return stored
}
