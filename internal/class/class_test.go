package class_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/referee"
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
	refused(t, s.host.Delete(t.Context(), ben.now().Game, ben.caller, nil), class.ErrClassGame)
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
		refused(t, spare.enrol(class.Arrival{Names: []string{blank}}), referee.ErrBlankName)
	}
	refused(t, spare.enrol(class.Arrival{Names: []string{" ANA "}, Returning: true}), class.ErrNameTaken)
	refused(t, spare.enrol(class.Arrival{Names: []string{"Cai", "cai"}}), class.ErrNameTaken)

	id := begin(ana, ben)
	ana.online = false
	s.pass(4)
	refused(t, spare.enrol(class.Arrival{Names: []string{"Ana"}}), class.ErrNameAway)
	spare.comeBack("ana")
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
	equal(t, "the tablet is told", tablet.now().Pupils[0].Parted, true)
}

func TestTheTeacherIsInCharge(t *testing.T) {
	s := newSchool(t)
	ana, ben, cai := s.come("Ana"), s.come("Ben"), s.come("Cai")
	id := begin(ana, ben)

	s.order(class.Order{Action: "pause"})
	dee := s.come("Dee")
	refused(t, ana.act(id, referee.Resign), class.ErrPaused)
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

func TestPupilsWaitUntilTheTeacherStartsSomething(t *testing.T) {
	s := newSchool(t)
	var err error
	s.class, _, err = s.Create(t.Context(), host.Caller{}, class.Class{Rules: s.class.Rules, Mode: class.Gathering})
	must(t, err)
	for range 2 {
		ana, ben := s.come("Ana"), s.come("Ben")
		equal(t, "Ana", []any{ana.now().State, len(s.view().Pairings)}, []any{class.Ready, 0})
		s.order(class.Order{Action: "mode", Mode: class.Lab})
		s.order(class.Order{Action: "mode", Mode: class.Free})
		beat(ana, ben)
		equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1"})
		s.order(endMeeting)
		s.order(class.Order{Action: "begin"})
	}
}

func TestASlowTabletHasTimeToOpenItsGame(t *testing.T) {
	s := newSchool(t)
	slow, ben := s.come("Ana"), s.come("Ben")
	id := ben.now().Game
	ben.takeTurn(id)
	s.pass(1) // it hears of the game, and falls silent while it loads the page
	slow.online = false
	s.pass(40)
	must(t, slow.act(id, host.Entropy))
	s.pass(40)
	slow.online = true
	equal(t, "her game", begin(slow, ben), id)
}

func TestTheTeacherStrikesOutAResultAndPutsItBack(t *testing.T) {
	s := newSchool(t)
	s.order(class.Order{Action: "round", Round: 1})
	ana, ben := s.come("Ana"), s.come("Ben")
	id := ana.now().Game
	refused(t, s.Direct(t.Context(), s.class, class.Latest, class.Order{Action: "strike", Game: id}), class.ErrNotNow)
	beat(ana, ben)
	s.order(class.Order{Action: "strike", Game: id})
	equal(t, "results", s.results(), []string{"Ana 0 0 0", "Ben 0 0 0"})
	equal(t, "Ana, who has had her game in this round", ana.now().State, class.Ready)
	var file strings.Builder
	must(t, s.WriteRecords(t.Context(), s.view(), func(p *class.Pupil) string { return p.Name }, &file))
	equal(t, "the records", file.String(), "")
	s.order(endMeeting)
	s.order(class.Order{Action: "restore", Game: id})
	equal(t, "results", s.results(), []string{"Ana 1 0 0", "Ben 0 0 1"})
}
