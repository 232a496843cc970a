package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// gcPercent trades a little time, mostly on a core that the analysis leaves idle, for a lower peak of memory.
	gcPercent = 30
	// Past largeHeapBytes the heap no longer fits any cache, and marking it so often would take a quarter of the time.
	largeHeapBytes = 768 << 20
	largeGCPercent = 80
	// headroomBytes spares a small scan the collections that an almost empty heap would trigger.
	headroomBytes = 64 << 20
)

// tuneCollector suits the garbage collector to one short scan, unless the user has tuned it. The caller keeps the
// result alive: it counts towards the collector's goal, but is never touched and so never resident.
func tuneCollector() (headroom []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	debug.SetGCPercent(gcPercent)
	useHugePages()
	relaxWhenLarge()
	return make([]byte, headroomBytes)
}

// relaxWhenLarge looks at the heap after each collection.
func relaxWhenLarge() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > largeHeapBytes {
		debug.SetGCPercent(largeGCPercent)
		return
	}
	runtime.AddCleanup(new(*byte), func(struct{}) { relaxWhenLarge() }, struct{}{})
}
