package host

import "context"

// These bound the games that one address keeps in memory, in events, each of which takes some
// 300 bytes. The server bounds those that it watches.
const (
	// maxIdleEvents is for the games that nobody is using. Past it, one is read again when wanted.
	maxIdleEvents = 50_000
	// maxBotEvents is for the games that wait for a bot. Past it, upkeep wakes them.
	maxBotEvents = 100_000
	// baseEvents stands for what a game takes before it has any.
	baseEvents = 20
)

func (g *Game) weight() int { return baseEvents + g.Version() }

type addressKey struct{}

// OnBehalfOf returns a context whose work on games takes turns with other addresses' work.
func OnBehalfOf(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

func addressOf(ctx context.Context) string {
	address, _ := ctx.Value(addressKey{}).(string)
	return address
}

// keepIdle leaves a game that nobody is using in memory, if the address that brought it
// there has room. The caller holds h.mu.
func (h *Host) keepIdle(l *liveGame) {
	g := l.current()
	if g == nil || !h.idleEvents.TryAdd(l.address, g.weight()) {
		h.drop(l)
		return
	}
	l.idleEvents = g.weight()
}

// endIdle stops counting a game as unused. The caller holds h.mu.
func (h *Host) endIdle(l *liveGame) {
	if l.idleEvents > 0 {
		h.idleEvents.Add(l.address, -l.idleEvents)
		l.idleEvents = 0
	}
}

// drop takes a game out of memory. The caller holds h.mu.
func (h *Host) drop(l *liveGame) {
	h.endIdle(l)
	delete(h.games, l.id)
	l.publishing.Lock()
	defer l.publishing.Unlock()
	l.presence.Forget()
}
