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
	slots   []slot   // By file ID.
	errors  sync.Map // By file ID.
	own     worker   // For the analysis's goroutine.

	queue
	workers sync.WaitGroup
}

type slot struct {
	once  sync.Once
	taken atomic.Bool // It is read, or about to be, so that no worker waits on once.
	busy  atomic.Bool // A worker is reading it.
	class *Class      // Nil if it could not be read.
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

func (l *loader) want(file *classpath.File) {
	if !l.slots[file.ID].taken.Load() {
		l.offer(job{file: file})
	}
}

// wantAll offers classes that will be needed one root after another.
func (l *loader) wantAll(files []*classpath.File) {
	for _, file := range slices.Backward(slices.SortedFunc(slices.Values(files), classpath.CompareStored)) {
		l.want(file)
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
		if l.fill(w, file); s.class != nil {
			parents = s.class.parents()
		}
	})
	for _, parent := range parents {
		l.program.prefetch(l.program.Text(parent))
	}
}

// load is for the analysis's goroutine. An error counts only here, so that what workers read ahead never shows.
func (l *loader) load(file *classpath.File) (*Class, error) {
	s := &l.slots[file.ID]
	for s.busy.Load() { // Another class is a better use of the time than waiting.
		other := l.nextClass()
		if other == nil {
			break
		}
		l.loadWithSupertypes(&l.own, other)
	}
	s.taken.Store(true)
	if s.once.Do(func() { l.fill(&l.own, file) }); s.class == nil {
		err, _ := l.errors.Load(file.ID)
		return nil, err.(error)
	}
	return s.class, nil
}

func (l *loader) fill(w *worker, file *classpath.File) {
	class, err := l.read(w, file)
	if l.slots[file.ID].class = class; err != nil {
		l.errors.Store(file.ID, err)
	}
}

func (l *loader) read(w *worker, file *classpath.File) (*Class, error) {
	data, err := w.reader.Read(file)
	if err != nil {
		return nil, err
	}
	unit := l.program.UnitOf(file)
	class, err := w.digest(data, !l.program.filter.excludes(strings.TrimSuffix(file.Name, ".class")), unit.Own)
	if err != nil {
		return nil, damaged(file, err)
	}
	if class.Source, class.Unit = file, unit; unit.Own {
		l.program.cache.keep(class, data)
	}
	return class, nil
}
