package main

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// hugeAfter lets a small scan end first: it would only get bigger.
	hugeAfter = 60 * time.Millisecond
	// hugeBytes is the heap of a scan that reads some 50,000 classes.
	hugeBytes = 512 << 20
)

// useHugePages saves a large scan a tenth of its time, in page faults and address translation. Most distributions give
// huge pages only where a program asks, and Go does not. The advice stays on the addresses, so it is given for a block
// that is dropped untouched, and that the heap then grows into.
func useHugePages() {
	for _, resource := range []int{unix.RLIMIT_AS, unix.RLIMIT_DATA} {
		if limit := new(unix.Rlimit); unix.Getrlimit(resource, limit) != nil || limit.Cur != unix.RLIM_INFINITY {
			return // Such a limit counts the block although it is never resident.
		}
	}
	time.AfterFunc(hugeAfter, func() {
		_ = unix.Madvise(make([]byte, hugeBytes), unix.MADV_HUGEPAGE) // It is only advice.
		runtime.GC()
	})
}
