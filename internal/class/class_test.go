package class_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestAPupilWhoLeftIsNotPaired(t *testing.T) {
	s := newSchool(t)
	ana := s.come("Ana")
	ana.online = false
	s.pass(4)
	ben := s.come("Ben")
	equal(t, "Ben", ben.now().State, class.Waiting)
	ana.online = true
	s.pass(2)
	begin(ana, ben)
}

func TestLosingTheNetworkJustAfterJoiningStrandsNobody(t *testing.T) {
	s := newSchool(t)
	ana := s.come("Ana")
	ana.online = false
	ben := s.come("Ben")
	lost := ben.now().Game
	ben.takeTurn(lost)
	cai := s.come("Cai")
	s.pass(15)
	equal(t, "the game that was never played", s.game(lost).Result, puluc.Undecided)
	beat(ben, cai)
	equal(t, "results", s.results(), []string{"Ben 1 0 0", "Ana 0 0 0", "Cai 0 0 1"})
}

func TestARematchAndANewPartnerCannotBothBeHad(t *testing.T) {
	s := newSchool(t)
	ana, ben, cai := s.come("Ana"), s.come("Ben"), s.come("Cai")
	first := beat(ana, ben)
	must(t, ana.act(first, referee.Rematch))
	ana.wish("partner")
	refused(t, ben.act(first, referee.Accept), referee.ErrNoOffer)
	refused(t, ben.act(first, referee.Rematch), referee.ErrNoRematch)

	second := beat(ana, cai)
	ben.wish("partner")
	must(t, errors.Join(ana.act(second, referee.Rematch), cai.act(second, referee.Accept)))
	ana.wish("partner") // too late
	equal(t, "Ana's game", begin(ana, cai), s.game(second).Rematch)
	equal(t, "Ben", ben.now().State, class.Waiting)
}

func TestANewPartnerIsNewUnlessBothAskOrNobodyElseIsHere(t *testing.T) {
	s := newSchool(t)
	ana, ben, cai, dee := s.come("Ana"), s.come("Ben"), s.come("Cai"), s.come("Dee")
	begin(cai, dee)
	for _, way := range []func(){
		func() { ana.wish("again"); ben.wish("again") },
		func() { cai.online, dee.online = false, false; s.pass(4) },
	} {
		beat(ana, ben)
		ana.wish("partner")
		ben.wish("partner")
		equal(t, "Ana", []any{ana.now().State, ana.now().Again.Name}, []any{class.Waiting, "Ben"})
		way()
	}
	begin(ana, ben)
}

func TestDeletingAGameHarmsNobodyElse(t *testing.T) {
	s := newSchool(t)
	ana, ben := s.come("Ana"), s.come("Ben")
	refused(t, s.host.Delete(t.Context(), ben.now().Game, ben.caller, nil), host.ErrClassGame)
	id := beat(ana, ben)
	must(t, errors.Join(s.host.Delete(t.Context(), id, ana.caller, nil), s.host.Delete(t.Context(), id, ben.caller, nil)))
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1"})
	equal(t, "the game", s.game(id).Result != puluc.Undecided, true)
	kept, _, err := s.host.Games(t.Context(), ana.caller, host.Filter{Limit: 9})
	must(t, err)
	equal(t, "Ana's own games", len(kept), 0)
}

func TestNames(t *testing.T) {
	s := newSchool(t)
	ana, ben, spare := s.come("Ana"), s.come("Ben"), s.newDevice()
	for _, blank := range []string{"", "   ", "\u200b", "\u3164", "\u00a0\t"} {
		refused(t, spare.enrol(class.Arrival{Names: []string{blank}}), class.ErrBlankName)
	}
	refused(t, spare.enrol(class.Arrival{Names: []string{" ANA "}, Returning: true}), class.ErrNameTaken)
	refused(t, spare.enrol(class.Arrival{Names: []string{"Cai", "cai"}}), class.ErrNameTaken)

	id := begin(ana, ben)
	ana.online = false
	s.pass(4)
	refused(t, spare.enrol(class.Arrival{Names: []string{"Ana"}}), class.ErrNameAway)
	must(t, spare.enrol(class.Arrival{Names: []string{"ana"}, Returning: true}))
	equal(t, "her game on the spare tablet", beat(spare, ben), id)
	equal(t, "the old tablet", ana.now().State, class.Outside)

	refused(t, s.Direct(t.Context(), s.class, class.Latest, class.Order{Action: "rename", Pupil: 1, Name: "ben"}), class.ErrNameTaken)
	s.order(class.Order{Action: "rename", Pupil: 1, Name: "Ana B."})
	equal(t, "the name on her seat", s.game(id).Seats[puluc.South].Name, "Ana B.")
	equal(t, "results", s.results(), []string{"Ana B. 1 0 0", "Ben 0 0 1"})
}

func TestTwoShareATabletWhileTheOddOnePlaysTheComputer(t *testing.T) {
	s := newSchool(t)
	cai, tablet := s.come("Cai"), s.come("Ana", "Ben")
	cai.wish("computer")
	practice := cai.now().Game
	equal(t, "Cai", []any{cai.now().State, s.game(practice).Seats[puluc.North].Bot}, []any{class.Waiting, "easy"})
	shared := begin(tablet, tablet)
	equal(t, "the tablet's seats", len(s.game(shared).Held(tablet.caller)), 2)

	begin(s.come("Dee"), cai)
	equal(t, "the game against the computer", []any{s.game(practice).Over(), s.game(practice).Result}, []any{true, puluc.Undecided})
	s.order(class.Order{Action: "remove", Pupil: 3})
	equal(t, "who is left on the tablet", []any{tablet.now().State, len(tablet.now().Pupils)}, []any{class.Waiting, 1})
}

