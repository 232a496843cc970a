package program

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"reachgen/scanner/classpath"
)

// loader inflates and digests classes, each once, on whichever goroutine gets to it first. The analysis names the
// classes that it is about to need, and workers take the newest of those while it works through the oldest.
type loader struct {
	program *Program
	slots   []slot // By file ID.
	own     worker // For the analysis's goroutine.

	queue
	workers sync.WaitGroup
}

type slot struct {
	once  sync.Once
	taken atomic.Bool // It is read, or about to be, so that no worker waits on once.
	busy  atomic.Bool // A worker is reading it.
	*loaded
}

type loaded struct {
	class *Class
	err   error
}

type worker struct {
	reader classpath.Reader
	digester
}

func (l *loader) start(p *Program, workers int) {
	l.program, l.slots, l.wake.L = p, make([]slot, p.Path.Len()), &l.mu
	l.helped = workers > 1
	for range workers - 1 {
		l.workers.Go(func() {
			w := &worker{digester: digester{symbols: interner{symbols: p.symbols.symbols}}}
			for next, ok := l.next(); ok; next, ok = l.next() {
				if next.file != nil {
					l.loadWithSupertypes(w, next.file)
				} else {
					next.other()
				}
			}
		})
	}
}

func (l *loader) stop() {
	l.close()
	l.workers.Wait()
}

// want offers classes that will be needed in this order.
func (l *loader) want(files ...*classpath.File) {
	for _, file := range slices.Backward(files) {
		if !l.slots[file.ID].taken.Load() {
			l.offer(job{file: file})
		}
	}
}

func (l *loader) loadWithSupertypes(w *worker, file *classpath.File) {
	var parents []Sym
	s := &l.slots[file.ID]
	if s.taken.Swap(true) {
		return
	}
	s.once.Do(func() {
		s.busy.Store(true)
		defer s.busy.Store(false)
		if class := l.read(w, file); class != nil {
			parents = class.parents
		}
	})
	for _, parent := range parents {
		if file := l.program.Path.FindClass(l.program.Text(parent)); file != nil {
			l.want(file)
		}
	}
}

// load is for the analysis's goroutine. An error counts only here, so that what workers read ahead never shows.
func (l *loader) load(file *classpath.File) *loaded {
	s := &l.slots[file.ID]
	for s.busy.Load() { // Another class is a better use of the time than waiting.
		other := l.nextClass()
		if other == nil {
			break
		}
		l.loadWithSupertypes(&l.own, other)
	}
	s.taken.Store(true)
	s.once.Do(func() { l.read(&l.own, file) })
	return s.loaded
}

func (l *loader) read(w *worker, file *classpath.File) *Class {
	result := new(loaded)
	l.slots[file.ID].loaded = result
	data, err := w.reader.Read(file)
	if err != nil {
		result.err = err
		return nil
	}
	name := strings.TrimSuffix(file.Name, ".class")
	unit := l.program.UnitOf(file)
	if result.class, err = w.digest(data, !l.program.filter.excludes(name), unit.Own); err != nil {
		result.err = damaged(file, err)
		return nil
	}
	result.class.Source, result.class.Unit = file, unit
	return result.class
}
