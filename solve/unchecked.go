//go:build !race

package solve

import "unsafe"

// at is &list[i] with no bounds check, for the few loops that take most of a solve.
// In WebAssembly a check also splits its loop, which then runs at half the speed.
// Under the race detector, and so in the tests, the check is made.
func at[T any](list []T, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(list)), i*int(unsafe.Sizeof(list[0]))))
}
