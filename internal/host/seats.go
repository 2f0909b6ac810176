package host

import (
	"cmp"
	"context"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
)

// Guest is someone who asks for an open seat. Any field may be empty.
type Guest struct {
	Name    string `json:"name"`
	Person  string `json:"person"`
	Colour  string `json:"colour"`
	Entropy string `json:"entropy"`
	// Players replaces the members of a team.
	Players []kind.Member `json:"players"`
	// AwaitEntropy holds the first throw until the guest has given randomness.
	AwaitEntropy bool `json:"await_entropy"`
}

// Seat checks what a guest asks for, and returns it without a holder.
func (guest Guest) Seat() (Seat, error) {
	name, badName := referee.CleanName(guest.Name)
	colour, badColour := referee.ReadColour(guest.Colour)
	badEntropy := ErrBadEntropy.If(dice.CheckEntropy(guest.Entropy) != nil)
	seat := Seat{Kind: Human, Name: name, Colour: colour, Entropy: guest.Entropy, Awaited: guest.AwaitEntropy}
	seat.Person = guest.Person
	return seat, cmp.Or(badName, badColour, badEntropy)
}

// lineupFor returns the lineup of a side that a guest takes, who may leave it as it was offered.
func (g *Game) lineupFor(side puluc.Side, given []kind.Member) (kind.Lineup, error) {
	if len(given) == 0 {
		return g.Seats[side].Lineup, nil
	}
	lineup, err := referee.NewLineup(g.Rules, given)
	return lineup, cmp.Or(err, referee.ErrNoPerson.If(lineup.OnlyComputers(g.Rules)))
}

// Join seats a guest. Repeated with the same key, it returns the same token.
func (h *Host) Join(ctx context.Context, id string, c Caller, guest Guest) (Seated, error) {
	asked, err := guest.Seat()
	if err != nil {
		return Seated{}, err
	}
	var token string
	g, err := h.changeGame(ctx, id, c, func(s *state) error {
		token = c.newToken(s.origin.Salt)
		if s.tookSeat(c) && !s.createdBy(c) {
			return nil
		}
		if err := s.permitJoin(c); err != nil {
			return err
		}
		if s.createdBy(c) {
			return ErrKeyReused
		}
		side, _ := s.openSide()
		seat := asked
		seat.Lineup, err = s.lineupFor(side, guest.Players)
		if err != nil {
			return err
		}
		seat.Holder = c.holder(token)
		if seat.Colour == "" || seat.Colour == s.Seats[side.Other()].Colour {
			seat.Colour = s.Seats[side].Colour
		}
		return s.add(fact{Fact: referee.Fact{Type: referee.FactJoined, Side: side}, Seat: &seat})
	})
	return g.Seated(c, token), err
}

// Seated returns the game for a caller who has just been given a token.
func (g *Game) Seated(c Caller, token string) Seated { return Seated{g, token, c.withToken(token)} }

// CanJoin reports whether a caller may take a seat.
func (g *Game) CanJoin(c Caller) bool { return g.permitJoin(c) == nil }

func (g *Game) permitJoin(c Caller) error {
	if g.Status() != Vacant {
		return ErrSeatsTaken
	}
	return ErrAlreadySeated.If(len(g.Held(c)) > 0 || len(g.Held(Caller{device: c.device})) > 0)
}

// tookSeat reports whether the caller is repeating the request that gave them a seat.
func (g *Game) tookSeat(c Caller) bool { return requestedBy(g.Seats, c) }

func (s *state) createdBy(c Caller) bool { return requestedBy(s.origin.Seats, c) }

func requestedBy(seats [2]Seat, c Caller) bool {
	return seats[puluc.South].Holder.MadeBy(c) || seats[puluc.North].Holder.MadeBy(c)
}
