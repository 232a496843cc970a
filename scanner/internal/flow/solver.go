// Package flow follows values backward from the calls that need them, through methods, fields, collections and lambdas.
//
// Nothing is computed until a task asks. A value that crosses a method boundary or a field lives in a cell, which
// remembers what it read; when reach finds new callers or writers, only the cells that looked at them run again, and
// cycles settle by worklist. Within a cell, calls are followed with their own arguments, and a method whose operands
// come from its parameters is evaluated once for each chain of callers, so that arguments stay together.
//
// It is not path-sensitive, and it takes a field as the union of its writers unless a constructor binds it. Every
// budget counts steps. Where one runs out, the set gets an [Unknown] that says so.
package flow

import (
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/internal/text"
)

const (
	// maxDistance bounds the search back from a task. A step costs more in a library than in the user's code, and
	// most where the type says nothing: searching back through a library's Object parameters finds everything.
	maxDistance     = 48
	ownStep         = 1
	libraryNameStep = 5
	libraryStep     = 16
	// closerBy is how much nearer a second task must be for a cell that was cut short to be worth running again.
	closerBy = 10

	// The nodes that one run of a cell may evaluate.
	ownSteps     = 50_000
	librarySteps = 4_000
	// maxRuns is how often a cell may grow while the worklist drains. Only a string that is appended to itself, or a
	// counter, is still growing by then.
	maxRuns = 12
)

// Solver owns the cells. It belongs to one goroutine.
type Solver struct {
	Program *program.Program
	Reach   *reach.Reach
	Text    *text.Index
	Calls   *Calls

	roots    map[*program.Method]*Frame
	frames   map[frameKey]*Frame
	cells    map[cellKey]*cell
	watching []*cell
	queue    []*cell
	round    int
	implied  map[*summary.Node]*summary.Node
	matches  map[matchKey][]*program.Class
}

// New makes a solver without tasks.
func New(p *program.Program, r *reach.Reach, t *text.Index, calls *Calls) *Solver {
	return &Solver{
		Program: p, Reach: r, Text: t, Calls: calls,
		roots: map[*program.Method]*Frame{}, frames: map[frameKey]*Frame{}, cells: map[cellKey]*cell{},
		implied: map[*summary.Node]*summary.Node{}, matches: map[matchKey][]*program.Class{},
	}
}

type cellKind uint8

const (
	argumentCell cellKind = iota // What callers pass for one parameter.
	resultCell                   // What a method returns to any caller.
	storedCell                   // What is assigned to a field.
	filledCell                   // What is put into the container in a field.
)

type cellKey struct {
	kind    cellKind
	index   int32
	subject any
}

type cell struct {
	compute  func(*Eval) Set
	value    Set
	readers  []*cell
	watches  []watch
	distance int
	own      bool
	queued   bool
	watched  bool
	cut      bool // The search ended for its distance, here or in a cell that this one read.
	round    int
	runs     int // In that round.
}

// watch is a fact of reach or of the text that a cell's value rests on.
type watch struct {
	subject any
	version int
}

// Task runs work now or at the next Solve, and again whenever anything that it evaluated may have grown.
func (s *Solver) Task(own bool, work func(*Eval)) {
	s.enqueue(&cell{own: own, compute: func(e *Eval) Set { work(e); return nil }})
}

// Solve runs cells until none changes, and reports whether any ran.
func (s *Solver) Solve() bool {
	s.round++
	for _, c := range s.watching {
		for _, w := range c.watches {
			if s.version(w.subject) != w.version {
				s.enqueue(c)
				break
			}
		}
	}
	ran := len(s.queue) > 0
	for i := 0; i < len(s.queue) && s.Program.Err() == nil; i++ {
		s.queue[i].queued = false
		s.run(s.queue[i])
	}
	s.queue = s.queue[:0]
	return ran
}

func (s *Solver) version(subject any) int {
	if subject == any(s.Text) {
		return s.Text.Version()
	}
	return s.Reach.Version(subject)
}

