// Package parallel spreads independent pieces of work over the cores.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls work with each index below n, on so many goroutines, or for 0 on one for each core. It returns when all
// calls have.
func For(workers, n int, work func(i int)) {
	ForWith(workers, n, func(_ *struct{}, i int) { work(i) })
}

// ForWith is [For] with a value for each goroutine to keep its buffers in.
func ForWith[State any](workers, n int, work func(state *State, i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(n, cmp.Or(workers, runtime.GOMAXPROCS(0))) {
		group.Go(func() {
			var state State
			for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
				work(&state, int(i))
			}
		})
	}
	group.Wait()
}