func TestTheTeacherIsInCharge(t *testing.T) {
	s := newSchool(t)
	ana, ben, cai := s.come("Ana"), s.come("Ben"), s.come("Cai")
	id := begin(ana, ben)

	s.order(class.Order{Action: "pause"})
	dee := s.come("Dee")
	refused(t, ana.act(id, referee.Resign), host.ErrPaused)
	s.pass(3)
	equal(t, "Dee, in the pause", dee.now().Game, "")
	equal(t, "the clock", s.host.TimeLeft(s.game(id)), host.DefaultAbandonAfter)
	s.order(class.Order{Action: "resume"})

	s.order(class.Order{Action: "close"})
	refused(t, s.newDevice().enrol(class.Arrival{Names: []string{"Eve"}}), class.ErrDoorClosed)
	must(t, ana.enrol(class.Arrival{Names: []string{"Ana"}}))

	equal(t, "their partner's game", cai.now().Game, dee.now().Game)
	s.order(class.Order{Action: "remove", Pupil: 4})
	equal(t, "the removed pupil and her partner", []class.State{dee.now().State, cai.now().State}, []class.State{class.Removed, class.Waiting})
	s.order(class.Order{Action: "end_game", Game: id})
	equal(t, "results", s.results(), []string{"Ana 0 1 0", "Ben 0 1 0", "Cai 0 0 0"})
}

func TestRoundsPairLikeResultsWithoutRepeats(t *testing.T) {
	s := newSchool(t)
	s.order(class.Order{Action: "mode", Mode: class.Rounds})
	for n := range 9 {
		s.come(fmt.Sprint(n))
	}
	equal(t, "games before the first round", len(s.view().Pairings), 0)
	met, satOut := map[[2]int]bool{}, map[*device]bool{}
	for round := 1; round <= 4; round++ {
		wins := map[int]int{}
		for _, row := range s.view().Standings() {
			wins[row.Pupil.Number] = row.Wins
		}
		for range 2 { // a double tap starts one round
			s.order(class.Order{Action: "round", Round: round})
		}
		for _, d := range s.devices {
			if d.now().State == class.Waiting {
				satOut[d] = true
			}
		}
		for _, p := range s.view().Pairings[4*(round-1):] {
			a, b := min(p.Pupils[0], p.Pupils[1]), max(p.Pupils[0], p.Pupils[1])
			if apart := wins[a] - wins[b]; met[[2]int{a, b}] || apart*apart > 1 {
				t.Errorf("round %d pairs %d and %d again, or %d wins apart", round, a, b, apart)
			}
			met[[2]int{a, b}] = true
			refused(t, s.devices[a-1].act(beat(s.devices[a-1], s.devices[b-1]), referee.Rematch), referee.ErrNoRematch)
		}
	}
	equal(t, "games, and pupils who sat out", []int{len(met), len(satOut)}, []int{16, 4})
}

func TestMeetingsAreKeptApartAndErasedInTime(t *testing.T) {
	const day = 24 * time.Hour
	s := newSchool(t)
	ana, ben := s.come("Ana"), s.come("Ben")
	s.come("Cai")
	old := beat(ana, ben)
	s.order(class.EndMeeting)
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1", "Cai 0 0 0"})
	refused(t, ana.act(old, referee.Rematch), referee.ErrNoRematch)
	refused(t, ana.enrol(class.Arrival{Names: []string{"Ana"}}), class.ErrEnded)

	s.clock.passed.Add(int64(7 * day))
	s.order(class.Order{Action: "begin"})
	must(t, errors.Join(ana.enrol(class.Arrival{Names: []string{"Dee"}}), ben.enrol(class.Arrival{Names: []string{"Ana"}})))
	forgotten := begin(ana, ben)
	s.clock.passed.Add(int64(day))
	equal(t, "the meeting after one that was never ended", []any{s.view().Number, s.game(forgotten).Ending}, []any{3, puluc.Counted})

	meetings := func() (numbers []int) {
		all, err := s.Meetings(t.Context(), s.class)
		must(t, err)
		for _, v := range all {
			numbers = append(numbers, v.Number)
		}
		return numbers
	}
	gone := func(id string) bool {
		_, err := s.host.Game(t.Context(), id)
		return errors.Is(err, host.ErrNoGame)
	}
	equal(t, "meetings", meetings(), []int{1, 2})
	s.clock.passed.Add(int64((class.KeepDays - 7) * day))
	s.restart()
	testkit.Eventually(t, "the first meeting is erased", func() bool { return len(meetings()) == 1 })
	equal(t, "its game and the next's are gone", []bool{gone(old), gone(forgotten)}, []bool{true, false})
	s.clock.passed.Add(int64(8 * day))
	s.restart()
	testkit.Eventually(t, "the class is erased", func() bool {
		_, err := s.Get(t.Context(), s.class.ID)
		return errors.Is(err, class.ErrNoClass) && gone(forgotten)
	})
}
