package class_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/testkit"
)

const mischiefName = "Mischief"

// mischief is the simulation's pupil who tries everything, with a second device to do it on.
type mischief struct {
	*simulation
	own, spare *device
}

// try does something that a pupil should not, and checks that nothing of anybody else's has changed.
func (m *mischief) try() {
	if m.spare == nil {
		m.spare = m.newDevice()
	}
	before := m.others()
	classmate, games := m.pupils[m.random.IntN(len(m.pupils))], m.view().Pairings
	kind := host.ActionKinds[m.random.IntN(len(host.ActionKinds))]
	switch chance := m.random.IntN(6); {
	case chance < 2:
		for _, p := range m.pupils {
			names := []string{p.name, "A friend"}[:1+chance]
			if p.joined && !p.online && m.spare.enrol(class.Arrival{Names: names, Returning: true}) == nil {
				m.happened["impostor"]++
				m.harm(m.spare, p.now().Game, referee.Resign)
				break
			}
		}
	case chance == 2 && classmate.joined:
		m.harm(m.own, classmate.now().Game, kind)
	case chance == 3 && len(games) > 0:
		m.harm(m.own, games[m.random.IntN(len(games))].Game, kind)
	case chance == 4:
		m.ask(class.Wish{Action: "throws", Throws: class.Throws{Real: class.Tally{2, 3, 999, 1, 0}}})
	default:
		m.ask(class.Wish{Action: "computer"})
		m.harm(m.own, m.own.now().Game, host.Entropy, referee.Resign)
	}
	after := m.others()
	for key, was := range before {
		equal(m.t, fmt.Sprint("at ", m.second, " s, ", key), after[key], was)
	}
}

// harm tries some actions in a game, and then to delete it. Any may be refused.
func (m *mischief) harm(d *device, game string, kinds ...referee.ActionKind) {
	if game == "" {
		return
	}
	for _, kind := range kinds {
		_, _ = m.host.Act(m.t.Context(), game, d.caller, host.Action{Action: referee.Action{Kind: kind}, Entropy: "maize"})
	}
	_ = m.host.Delete(m.t.Context(), game, d.caller, nil)
}

func (m *mischief) ask(w class.Wish) { _ = m.Grant(m.t.Context(), m.class, m.own.caller, w) }

// others describes every other pupil, every game that is not the mischievous pupil's, and the pool.
func (m *mischief) others() map[string]string {
	v := m.view()
	me := v.Situation(m.own.caller).Pupils[0].Number
	all := map[string]string{"the pool": fmt.Sprint(v.Pool())}
	for _, p := range v.Pupils {
		if p.Number != me {
			all[fmt.Sprint("pupil ", p.Number)] = fmt.Sprint(p.Name, p.Holder, p.Sharer, p.Removed, p.Throws, p.Benched)
		}
	}
	for _, p := range v.Pairings {
		if slices.Contains(p.Pupils[:], me) {
			continue
		}
		all[p.Game] = fmt.Sprint(p.Over, p.Stop, p.Counts(), p.Result)
		if g := v.Games[p.Game]; g != nil && !p.Practice { // the computer plays when it likes
			all[p.Game] += fmt.Sprint(g.Revision)
		}
	}
	return all
}

func TestATypedNameTakesNothingWithoutTheTeacher(t *testing.T) {
	s := newSchool(t)
	ana, ben := s.come("Ana"), s.come("Ben")
	id := begin(ana, ben)
	ana.online = false
	s.pass(4)
	alone, shared := s.newDevice(), s.newDevice()
	must(t, alone.enrol(class.Arrival{Names: []string{"ANA"}, Returning: true}))
	must(t, shared.enrol(class.Arrival{Names: []string{"Kim", "Ana"}, Returning: true}))
	for n, d := range []*device{alone, shared} {
		equal(t, "one who asks", d.now(), class.Situation{State: class.Returning, Return: n + 1})
		refused(t, d.act(id, referee.Resign), referee.ErrNoSeat)
	}
	equal(t, "Ana's game", []any{ana.now().Game, s.game(id).Over()}, []any{id, false})
	equal(t, "what the teacher is asked", len(s.view().Asking()), 2)

	s.order(class.Order{Action: "refuse", Return: 1})
	s.order(class.Order{Action: "admit", Return: 1}) // too late
	equal(t, "one who is refused", alone.now().State, class.Refused)
	ana.online = true
	s.pass(1)
	equal(t, "the other, once Ana is back", []any{shared.now().State, len(s.view().Asking())}, []any{class.Refused, 0})
	equal(t, "her game", beat(ana, ben), id)
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1"})
}

