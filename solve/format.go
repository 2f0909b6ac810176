package solve

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/puluc-game/puluc"
)

// A table file is a header, a checksum for each chunk, and then two bytes for each
// position in the order of the index. Numbers are little-endian.
const (
	// formatVersion rises with any change to the layout, the index or the values.
	formatVersion = 1
	headerSize    = 128
	checksumSize  = 4
	entrySize     = 2
	chunkEntries  = 1 << 15
	entryBits     = 8 * entrySize
)

// header is text, padded with zeros, so that "head -1" says what a table is.
func header(rules puluc.Rules) []byte {
	h := make([]byte, headerSize)
	copy(h, fmt.Sprintf("puluc table %d %s\n", formatVersion, spelledOut(rules)))
	return h
}

func chunkCount(positions int) int { return (positions + chunkEntries - 1) / chunkEntries }

func entriesOffset(positions int) int { return headerSize + checksumSize*chunkCount(positions) }

func fileSize(positions int) int { return entriesOffset(positions) + entrySize*positions }

// checksum is the CRC-32C of the header, the chunk's number and its entries, so
// that a chunk from another table or another place fails it.
func checksum(header []byte, chunk int, entries []byte) uint32 {
	castagnoli := crc32.MakeTable(crc32.Castagnoli)
	sum := crc32.Checksum(header, castagnoli)
	sum = crc32.Update(sum, castagnoli, binary.LittleEndian.AppendUint32(nil, uint32(chunk)))
	return crc32.Update(sum, castagnoli, entries)
}

// An entry is the top 16 bits of a value, and stands for the middle of the range
// that it covers.
func entryOf(v value) uint16        { return uint16(v >> (valueBits - entryBits)) }
func chanceOf(entry uint16) float64 { return (float64(entry) + 0.5) / (1 << entryBits) }
