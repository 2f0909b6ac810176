package server

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
)

func TestTheCommitmentComesBeforeThePlayersRandomness(t *testing.T) {
	t.Parallel()
	s := start(t)
	south, created := s.program().create(body{"rules": small, "await_entropy": true})
	equal(t, "what the guest sees", s.program().get(created).Dice.Commitment, created.Dice.Commitment)
	s.program().refused(post(created, "join"), body{"entropy": "a:b"}, 422, "bad_entropy")
	north, g := s.program().join(created, body{"entropy": "guest"})
	equal(t, "the game before the inviter's randomness", fmt.Sprint(g.Status, g.Opening), "waiting[]")

	for _, bad := range []string{"", "a b", strings.Repeat("a", 65)} {
		south.cannot(g, "entropy", 422, "bad_entropy", "entropy", bad)
	}
	north.cannot(g, "entropy", 422, "unwanted_entropy", "entropy", "again")
	g = south.act(g, "entropy", "entropy", "inviter")
	equal(t, "a repeat", south.act(g, "entropy", "entropy", "inviter").Revision, g.Revision)
	south.cannot(g, "entropy", 422, "unwanted_entropy", "entropy", "better")

	g = table{"south": south, "north": north}.playUntil(g, isOver)
	equal(t, "the secret's hash", fmt.Sprintf("%x", sha256.Sum256([]byte(g.Dice.Secret))), created.Dice.Commitment)
	rec := parseRecord(t, south.record(g))
	proof, _ := rec.Proof()
	equal(t, "the record's randomness", proof.Entropy, [2]string{"inviter", "guest"})
	must(t, proof.Verify(rec.Game))
}

func TestABotGameCanWaitForRandomness(t *testing.T) {
	t.Parallel()
	v, g := start(t).program().create(body{"north": "easy", "await_entropy": true})
	equal(t, "the game before", fmt.Sprint(g.Status, g.Opening, len(g.Dice.Commitment)), "waiting[] 64")
	g = v.act(g, "entropy", "entropy", "mine")
	equal(t, "the game after", []any{g.Status, g.Dice.Entropy}, []any{"playing", map[string]string{"south": "mine", "north": ""}})
}

func TestTheSecretIsKeptUntilNothingCanBeUndone(t *testing.T) {
	t.Parallel()
	s := start(t)
	v, g := s.browser().create(body{"rules": small, "north": "human"})
	var seen strings.Builder
	for players := (table{"south": v, "north": v}); !isOver(g); g = players.step(g) {
		if g.Version%8 != 0 && seen.Len() > 0 {
			continue
		}
		for _, path := range []string{"", "/" + g.ID, "/" + g.ID + "/events", "/" + g.ID + "/record"} {
			var text string
			v.call("GET /api/games"+path, nil, &text)
			seen.WriteString(text)
		}
	}
	if len(g.Dice.Secret) != 64 || strings.Contains(seen.String()+s.log.String(), g.Dice.Secret) {
		t.Fatalf("the secret %q was shown early, or never", g.Dice.Secret)
	}
	v.cannot(g, "undo", 422, "game_over")
}
