package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// firstLimit holds until a scan says what it expects, and is enough to list a large class path.
	firstLimit = 56 << 20
	// Between collections, the process may grow by a share of the live heap, and at least by minGrowth.
	minGrowth     = 32 << 20
	growthPercent = 25
	// A job that needs more collections than this makes much garbage, and marking so often would take a quarter of its
	// time. Each further one raises the share.
	usualCollections  = 10
	growthStepPercent = 5
	maxGrowthPercent  = 80
)

// collector is that of this process. It does nothing until it is started.
var collector pacer

// pacer suits the garbage collector to one short scan. Nearly all that a scan allocates at first stays in use, so it
// collects nothing until the heap has the size that the scan expects, and then often, to keep the peak low.
type pacer struct {
	started bool

	mu     sync.Mutex
	limit  int64
	paused bool
}

// start takes over the pacing, unless the user has tuned it.
func (p *pacer) start() {
	if p.started = os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == ""; p.started {
		p.limit = firstLimit
		p.follow()
		debug.SetGCPercent(-1)
	}
}

// follow adjusts the limit now, and again after each collection.
func (p *pacer) follow() {
	p.adjust(func() {})
	runtime.AddCleanup(new(*byte), (*pacer).follow, p)
}

func (p *pacer) expect(bytes int64) {
	if !p.started {
		return
	}
	p.adjust(func() { p.limit = bytes })
	go func() {
		p.adjust(func() { p.paused = true }) // A collection could take the block for huge pages to be in use.
		useHugePages(bytes)
		p.adjust(func() { p.paused = false })
	}()
}

// adjust makes a change, and then raises the limit if the heap has grown. It does not follow a heap that shrinks: the
// peak is past, and the gaps that remain could leave the collector no room.
func (p *pacer) adjust(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if change(); p.paused {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/cycles/total:gc-cycles"}}
	metrics.Read(samples)
	p.limit = max(p.limit, grown(int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())))
	debug.SetMemoryLimit(p.limit)
}

// grown is the size of the process, with the runtime's own tables, at which the next collection should end.
func grown(live, collections int64) int64 {
	percent := min(growthPercent+growthStepPercent*max(collections-usualCollections, 0), maxGrowthPercent)
	return live + max(live/100*percent, minGrowth)
}
