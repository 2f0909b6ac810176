package class_test

import (
	"math/rand/v2"
	"testing"

	"github.com/puluc-game/puluc/internal/class"
)

func TestFiguresThatNoKernelsGiveStayOutOfThePool(t *testing.T) {
	s := newSchool(t)
	honest, typed := class.Tally{7, 13, 8, 3, 1}, class.Tally{7, 999, 8, 3, 1}
	ana, kim := s.come("Ana"), s.come("Kim")
	enter := func(d *device, counts class.Tally) {
		must(t, s.Grant(t.Context(), s.class, d.caller, class.Wish{Action: "throws", Throws: class.Throws{Real: counts}}))
	}
	want := func(work class.LabWork, twos int) {
		t.Helper()
		equal(t, "Kim's figures, and the pool's twos", []any{kim.now().Pupils[0].LabWork(), s.view().Pool().Real[1]}, []any{work, twos})
	}
	enter(ana, honest)
	for _, counts := range []class.Tally{{999, 999, 999, 999, 999}, {0, 0, 0, 20, 0}, {40, 40, 40, 40, 40}, {7, 99, 8, 3, 1}, typed} {
		enter(kim, counts)
		want(class.Doubtful, 13)
	}
	s.order(class.Order{Action: "restore", Pupil: 2})
	want(class.Pooled, 13+999)
	enter(kim, class.Tally{999, 999, 8, 3, 1})
	want(class.Doubtful, 13)

	enter(kim, honest)
	want(class.Pooled, 26)
	s.order(class.Order{Action: "strike", Pupil: 2})
	enter(kim, honest)
	want(class.Struck, 13)
	s.order(class.Order{Action: "restore", Pupil: 2})
	want(class.Pooled, 26)
}

func TestHonestFiguresArePooledEvenFromUnevenKernels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var p class.Pupil
		bias := 0.4 + 0.2*random.Float64()
		kernels := [4]float64{bias - 0.1, bias, bias, bias + 0.1}
		for range []int{1, 10, 32, 200}[random.IntN(4)] {
			marks := 0
			for _, up := range kernels {
				if random.Float64() < up {
					marks++
				}
			}
			p.Throws.Real[(marks+4)%5]++
			p.Throws.Die[random.IntN(5)]++
		}
		if p.LabWork() != class.Pooled {
			t.Fatalf("%+v is doubted", p.Throws)
		}
	}
}
