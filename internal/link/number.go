package link

import (
	"slices"
	"strings"
)

const (
	base62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	base   = 62

	limbDigits = 5
	limbBase   = base * base * base * base * base
)

// A choice is one of count things. A list of choices makes one number, in which each is
// a digit of its own base, so that a forced move takes no room at all.
type choice struct{ index, count int }

// number is a whole number of any size, the lowest limb first. Package math/big would
// add a tenth to a phone's download.
type number []uint32

// numberOf returns the number that gives choices back in their order.
func numberOf(choices []choice) (n number) {
	for _, c := range slices.Backward(choices) {
		carry := uint64(c.index)
		for i, limb := range n {
			carry += uint64(limb) * uint64(c.count)
			n[i] = uint32(carry % limbBase)
			carry /= limbBase
		}
		for ; carry > 0; carry /= limbBase {
			n = append(n, uint32(carry%limbBase))
		}
	}
	return n
}

// take removes the next choice, which is among count things.
func (n *number) take(count int) int {
	var rest uint64
	for i, limb := range slices.Backward(*n) {
		rest = rest*limbBase + uint64(limb)
		(*n)[i] = uint32(rest / uint64(count))
		rest %= uint64(count)
	}
	for len(*n) > 0 && (*n)[len(*n)-1] == 0 {
		*n = (*n)[:len(*n)-1]
	}
	return int(rest)
}

// String writes the digits, the lowest first.
func (n number) String() string {
	var digits []byte
	for _, limb := range n {
		for range limbDigits {
			digits = append(digits, base62[limb%base])
			limb /= base
		}
	}
	return strings.TrimRight(string(digits), "0")
}

func parseNumber(digits string) (n number) {
	for chunk := range slices.Chunk([]byte(digits), limbDigits) {
		var limb uint32
		for _, digit := range slices.Backward(chunk) {
			limb = limb*base + uint32(strings.IndexByte(base62, digit))
		}
		n = append(n, limb)
	}
	return n
}
