package class

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/skill"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
)

// Standing is how a pupil has done in one meeting.
type Standing struct {
	Pupil               *Pupil
	Rank                int // from 1, and the same for like results
	Wins, Draws, Losses int
	Beads               int // scored in all
	Choices             skill.Sample
}

// Games counts the pupil's results.
func (s Standing) Games() int { return s.Wins + s.Draws + s.Losses }

// Skill runs from 0, for choices that lose as much as random ones would, to 100 for those
// that lose nothing. It is nil if no choice that mattered has been measured exactly.
func (s Standing) Skill() *int {
	if s.Choices.Expected[0] == 0 {
		return nil
	}
	return new(int(math.Round(100 * max(0, 1-s.Choices.Loss/s.Choices.Expected[0]))))
}

// Standings ranks the roll by wins, and then draws. The list is shared, and must not be changed.
func (v *View) Standings() []Standing { return v.standings() }

func (m *Meeting) rank() []Standing {
	all := make([]Standing, len(m.Pupils))
	for i, p := range m.Pupils {
		all[i].Pupil = p
	}
	for _, p := range m.Pairings {
		for _, side := range referee.Sides {
			if p.Counts() {
				all[p.Pupils[side]-1].add(p, side)
			}
		}
	}
	all = slices.DeleteFunc(all, func(s Standing) bool { return s.Pupil.Removed })
	better := func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Draws, a.Draws)) }
	slices.SortStableFunc(all, better)
	for i := range all {
		all[i].Rank = i + 1
		if i > 0 && better(all[i-1], all[i]) == 0 {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}

func (s *Standing) add(p *Pairing, side puluc.Side) {
	switch p.Result {
	case puluc.Draw:
		s.Draws++
	case puluc.WinFor(side):
		s.Wins++
	default:
		s.Losses++
	}
	s.Beads += p.Score[side]
	if p.Skill != nil {
		s.Choices.Add(p.Skill[side])
	}
}

// WriteRecords writes the games that make up a meeting's standings. Label names a pupil.
func (cs *Classes) WriteRecords(ctx context.Context, v *View, label func(*Pupil) string, w io.Writer) error {
	for _, p := range v.Pairings {
		if !p.Counts() {
			continue
		}
		rec, err := cs.host.Record(ctx, p.Game)
		if errors.Is(err, host.ErrNoGame) {
			continue
		} else if err != nil {
			return err
		}
		for _, side := range referee.Sides {
			rec.SetName(side, label(v.Pupil(p.Pupils[side])))
		}
		if v.Class.Name != "" {
			rec.SetTag("Event", v.Class.Name)
		}
		rec.SetTag("Meeting", strconv.Itoa(v.Number))
		if p.Round > 0 {
			rec.SetTag("Round", strconv.Itoa(p.Round))
		}
		if _, err := rec.WriteTo(w); err != nil {
			return err
		}
	}
	return nil
}
