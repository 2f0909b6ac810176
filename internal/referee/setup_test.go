package referee_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/kind"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/testkit"
)

func setupOf(t *testing.T, notation, north string) referee.Setup {
	t.Helper()
	rules, err := kind.ParseRules(notation)
	testkit.Must(t, err)
	return referee.Setup{Rules: rules, Seats: [2]referee.Seat{{Player: referee.Human, Name: "Ana"}, {Player: north}}}
}

func TestASessionGoesThroughItsGamesAndBeginsAgainOnItsOwnRoad(t *testing.T) {
	setup := setupOf(t, "ants,rows=10", referee.Human)
	setup.Match.Session = true
	setup, err := setup.Checked()
	testkit.Must(t, err)
	var got []string
	for range referee.SessionGames + 1 {
		game, err := setup.Start()
		testkit.Must(t, err)
		got = append(got, fmt.Sprint(setup.Rules, " ", game.Phase(), " ", game.Turn()))
		testkit.Must(t, game.Resign(puluc.South))
		setup = setup.Next(game)
	}
	want := []string{
		"ants,rows=10 opening south", "eagle,rows=10 throwing north", "scorpion,rows=10 throwing south",
		"army-ants,rows=10 throwing north", "fire,rows=11 throwing south", "ants,rows=10 opening south",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestASetupComesBackFromItsTags(t *testing.T) {
	for notation, position := range map[string]string{"standard": "", "rows=6,beads=2": "1:s,.,.,.,.,.:2:n", "eagle": ""} {
		setup := setupOf(t, notation, "hard")
		setup.Position = position
		setup.RealDice = true
		setup.Match = referee.MatchScore{ID: "m", To: 3, Wins: [2]int{2, 1}}
		setup.Seats[puluc.South].Lineup = kind.Lineup{{Name: "Bo"}, {Computer: true}}
		setup, err := setup.Checked()
		testkit.Must(t, err)
		game, err := setup.Start()
		testkit.Must(t, err)
		terms := referee.Terms{RealDice: true, Bots: [2]string{"", setup.Seats[puluc.North].Bot()}}
		rec := game.Record()
		referee.New(game, terms, dice.Seed(1)).WriteTags(rec, setup, true)
		referee.WriteSeats(rec, setup.Seats)
		if got, err := referee.ReadSetup(rec); got != setup || err != nil {
			t.Errorf("got %+v, %v\nwant %+v", got, err, setup)
		}
	}
}

func TestASetupThatCannotBePlayedIsRefused(t *testing.T) {
	for want, change := range map[error]func(*referee.Setup){
		referee.ErrBadMatch:      func(s *referee.Setup) { s.Match.To = 4 },
		referee.ErrBadSession:    func(s *referee.Setup) { s.Match.Session = true },
		referee.ErrPositionOver:  func(s *referee.Setup) { s.Position = "0:.:1:1-1:S1" },
		referee.ErrUnknownColour: func(s *referee.Setup) { s.Seats[0].Colour = "plaid" },
		referee.ErrSameColour:    func(s *referee.Setup) { s.Seats[1].Colour = s.Seats[0].Colour },
		referee.ErrNoPerson:      func(s *referee.Setup) { s.Seats[1].Lineup[0].Computer = true },
	} {
		setup := setupOf(t, "eagle,players=1,beads=2", referee.Open).Settled()
		change(&setup)
		if _, err := setup.Checked(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
