package tables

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
	pieceSize = 1 << 20
	labelSize = 8
)

// packer is an [io.WriterAt] for one goroutine, which hands on each piece as it fills.
type packer struct {
	keep  func(number int, piece []byte)
	piece []byte
	used  int
	kept  int
}

func newPacker(keep func(number int, piece []byte)) *packer {
	return &packer{keep: keep, piece: make([]byte, pieceSize)}
}

func (p *packer) WriteAt(data []byte, offset int64) (int, error) {
	for done := 0; done < len(data); {
		if p.used+labelSize >= pieceSize {
			p.flush()
		}
		length := copy(p.piece[p.used+labelSize:], data[done:])
		binary.LittleEndian.PutUint32(p.piece[p.used:], uint32(offset)+uint32(done))
		binary.LittleEndian.PutUint32(p.piece[p.used+4:], uint32(length))
		p.used += labelSize + length
		done += length
	}
	return len(data), nil
}

// flush hands on the piece in hand.
func (p *packer) flush() {
	clear(p.piece[p.used:])
	p.keep(p.kept, p.piece)
	p.kept++
	p.used = 0
}

// unpack makes a piece's writes in a table.
func unpack(table, piece []byte) error {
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
