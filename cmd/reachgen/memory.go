package main

import (
	"os"
	"runtime/debug"
)

const (
	// gcPercent trades a little time, mostly on a core that the analysis leaves idle, for a lower peak of memory.
	gcPercent = 60
	// headroomBytes spares a small scan the collections that an almost empty heap would trigger.
	headroomBytes = 24 << 20
)

// headroom counts towards the collector's goal, but is never touched and so never resident.
var headroom []byte

// tuneCollector suits the garbage collector to one short scan, unless the user has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		headroom = make([]byte, headroomBytes)
		debug.SetGCPercent(gcPercent)
	}
}
