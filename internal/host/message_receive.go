package host

import (
	"cmp"
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/link"
	"github.com/puluc-game/puluc/internal/referee"
)

// Letter is a link that has been opened, with what its reader has said of it.
type Letter struct {
	Link link.Link
	// Guest is who takes the seat, in a game that the device knows nothing of.
	Guest *Guest
	// Replace has the link stand in place of a game that it contradicts.
	Replace bool
}

// News is what a link meant to a device.
type News string

// The kinds of news.
const (
	Unknown     News = "unknown"     // it needs a [Letter.Guest]
	Latest      News = "latest"      // the game now stands as in the link
	Elsewhere   News = "elsewhere"   // likewise, but the reader made some of its choices on another device
	Old         News = "old"         // the device has got further
	Own         News = "own"         // the reader sent it
	Crossed     News = "crossed"     // the friend played on before hearing that the reader had resigned
	Contradicts News = "contradicts" // the device saw something else, and keeps that

	// completes is for the end of a game that was [Game.Missed].
	completes News = "completes"
)

// Received is what came of a letter.
type Received struct {
	News News
	// Game is where the players have got to. It is nil if they are [Unknown].
	Game *Game
	// Replaceable says that [Letter.Replace] would settle a contradiction.
	Replaceable bool
}

// Receive brings the caller's game by message up to date with a link. It is safe to repeat.
func (h *Host) Receive(ctx context.Context, c Caller, letter Letter, allow Allowance) (Received, error) {
	if c.keeper() == "" {
		return Received{}, ErrNoToken
	}
	in, err := readIncoming(letter.Link.Record)
	if err != nil {
		return Received{}, err
	}
	if letter.Link.Purpose != link.Message || in.game.Ending() == puluc.Abandoned {
		return Received{}, ErrNotMessage
	}
	in.started = h.Now()
	a := &arrival{incoming: in, host: h, caller: c, allow: allow, sender: letter.Link.Side}
	if err := a.prepare(ctx, letter.Link.Seed); err != nil {
		return Received{}, err
	}
	g, news, err := a.receive(ctx, letter)
	switch {
	case err != nil || news == Unknown:
		return Received{News: news}, err
	case news == Contradicts:
		return Received{news, g, a.later == nil}, nil
	}
	current, err := h.Current(ctx, g.ID)
	if err != nil {
		return Received{}, err
	}
	if a.sender != g.friend() {
		news = Own
	} else if current.ID != g.ID {
		news = Old
	}
	return Received{News: news, Game: current}, nil
}

func (a *arrival) receive(ctx context.Context, letter Letter) (*Game, News, error) {
	if a.known != nil {
		return a.merge(ctx, letter.Replace && a.later == nil)
	}
	neighbour := cmp.Or(a.earlier, a.later)
	switch {
	case a.later != nil && (!a.isOver() || !a.fitsSeries()):
		return a.later, Old, nil
	case !a.fitsSeries() && !letter.Replace:
		return neighbour, Contradicts, nil
	case neighbour != nil:
		g, err := a.addBeside(ctx, neighbour)
		return g, Latest, err
	case letter.Guest == nil:
		return nil, Unknown, nil
	}
	g, err := a.addFor(ctx, *letter.Guest)
	return g, Latest, err
}

// addFor stores the game for somebody who takes the seat that the sender does not have.
func (a *arrival) addFor(ctx context.Context, guest Guest) (*Game, error) {
	name, err := referee.CleanName(guest.Name)
	if err != nil {
		return nil, err
	}
	own := a.sender.Other()
	seat := &a.origin.Seats[own]
	if name != "" && referee.SameName(name, a.origin.Seats[a.sender].Name) {
		return nil, ErrSendersName
	}
	seat.Name = cmp.Or(seat.Name, name)
	return a.add(ctx, own, guest.Person, Holder{Device: a.caller.device})
}
