package main

import (
	"os"
	"runtime/debug"
)

const (
	// gcPercent trades a little time, mostly on a core that the analysis leaves idle, for a lower peak of memory.
	gcPercent = 30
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
	return make([]byte, headroomBytes)
}
