package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/link"
	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/record"
)

// tagMessage has the side that a game by message is played for, and its seed: "south 12345".
const tagMessage = "ByMessage"

func (g *Game) writeMessageTag(rec *record.Record) {
	if g.ByMessage {
		rec.SetTag(tagMessage, fmt.Sprint(g.friend().Other(), " ", uint64(g.origin.Message.Seed)))
	}
}

func readMessageTag(rec *record.Record) (own puluc.Side, _ dice.Seed, found bool) {
	var side string
	var seed uint64
	_, err := fmt.Sscan(rec.Tag(tagMessage), &side, &seed)
	found = err == nil && seed < link.Seeds && own.UnmarshalText([]byte(side)) == nil
	return own, dice.Seed(seed), found
}

// loadMessage loads a game that can go on by message. It returns nil for any other, and
// for one that the device saw go another way, which is then kept as a game for two.
func (l *Loader) loadMessage(ctx context.Context, in *incoming) (*Game, Effect, error) {
	own, seed, found := readMessageTag(in.rec)
	if !found {
		return nil, Known, nil
	}
	a := &arrival{incoming: in, host: l.host, caller: l.caller, allow: l.allow, sender: own}
	err := a.prepare(ctx, seed)
	switch {
	case errors.Is(err, ErrNotMessage) || errors.Is(err, ErrWrongThrows):
		return nil, Known, nil
	case err != nil:
		return nil, Known, err
	case a.known != nil:
		return l.updateMessage(ctx, a)
	}
	if neighbour := cmp.Or(a.earlier, a.later); neighbour != nil {
		// The player's own file may hold a contradiction that they have settled.
		if neighbour.friend() == own && !a.fitsSeries() {
			return nil, Known, nil
		}
		g, err := a.addBeside(ctx, neighbour)
		return g, Added, err
	}
	person, err := l.personFor(ctx, in.seats[own], in.seats[own].Person != progress.Nobody)
	if err != nil {
		return nil, Known, err
	}
	g, err := a.add(ctx, own, person, Holder{Device: l.caller.device})
	return g, Added, err
}

func (l *Loader) updateMessage(ctx context.Context, a *arrival) (*Game, Effect, error) {
	l.credit -= a.known.Version()
	if l.credit < 0 {
		return nil, Known, ErrTooManyCopies
	}
	g, news, err := a.merge(ctx, false)
	switch {
	case err != nil || news == Contradicts:
		return nil, Known, unless(ErrDamaged, err)
	case g.ID == a.known.ID && g.Version() == a.known.Version():
		return g, Known, nil
	}
	return g, Updated, nil
}
