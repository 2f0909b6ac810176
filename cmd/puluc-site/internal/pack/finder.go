package pack

import "encoding/binary"

// finder lists the steps that are possible at each place in turn.
type finder struct {
	input   []byte
	indexes []index
	seen    int // how many places the indexes have
	steps   []step
}

// An index lists the last few places that began with the same bytes, the latest first. Machine
// code repeats its short strings so often that only an index of long ones reaches far back.
type index struct {
	width, depth, hashBits int
	places                 []int32
}

const widest = 16

func newFinder(data []byte) *finder {
	f := &finder{input: data, indexes: []index{
		{width: 3, depth: 2, hashBits: 15},
		{width: 7, depth: 8, hashBits: 16},
		{width: widest, depth: 8, hashBits: 18},
	}}
	for i, x := range f.indexes {
		f.indexes[i].places = make([]int32, x.depth<<x.hashBits)
	}
	return f
}

func (x *index) row(data []byte) []int32 {
	const scatter = 0x9e3779b97f4a7c15
	first := binary.LittleEndian.Uint64(data) << (8 * max(8-x.width, 0))
	second := binary.LittleEndian.Uint64(data[8:]) << (8 * (widest - x.width))
	hash := (first*scatter + second) * scatter >> (64 - x.hashBits)
	return x.places[int(hash)*x.depth:][:x.depth]
}

// stepsAt returns a list that is good until the next call. A new distance is listed only
// if it copies more than those before it.
func (f *finder) stepsAt(at int, past history) []step {
	f.steps = append(f.steps[:0], step{kind: newByte, length: 1})
	if at+widest > len(f.input) {
		return f.steps
	}
	for ; f.seen < at; f.seen++ {
		for i := range f.indexes {
			row := f.indexes[i].row(f.input[f.seen:])
			copy(row[1:], row)
			row[0] = int32(f.seen)
		}
	}
	longest := 1
	for kind, distance := range past.recent {
		if length := f.sharedLength(at, distance); length > 0 {
			f.steps = append(f.steps, step{kind, length, distance})
			longest = max(longest, length)
		}
	}
	for i := range f.indexes {
		for _, place := range f.indexes[i].row(f.input[at:]) {
			if at+longest == len(f.input) || f.input[int(place)+longest] != f.input[at+longest] {
				continue
			}
			if length := f.sharedLength(at, at-int(place)); length > longest {
				f.steps = append(f.steps, step{newDistance, length, at - int(place)})
				longest = length
			}
		}
	}
	return f.steps
}

func (f *finder) sharedLength(at, distance int) (length int) {
	if distance == 0 {
		return 0
	}
	here, there := f.input[at:], f.input[at-distance:]
	for length < len(here) && here[length] == there[length] {
		length++
	}
	return length
}
