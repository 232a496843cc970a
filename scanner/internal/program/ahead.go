package program

import "sync"

// Ahead offers work to an idle core, and returns a function that gives its result, doing the work itself if no worker
// has started on it. The work may use only those parts of the program that say they are safe for concurrent use.
func Ahead[T any](p *Program, work func() T) func() T {
	result := sync.OnceValue(work)
	p.loader.offer(job{other: func() { result() }})
	return result
}
