package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly specification's binary format.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	atConstant  = "\x00\x41" // begins a segment that is copied to the address that follows
	endAddress  = "\x0b"
)

var errNotWasm = errors.New("the compiler wrote WebAssembly of a form that is not known here")

// joinData returns a program with all its data in one segment. Go's linker cuts the data at every
// few zeros, into up to 100,000 segments. Zeros cost nothing once they are compressed, but the
// segments' addresses are a tenth of the download, and a browser must go through them at each start.
func joinData(program []byte) ([]byte, error) {
	in := wasmReader{rest: program}
	in.expect(wasmHeader)
	out := []byte(wasmHeader)
	for len(in.rest) > 0 {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			section, in.err = oneSegment(section)
		}
		if in.err != nil {
			return nil, in.err
		}
		out = append(out, byte(id))
		out = binary.AppendUvarint(out, uint64(len(section)))
		out = append(out, section...)
	}
	return out, in.err
}

// oneSegment returns a data section that gives memory the same contents.
func oneSegment(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	var memory []byte
	for left := in.number(); left > 0 && in.err == nil; left-- {
		in.expect(atConstant)
		address := in.number() // signed, but never negative
		in.expect(endAddress)
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	const oneAtZero = "\x01" + atConstant + "\x00" + endAddress
	return slices.Concat(binary.AppendUvarint([]byte(oneAtZero), uint64(len(memory))), memory), in.err
}

// wasmReader gives nothing more once it has an error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() {
	r.rest = nil
	r.err = errNotWasm
}

func (r *wasmReader) number() int {
	n, length := binary.Uvarint(r.rest)
	if length <= 0 || n >= 1<<31 {
		r.fail()
		return 0
	}
	r.take(length)
	return int(n)
}

func (r *wasmReader) take(length int) []byte {
	if length > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return taken
}

func (r *wasmReader) expect(want string) {
	if !bytes.Equal(r.take(len(want)), []byte(want)) {
		r.fail()
	}
}
