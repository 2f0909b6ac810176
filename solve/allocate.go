package solve

import "unsafe"

const hugePage = 2 << 20

// allocate is make, but asks for huge pages where the list is large enough. Page
// faults otherwise take a fifth of a solve.
func allocate[T any](length int) []T {
	list := make([]T, length)
	if size := length * int(unsafe.Sizeof(list[0])); size >= hugePage {
		preferHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&list[0])), size))
	}
	return list
}

// resize returns scratch space of a length, with no promise about its contents.
func resize[T any](list []T, length int) []T {
	if cap(list) < length {
		// Room that is never touched costs nothing.
		list = allocate[T](max(length, 4*cap(list)))
	}
	return list[:length]
}

// touch faults fresh values in.
func touch(values []value) {
	const perPage = 4096 / 4
	for i := 0; i < len(values); i += perPage {
		values[i] = 0
	}
}
