package class

import (
	"context"
	"errors"
	"slices"

	"github.com/puluc-game/puluc/internal/host"
)

// maxTries at pairing is far more than hosts that race each other need.
const maxTries = 100

// unfinished returns the games that are under way or waiting, the oldest first.
func (cs *Classes) unfinished(ctx context.Context, k Class) ([]*host.Game, error) {
	games, err := cs.host.Find(ctx, host.Filter{Class: k.ID, Statuses: host.Unfinished}, true)
	slices.Reverse(games)
	return slices.DeleteFunc(games, func(g *host.Game) bool { return g.Damaged }), err
}

func seatAmong(games []*host.Game, c host.Caller) host.Seated {
	for _, g := range games {
		if seated, ok := g.SeatOf(c); ok {
			return seated
		}
	}
	return host.Seated{}
}

// PupilsGame returns the unfinished game that the caller has in a class, or nil.
func (cs *Classes) PupilsGame(ctx context.Context, k Class, c host.Caller) (*host.Game, error) {
	games, err := cs.unfinished(ctx, k)
	return seatAmong(games, c).Game, err
}

// Join seats a pupil opposite one who waits, or else in a new game. A pupil who has
// an unfinished game gets that, and a token only by repeating their key.
func (cs *Classes) Join(ctx context.Context, k Class, c host.Caller, guest host.Guest) (host.Seated, error) {
	if guest.Entropy != "" {
		return host.Seated{}, host.ErrUnwantedEntropy
	}
	defer cs.pairing.Lock(k.ID)()
	for tries := 1; ; tries++ {
		seated, err := cs.pair(ctx, k, c.Within(k.ID), guest)
		// Another host may have filled the open seat, or opened one.
		raced := errors.Is(err, host.ErrSeatsTaken) || errors.Is(err, host.ErrNoGame) || errors.Is(err, host.ErrConflict)
		if !raced || tries == maxTries {
			return seated, err
		}
	}
}

func (cs *Classes) pair(ctx context.Context, k Class, c host.Caller, guest host.Guest) (host.Seated, error) {
	games, err := cs.unfinished(ctx, k)
	if seated := seatAmong(games, c); err != nil || seated.Game != nil {
		return seated, err
	}
	if i := slices.IndexFunc(games, func(g *host.Game) bool { return g.Status() == host.Vacant }); i >= 0 {
		return cs.host.Join(ctx, games[i].ID, c, guest)
	}
	// A class has one open game at most, so a damaged one would keep everybody out.
	open, err := cs.host.Find(ctx, host.Filter{Class: k.ID, Statuses: []host.Status{host.Vacant}}, true)
	if len(open) > 0 && open[0].Damaged {
		err = cs.host.EraseDamaged(ctx, open[0])
	}
	if err != nil {
		return host.Seated{}, err
	}
	return cs.host.Create(ctx, c, host.Setup{
		Rules: k.Rules, Class: k.ID, Seats: [2]string{string(host.Human), string(host.Open)},
		Names: [2]string{guest.Name}, Colours: [2]string{guest.Colour}, AwaitEntropy: guest.AwaitEntropy,
	})
}
