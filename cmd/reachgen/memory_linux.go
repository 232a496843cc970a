package main

import (
	"runtime/debug"

	"golang.org/x/sys/unix"
)

const (
	// A scan that expects less than minHugeHeap would only get bigger.
	minHugeHeap = 48 << 20
	// maxHugeBytes is little enough for any system to promise.
	maxHugeBytes = 512 << 20
)

// useHugePages saves a large scan a tenth of its time, in page faults and address translation. Most distributions give
// huge pages only where a program asks, and Go does not. The advice stays on the addresses, so it is given for a block
// that is dropped untouched, and that the heap then grows into.
func useHugePages(expected int64) {
	for _, resource := range []int{unix.RLIMIT_AS, unix.RLIMIT_DATA} {
		if limit := new(unix.Rlimit); unix.Getrlimit(resource, limit) != nil || limit.Cur != unix.RLIM_INFINITY {
			return // Such a limit counts the block although it is never resident.
		}
	}
	if expected >= minHugeHeap {
		_ = unix.Madvise(make([]byte, min(2*expected, maxHugeBytes)), unix.MADV_HUGEPAGE) // It is only advice.
		debug.FreeOSMemory()
	}
}
