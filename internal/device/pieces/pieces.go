// Package pieces is how the static site keeps a solved table.
package pieces

import (
	"encoding/binary"
	"fmt"

	"github.com/puluc-game/puluc/solve"
)

// A table goes to the browser's storage as it is written, so that no whole copy of it stands
// beside the solver's memory. It is written in no order, so a piece is a list of writes: each
// is its offset and its length, as four little-endian bytes each, and then its bytes. Zeros
// fill the rest.
const (
	Size      = 1 << 20
	labelSize = 8
)

// Packer is an [io.WriterAt] for one goroutine, which hands on each piece as it fills.
type Packer struct {
	keep  func(number int, piece []byte)
	piece []byte
	used  int
	kept  int
}

// NewPacker returns one that hands its pieces to keep.
func NewPacker(keep func(number int, piece []byte)) *Packer {
	return &Packer{keep: keep, piece: make([]byte, Size)}
}

// WriteAt adds a write to the piece in hand.
func (p *Packer) WriteAt(data []byte, offset int64) (int, error) {
	for done := 0; done < len(data); {
		if p.used+labelSize >= Size {
			p.Flush()
		}
		length := copy(p.piece[p.used+labelSize:], data[done:])
		binary.LittleEndian.PutUint32(p.piece[p.used:], uint32(offset)+uint32(done))
		binary.LittleEndian.PutUint32(p.piece[p.used+4:], uint32(length))
		p.used += labelSize + length
		done += length
	}
	return len(data), nil
}

// Flush hands on the piece in hand.
func (p *Packer) Flush() {
	clear(p.piece[p.used:])
	p.keep(p.kept, p.piece)
	p.kept++
	p.used = 0
}

// Unpack makes a piece's writes in a table.
func Unpack(table, piece []byte) error {
	for len(piece) > labelSize {
		offset, length := int64(binary.LittleEndian.Uint32(piece)), int64(binary.LittleEndian.Uint32(piece[4:]))
		piece = piece[labelSize:]
		if length == 0 {
			break
		}
		if length > int64(len(piece)) || offset+length > int64(len(table)) {
			return fmt.Errorf("%w: a piece does not fit it", solve.ErrDamaged)
		}
		copy(table[offset:], piece[:length])
		piece = piece[length:]
	}
	return nil
}
