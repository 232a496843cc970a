package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// Between collections, the process may grow by this share of the live heap, and at least by minGrowth.
	growthPercent = 35
	minGrowth     = 32 << 20
	// Past largeHeap the heap no longer fits any cache, and marking it so often would take a quarter of the time.
	largeHeap          = 768 << 20
	largeGrowthPercent = 80
)

// collector is that of this process. It does nothing until it is started.
var collector pacer

// pacer suits the garbage collector to one short scan. Nearly all that a scan allocates at first stays in use, so it
// collects nothing until the heap has the size that the scan expects, and then often, to keep the peak low.
type pacer struct {
	mu       sync.Mutex
	started  bool
	expected int64
}

// start takes over the pacing, unless the user has tuned it.
func (p *pacer) start() {
	if p.started = os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == ""; p.started {
		p.follow()
		debug.SetGCPercent(-1)
	}
}

// follow sets the limit now, and again after each collection.
func (p *pacer) follow() {
	p.setLimit(0)
	runtime.AddCleanup(new(*byte), (*pacer).follow, p)
}

func (p *pacer) expect(bytes int64) {
	if p.started {
		p.setLimit(bytes)
		go func() {
			useHugePages(bytes)
			p.setLimit(0) // A collection may have counted the block that it allocates.
		}()
	}
}

func (p *pacer) setLimit(expected int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.expected = max(p.expected, expected)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(memoryLimit(int64(live[0].Value.Uint64()), p.expected))
}

// memoryLimit is the size of the process, with the runtime's own tables, at which the next collection should end.
func memoryLimit(live, expected int64) int64 {
	percent := int64(growthPercent)
	if live > largeHeap {
		percent = largeGrowthPercent
	}
	return max(expected, live+max(live/100*percent, minGrowth))
}
