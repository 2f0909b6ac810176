// Package pack compresses a program for internal/site/static/device/unpack.js.
//
// A host offers gzip at best, which leaves Go's WebAssembly almost half as large again, and
// gzip is all that older browsers can undo by themselves. The method here is LZMA's, cut down so
// that the browser's half fits on a page: bytes and copies of earlier bytes, in a range coder
// that learns each bit's odds. The two halves are published together, so the format may change freely.
package pack

import (
	"encoding/binary"
	"slices"
)

// Pack returns the length of data, as four big-endian bytes, and then its steps.
func Pack(data []byte) []byte {
	c := newCoder(data)
	p := parser{coder: c, finder: newFinder(data)}
	past := history{}
	for at := 0; at < len(data); {
		for _, s := range p.cheapestSteps(at, past) {
			c.step(at, past, s)
			past = past.after(s)
			at += s.length
		}
	}
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.finish())
}

// A step gives one new byte, or copies some from a distance back.
type step struct{ kind, length, distance int }

// The kinds of step. Those below these two use a recent distance again, the latest first.
const (
	newDistance = recentDistances + iota
	newByte
	kinds
)

const recentDistances = 4

// history is what the odds of a step depend on.
type history struct {
	lastKinds int // the last two, as a number in base kinds
	recent    [recentDistances]int
}

func (h history) after(s step) history {
	h.lastKinds = h.lastKinds%kinds*kinds + s.kind
	if s.kind != newByte {
		copy(h.recent[1:], h.recent[:min(s.kind, recentDistances-1)])
		h.recent[0] = s.distance
	}
	return h
}
