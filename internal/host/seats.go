package host

import (
	"cmp"
	"context"
	"errors"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
)

// Guest is someone who asks for an open seat. Any field may be empty.
type Guest struct {
	Name    string `json:"name"`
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

// Transfer returns the token for a private link to the caller's seats. It replaces
// any made before.
func (h *Host) Transfer(ctx context.Context, id string, c Caller) (string, error) {
	token := Caller{}.newToken("")
	return token, discard(h.changeGame(ctx, id, c, func(s *state) error {
		return s.changeHolders(c, func(held *Holder) { held.Link, held.LinkUsed = c.withToken(token).token, false })
	}))
}

// Claim moves the seats of the caller's token to the caller's device. Whatever else
// held them no longer does. A private link does that once.
func (h *Host) Claim(ctx context.Context, id string, c Caller) (*Game, error) {
	return h.changeGame(ctx, id, c, func(s *state) error {
		if c.token == "" {
			return ErrNoToken
		}
		sides, here := s.Held(c), s.Held(Caller{device: c.device})
		if len(sides) == 1 && len(here) == 1 && sides[0] != here[0] {
			return ErrAlreadySeated
		}
		if len(sides) > 0 {
			if held := s.Seats[sides[0]].Holder; held.Link == c.token && held.LinkUsed {
				return ErrLinkUsed.If(c.device != "" && c.device != held.Device)
			}
		}
		return s.changeHolders(c, func(held *Holder) {
			if held.Link == c.token {
				*held = Holder{Link: c.token}
			}
			held.Device = c.device
		})
	})
}

// followedBy returns the next holder, noting if the link has just been used. That is
// worked out here so that it holds for what earlier versions stored too.
func (h Holder) followedBy(next Holder) Holder {
	movedByLink := next.Link == h.Link && next.Token == "" && next.Device != "" && next.Device != h.Device
	next.LinkUsed = next.LinkUsed || movedByLink
	return next
}

func (s *state) changeHolders(c Caller, edit func(*Holder)) error {
	sides, err := s.seated(c)
	if err != nil {
		return err
	}
	for _, side := range sides {
		held := s.Seats[side].Holder
		if edit(&held); held == s.Seats[side].Holder {
			continue
		}
		if s.offers[side] >= MaxOffers {
			return ErrTooManyOffers
		}
		if err := s.add(fact{Fact: referee.Fact{Type: factHolder, Side: side}, Holder: &held}); err != nil {
			return err
		}
	}
	return nil
}

// Delete gives up the caller's seats, and so the game if it is unfinished. Once no
// player keeps the game, and no class, it is erased. The computer's owner erases it outright.
func (h *Host) Delete(ctx context.Context, id string, c Caller) error {
	g, err := h.changeGame(ctx, id, c, func(s *state) error {
		sides, err := s.seated(c)
		if c.IsOwner() {
			sides = referee.Sides
		} else if err != nil {
			return err
		}
		if !s.Over() {
			// A pupil could otherwise end one classmate's game after another, at no cost.
			if len(sides) == 1 && s.Class != "" && s.ByLink && !s.Moved[sides[0]] {
				return ErrClassGame
			}
			if err := s.add(fact{Fact: s.Forfeit(sides)}); err != nil {
				return err
			}
		}
		return s.addForEach(sides, referee.Fact{Type: referee.FactLeft})
	})
	if errors.Is(err, ErrDamaged) {
		return h.deleteDamaged(ctx, id, c)
	}
	if err != nil || g.Status() != Deleted && !c.IsOwner() {
		return err
	}
	return h.erase(g.ID, g.Status())
}
