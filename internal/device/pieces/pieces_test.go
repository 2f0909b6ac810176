package pieces

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

func TestPiecesGiveBackWhatWasWrittenInAnyOrder(t *testing.T) {
	want := make([]byte, 3*Size+77)
	_, _ = rand.NewChaCha8([32]byte{}).Read(want)
	// The last leaves a piece with room for a label and nothing more.
	for _, length := range []int{1000, 1 << 16, 2 * Size, Size - 2*labelSize} {
		got := make([]byte, len(want))
		p := NewPacker(func(_ int, piece []byte) { testkit.Must(t, Unpack(got, piece)) })
		for i, part := range slices.Backward(slices.Collect(slices.Chunk(want, length))) {
			_, err := p.WriteAt(part, int64(i*length))
			testkit.Must(t, err)
		}
		p.Flush()
		if !bytes.Equal(got, want) || p.kept != 4 {
			t.Errorf("writes of %d: %d pieces, want 4; the same bytes: %v", length, p.kept, bytes.Equal(got, want))
		}
	}
}

func TestAPieceThatDoesNotFitIsDamage(t *testing.T) {
	for name, piece := range map[string][]byte{
		"past the table": {99, 0, 0, 0, 2, 0, 0, 0, 7, 7},
		"past itself":    {0, 0, 0, 0, 3, 0, 0, 0, 7, 7},
		"all ones":       bytes.Repeat([]byte{255}, 20),
	} {
		if err := Unpack(make([]byte, 100), piece); !errors.Is(err, solve.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