func (s *Solver) enqueue(c *cell) {
	if !c.queued {
		c.queued = true
		s.queue = append(s.queue, c)
	}
}

func (s *Solver) run(c *cell) {
	e := &Eval{Solver: s, cell: c, steps: librarySteps}
	if c.own {
		e.steps = ownSteps
	}
	c.watches, c.cut = c.watches[:0], false
	found := c.compute(e)
	if len(c.watches) > 0 && !c.watched {
		c.watched = true
		s.watching = append(s.watching, c)
	}
	grown := join(c.value, found)
	if len(grown) == len(c.value) {
		return
	}
	if c.round != s.round {
		c.round, c.runs = s.round, 0
	}
	if c.runs++; c.runs > maxRuns {
		if grown = widen(c.value, grown); len(grown) == len(c.value) {
			return
		}
	}
	c.value = grown
	for _, reader := range c.readers {
		s.enqueue(reader)
	}
	c.readers = c.readers[:0] // Each one registers again when it runs.
}

// widen gives up on the strings, numbers and allocations that a cycle keeps making. after starts with before.
func widen(before, after Set) Set {
	u := union{items: after[:len(before):len(before)]}
	for _, item := range after[len(before):] {
		switch item.Kind {
		case String, Int, Tuple, Array, Closure:
			item = Item{Trace: item.Trace.Then(reason.Place{}, "is built up in a loop", nil)}
		case Object:
			item.node, item.frame = nil, nil
		default:
		}
		if item.Kind == Type && item.Int > 1 || item.level > 1 {
			continue
		}
		u.add(item)
	}
	return u.items
}

// Eval evaluates nodes on behalf of one run of a task or cell.
type Eval struct {
	*Solver
	cell  *cell
	steps int
	memo  map[memoKey]*memoEntry
	log   []memoKey
}

// Watch makes the task run again when reach knows more of subject: see [reach.Reach.Version].
func (e *Eval) Watch(subject any) {
	watches := e.cell.watches
	if n := len(watches); n == 0 || watches[n-1].subject != subject {
		e.cell.watches = append(watches, watch{subject, e.version(subject)})
	}
}

// read is a cell's value so far. It reports false if the cell lies too far away.
func (e *Eval) read(key cellKey, in *program.Class, desc string, compute func(*Eval) Set) (Set, bool) {
	distance := e.cell.distance + stepCost(in, desc)
	c := e.cells[key]
	switch {
	case c == nil && distance > maxDistance:
		e.cell.cut = true
		return nil, false
	case c == nil:
		c = &cell{compute: compute, distance: distance, own: in.Own()}
		e.cells[key] = c
		e.run(c)
	case c.cut && distance+closerBy <= c.distance:
		c.distance = distance
		e.enqueue(c)
	}
	if n := len(c.readers); n == 0 || c.readers[n-1] != e.cell {
		c.readers = append(c.readers, e.cell)
	}
	e.cell.cut = e.cell.cut || c.cut
	return c.value, true
}

func stepCost(in *program.Class, desc string) int {
	switch {
	case in.Own():
		return ownStep
	case carriesNames(desc), program.IsContainer(desc) && desc != "["+program.ObjectDesc:
		return libraryNameStep
	}
	return libraryStep
}

// carriesNames reports whether a type is one that names of classes and members travel in.
func carriesNames(desc string) bool {
	switch desc {
	case program.StringDesc, program.ClassDesc, "[" + program.StringDesc, "[" + program.ClassDesc,
		"Ljava/lang/reflect/Method;", "Ljava/lang/reflect/Constructor;", "Ljava/lang/reflect/Field;",
		"Ljava/lang/invoke/MethodType;", "Ljava/lang/Package;":
		return true
	}
	return false
}

// Root is the frame of a method called from anywhere.
func (s *Solver) Root(m *program.Method) *Frame {
	f := s.roots[m]
	if f == nil {
		f = &Frame{Graph: summary.Build(s.Program, m)}
		s.roots[m] = f
	}
	return f
}
