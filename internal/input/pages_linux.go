package input

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// useHugePages asks for 2 MB pages under a large grid. That spares thousands of
// page faults, and lets the cache hold more of its rows at once.
func useHugePages[Cell any](cells []Cell) {
	if size := cap(cells) * int(unsafe.Sizeof(*new(Cell))); size >= 8<<20 {
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(cells))), size), unix.MADV_HUGEPAGE) // only a hint
	}
}
