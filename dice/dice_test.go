package dice_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
)

var proof = dice.Proof{
	Commitment: "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e",
	Secret:     "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
	Entropy:    [2]string{"Ana7", ""},
}

// Saved games depend on these faces. They were worked out by a separate
// implementation of the generators, and must never change.
func TestTheGeneratorsGiveTheirGoldenFaces(t *testing.T) {
	for _, c := range []struct {
		source dice.Source
		dice   puluc.Dice
		want   string
	}{
		{dice.Seed(0), puluc.Die, "4 1 1 64 3 5 61 3 4 3 2 5 663 5"},
		{dice.Seed(0), puluc.Corn, "1000 0000 0101 1101 0010 0011 1111 0110 1010 0110 1101 0000 1111 0000"},
		{dice.Seed(42), puluc.Die, "3 5 5 4 1 62 1 1 2 2 1 2 1 1"},
		{dice.Seed(42), puluc.Corn, "0110 0100 0011 1110 0011 1111 0111 0010 1111 1000 0011 1011 0001 0011"},
		{dice.Seed(math.MaxUint64), puluc.Die, "1 2 2 2 62 4 3 3 1 4 1 61 5 5"},
		{dice.Seed(math.MaxUint64), puluc.Corn, "0101 1101 1000 1101 1111 1111 0001 0001 0001 1100 0010 1110 0101 0000"},
		{proof, puluc.Die, "4 4 3 5 2 65 3 4 4 2 2 2 5 1"},
		{proof, puluc.Corn, "1110 1101 0011 0100 1100 1101 0010 1001 1000 1011 1100 1010 1111 0110"},
	} {
		for k, want := range strings.Fields(c.want) {
			faces := fmt.Sprint(c.source.Roll(c.dice, k).Faces())
			if got := strings.NewReplacer("[", "", " ", "", "]", "").Replace(faces); got != want {
				t.Errorf("%v, %s, throw %d: %s, want %s", c.source, c.dice, k, got, want)
			}
		}
	}
	if got := dice.Seed(42).Game(3); got != 1517268416681542835 {
		t.Errorf("the seed of game 3 is %d", got)
	}
}

func TestThrowsComeAsOftenAsTheirChances(t *testing.T) {
	const throws = 20_000
	for _, source := range []dice.Source{dice.Seed(7), proof} {
		for _, d := range []puluc.Dice{puluc.Die, puluc.Corn, puluc.Alike} {
			var seen [puluc.MaxThrow + 1]float64
			for k := range throws {
				seen[source.Roll(d, k).Value()]++
			}
			for throw, count := range seen {
				p := d.Chance(throw)
				if math.Abs(count-throws*p) > 4*math.Sqrt(throws*p*(1-p)) {
					t.Errorf("%T, %s: %d came %v times", source, d, throw, count)
				}
			}
		}
	}
}

func TestABotsStreamRepeatsAndDiffersByThrow(t *testing.T) {
	first, again := dice.Seed(1).Bot(5).Uint64(), dice.Seed(1).Bot(5).Uint64()
	if first != again || first == dice.Seed(1).Bot(6).Uint64() || first == dice.Seed(2).Bot(5).Uint64() {
		t.Error("a bot's stream must depend on the seed and the throw, and on nothing else")
	}
}

func TestNewSeedsAndSecretsDiffer(t *testing.T) {
	seed, secret := dice.NewSeed(), dice.NewSecret()
	if seed == dice.NewSeed() || secret == dice.NewSecret() || len(secret) != 64 {
		t.Errorf("seed %d, secret %s", seed, secret)
	}
}

func TestVerifyCatchesEveryKindOfCheating(t *testing.T) {
	game := puluc.NewGame(puluc.Standard())
	for range 30 {
		if moves := game.Moves(); moves != nil {
			_ = game.Play(moves[0])
		} else if _, err := dice.Throw(game, proof); err != nil {
			t.Fatal(err)
		}
	}
	if err := proof.Verify(game); err != nil {
		t.Fatal(err)
	}
	hidden, swapped, reseeded := proof, proof, proof
	hidden.Secret, swapped.Secret, reseeded.Entropy[puluc.North] = "", dice.NewSecret(), "x"
	if err := hidden.Verify(game); !errors.Is(err, dice.ErrNotRevealed) {
		t.Errorf("with no secret: %v", err)
	}
	if err := swapped.Verify(game); !errors.Is(err, dice.ErrWrongSecret) {
		t.Errorf("with another secret: %v", err)
	}
	if _, ok := errors.AsType[*dice.MismatchError](reseeded.Verify(game)); !ok {
		t.Error("other randomness gives the same throws")
	}
	k := game.ThrowCount()
	_ = game.Keep(proof.Roll(puluc.Die, k).Value()%5 + 1)
	if wrong, ok := errors.AsType[*dice.MismatchError](proof.Verify(game)); !ok || wrong.Index != k {
		t.Errorf("with a changed throw that was undone: %v", wrong)
	}
}

func TestEntropyCannotImitateTheSeparator(t *testing.T) {
	for entropy, valid := range map[string]bool{
		"": true, "aZ09": true, strings.Repeat("a", dice.MaxEntropy): true,
		strings.Repeat("a", dice.MaxEntropy+1): false, "a:b": false, "é": false, "a b": false,
	} {
		if err := dice.CheckEntropy(entropy); (err == nil) != valid {
			t.Errorf("%q: %v", entropy, err)
		}
	}
}
