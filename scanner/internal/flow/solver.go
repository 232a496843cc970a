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
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/internal/text"
)

// Solver owns the cells. It belongs to one goroutine.
type Solver struct {
	Program *program.Program
	Reach   *reach.Reach
	Text    *text.Index
	Calls   *Calls

	graphs   *summary.Builder
	roots    map[*program.Method]*Frame
	prepared map[*program.Method]func() *summary.Graph
	frames   map[frameKey]*Frame
	cells    map[cellKey]*cell
	watching []*cell
	queue    []*cell
	tasks    []*cell // These wait until the cells have settled.
	proxied  Set     // The interfaces that the user's code makes proxies of.
	round    int
	skimming bool
	effort   int   // The steps beyond ordinary ones that the user's code has taken.
	crowds   int   // The callers that have been looked at as part of a crowd.
	spent    []int // By unit, the steps that its cells and tasks have taken.
	implied  map[*summary.Node]*summary.Node
	memos    []memo // Empty ones, from earlier runs.
	matches  map[matchKey][]*program.Class
}

// New makes a solver without tasks.
func New(p *program.Program, r *reach.Reach, t *text.Index, calls *Calls) *Solver {
	return &Solver{
		Program: p, Reach: r, Text: t, Calls: calls, spent: make([]int, len(p.Units)), graphs: summary.NewBuilder(p),
		prepared: map[*program.Method]func() *summary.Graph{},
		roots:    map[*program.Method]*Frame{}, frames: map[frameKey]*Frame{}, cells: map[cellKey]*cell{},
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
	compute   func(*Eval) Set
	value     Set
	readers   []*cell
	watches   []watch
	distance  int
	room      int // The values that it may hold; none for a task.
	full      bool
	exhausted int // The runs that ran out of steps.
	unit      *program.Unit
	thorough  bool // It has the budgets of the user's code.
	queued    bool
	watched   bool
	cut       bool // The search ended for its distance, here or in a cell that this one read.
	round     int
	runs      int // In that round.
}

// watch is a fact of reach or of the text that a cell's value rests on.
type watch struct {
	subject any
	version int
}

// Task runs work on a unit's behalf at the next Solve, and again whenever anything that it evaluated may have grown.
func (s *Solver) Task(in *program.Unit, work func(*Eval)) {
	s.enqueue(&cell{unit: in, compute: func(e *Eval) Set { work(e); return nil }})
}

// Now is for a question that is asked once, and not again when more is known.
func (s *Solver) Now(in *program.Unit) *Eval {
	return &Eval{Solver: s, cell: &cell{unit: in, full: true}, steps: librarySteps}
}

// Skim makes all later searches in libraries short. It is for code that the program does not reach.
func (s *Solver) Skim() { s.skimming = true }

// Skimming reports whether Skim was called.
func (s *Solver) Skimming() bool { return s.skimming }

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
	ran := len(s.queue)+len(s.tasks) > 0
	for len(s.queue)+len(s.tasks) > 0 && s.Program.Err() == nil {
		next := &s.queue
		if len(s.queue) == 0 {
			next = &s.tasks
		}
		c := (*next)[0]
		*next, c.queued = (*next)[1:], false
		s.run(c)
	}
	return ran
}

func (s *Solver) version(subject any) int {
	switch subject {
	case s.Text:
		return s.Text.Version()
	case &s.proxied:
		return len(s.proxied)
	}
	return s.Reach.Version(subject)
}

func (s *Solver) enqueue(c *cell) {
	if !c.queued && !c.full {
		c.queued = true
		if c.room == 0 {
			s.tasks = append(s.tasks, c)
		} else {
			s.queue = append(s.queue, c)
		}
	}
}

func (s *Solver) run(c *cell) {
	e := &Eval{Solver: s, cell: c, steps: librarySteps}
	if c.thorough = c.unit.Own && s.effort < ownEffort; c.thorough {
		e.steps = ownSteps
	} else if s.skimming {
		e.steps = skimSteps
	}
	c.watches, c.cut = c.watches[:0], false
	if c.room == 0 {
		e.steps *= taskShare
	}
	allowed := e.steps
	found := e.computeCell()
	if spent := max(allowed-e.steps, 0); c.thorough {
		s.effort += max(spent-ordinarySteps, 0)
	} else {
		s.spent[c.unit.ID] += spent
	}
	if len(c.watches) > 0 && !c.watched {
		c.watched = true
		s.watching = append(s.watching, c)
	}
	// In a library, what ran out of steps would only do so again. A task gets a few more tries, as its cells fill.
	if !c.thorough && e.steps < 0 {
		c.exhausted++
		c.full = c.room > 0 || c.exhausted > maxLibraryRuns || s.skimming
	}
	var u union
	u.addAll(c.value)
	u.addAll(found)
	grown := u.items
	if len(grown) == len(c.value) && !u.loosened {
		return
	}
	if len(grown) > max(c.room, len(c.value)) {
		var lost bool
		grown, lost = overflow(grown[:len(c.value)], grown)
		c.full = c.full || lost
	}
	if c.round != s.round {
		c.round, c.runs = s.round, 0
	}
	if c.runs++; c.runs > maxRuns || c.runs > maxLibraryRuns && !c.thorough {
		if grown = widen(c.value, grown); len(grown) == len(c.value) && !u.loosened {
			return
		}
	}
	c.value = grown
	for _, reader := range c.readers {
		s.enqueue(reader)
	}
	c.readers = c.readers[:0] // Each one registers again when it runs.
}

// Eval evaluates nodes on behalf of one run of a task or cell.
type Eval struct {
	*Solver
	cell  *cell
	steps int
	memo  memo
}

func (e *Eval) computeCell() Set {
	if last := len(e.memos) - 1; last >= 0 {
		e.memo, e.memos = e.memos[last], e.memos[:last]
	}
	found := e.cell.compute(e)
	e.memo.forgetFrom(0)
	e.memos, e.memo = append(e.memos, e.memo), memo{}
	return found
}

// Watch makes the task run again when reach knows more of subject: see [reach.Reach.Version].
func (e *Eval) Watch(subject any) {
	if n := len(e.cell.watches); n == 0 || e.cell.watches[n-1].subject != subject {
		e.cell.watches = append(e.cell.watches, watch{subject, e.version(subject)})
	}
}

// read is a cell's value so far. It reports false if the cell lies too far away.
func (e *Eval) read(key cellKey, in *program.Class, desc string, compute func(*Eval) Set) (Set, bool) {
	distance := e.cell.distance + e.stepCost(in, desc)
	c := e.cells[key]
	switch {
	case c == nil && distance > maxDistance:
		e.cell.cut = true
		return nil, false
	case c == nil:
		c = &cell{compute: compute, distance: distance, unit: in.Unit, room: e.room(key, in, desc)}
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
