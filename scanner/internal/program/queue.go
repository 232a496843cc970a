package program

import (
	"slices"
	"sync"

	"reachgen/scanner/classpath"
)

// queue holds what workers may do ahead of the analysis. They take the newest job first. Nothing depends on a job being
// taken: the analysis does whatever it needs and finds undone.
type queue struct {
	mu     sync.Mutex
	wake   sync.Cond
	jobs   []job
	closed bool
	helped bool // There is at least one worker.
}

// job is a class to load, or other work.
type job struct {
	file  *classpath.File
	other func()
}

func (q *queue) offer(j job) {
	if !q.helped {
		return
	}
	q.mu.Lock()
	q.jobs = append(q.jobs, j)
	q.mu.Unlock()
	q.wake.Signal()
}

func (q *queue) next() (job, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.jobs) == 0 && !q.closed {
		q.wake.Wait()
	}
	if q.closed {
		return job{}, false
	}
	return q.pop(), true
}

// nextClass takes the next job if there is one, and it is a class.
func (q *queue) nextClass() *classpath.File {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.jobs) == 0 || q.jobs[len(q.jobs)-1].file == nil {
		return nil
	}
	return q.pop().file
}

func (q *queue) pop() job {
	last := len(q.jobs) - 1
	newest := q.jobs[last]
	q.jobs = slices.Delete(q.jobs, last, last+1)
	return newest
}

func (q *queue) close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.wake.Broadcast()
}

// Ahead offers work to an idle core, and returns a function that gives its result, doing the work itself if no worker
// has started on it. The work may use only those parts of the program that say they are safe for concurrent use.
func Ahead[T any](p *Program, work func() T) func() T {
	result := sync.OnceValue(work)
	p.loader.offer(job{other: func() { result() }})
	return result
}
