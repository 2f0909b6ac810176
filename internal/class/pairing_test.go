package class

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/puluc-game/puluc"
)

func TestThreeHundredPupilsArePairedInEveryRound(t *testing.T) {
	const pupils, rounds = 300, 8
	m, everybody := &Meeting{Mode: Rounds}, make(attendance, pupils)
	for i := range everybody {
		m.Pupils = append(m.Pupils, &Pupil{Number: i + 1})
		everybody[i].here = true
	}
	met := map[[2]int]bool{}
	for m.Round = 1; m.Round <= rounds; m.Round++ {
		before, _ := json.Marshal(m)
		pairs := m.pairs(everybody, time.Time{})
		if after, _ := json.Marshal(m); string(after) != string(before) {
			t.Fatal("pairing changed the meeting")
		}
		for _, pair := range pairs {
			a, b := pair[0].Number, pair[1].Number
			met[[2]int{min(a, b), max(a, b)}] = true
			g := &Pairing{Pupils: [2]int{a, b}, Round: m.Round, Over: true, Settled: true, Result: puluc.WinFor(puluc.South)}
			m.Pairings = append(m.Pairings, g)
			m.index(g)
		}
	}
	if len(met) != rounds*pupils/2 {
		t.Errorf("there were %d different pairs, want %d", len(met), rounds*pupils/2)
	}
}