func TestWhatAPageSaysOfAGameIsWhatIsRecorded(t *testing.T) {
	s := newSchool(t)
	ana, ben := s.come("Ana"), s.come("Ben")
	id := ana.now().Game
	must(t, errors.Join(ana.act(id, host.Entropy), ben.act(id, host.Entropy)))
	for _, d := range []*device{ana, ben} {
		refused(t, d.act(id, referee.Resign), class.ErrClassGame)
		refused(t, d.act(id, referee.Count), class.ErrClassGame)
	}
	beat(ana, ben)
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1"})

	tablet := s.come("Cai", "Dee")
	shared := begin(tablet, tablet)
	refused(t, s.host.Delete(t.Context(), shared, tablet.caller, nil), class.ErrClassGame)
	must(t, errors.Join(tablet.act(shared, referee.Resign), tablet.act(shared, referee.Rematch)))
	must(t, tablet.act(begin(tablet, tablet), referee.Resign))
	refused(t, tablet.act(shared, referee.Rematch), referee.ErrNoRematch) // it would be outside the meeting
}

func TestNoPupilUsesUpTheOthersGames(t *testing.T) {
	testkit.SkipIfRacing(t)
	s := newSchool(t)
	kim := s.come("Kim")
	for range class.MaxPractice {
		kim.wish("computer")
		id := kim.now().Game
		must(t, errors.Join(kim.act(id, host.Entropy), kim.act(id, referee.Resign)))
	}
	refused(t, s.Grant(t.Context(), s.class, kim.caller, class.Wish{Action: "computer"}), class.ErrNoPracticeLeft)

	ana := s.come("Ana")
	for range class.MaxGames - 1 {
		beat(ana, kim)
		ana.wish("partner")
		kim.wish("partner")
	}
	beat(ana, kim)
	equal(t, "states", []class.State{kim.now().State, ana.now().State}, []class.State{class.Spent, class.Resting})
	refused(t, s.Grant(t.Context(), s.class, kim.caller, class.Wish{Action: "partner"}), class.ErrNoGamesLeft)
	refused(t, s.Direct(t.Context(), s.class, class.Latest, class.Order{Action: "round", Round: 1}), class.ErrNoGamesLeft)
	ana.wish("partner")
	begin(ana, s.come("Ben"))
}

func TestOneDeviceCannotFillTheRoll(t *testing.T) {
	s := newSchool(t)
	kim := s.newDevice()
	for n := range 10 {
		must(t, kim.enrol(class.Arrival{Names: []string{fmt.Sprint("Kim ", n)}}))
		kim.wish("leave")
	}
	refused(t, kim.enrol(class.Arrival{Names: []string{"Kim"}}), class.ErrTooManyNames)
	s.come("Ana")
}

func TestOneWhoKeepsPartnersWaitingWaitsLongerEachTime(t *testing.T) {
	s := newSchool(t)
	kim, ana := s.come("Kim"), s.come("Ana")
	for missed := 1; missed <= 2; missed++ {
		id := ana.now().Game
		ana.takeTurn(id)
		s.pass(60)
		equal(t, "the game that Kim never opened", []any{s.game(id).Over(), s.game(id).Result}, []any{true, puluc.Undecided})
	}
	equal(t, "their games", []string{kim.now().Game, ana.now().Game}, []string{"", ""})
	begin(ana, s.come("Ben"))
	cai := s.come("Cai")
	s.pass(60)
	begin(kim, cai)
}
