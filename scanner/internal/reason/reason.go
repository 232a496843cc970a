// Package reason records why the analysis believes something. A trace is cheap to extend, because most are thrown
// away: only those that end in a need are ever put into words.
package reason

import (
	"fmt"

	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/slab"
)

// Place is where a step happens: in a method, on a class, in a resource, or nowhere.
type Place struct {
	subject any
	line    int
}

// In is a line of a method; 0 stands for an unknown line.
func In(m *program.Method, line int) Place { return Place{m, line} }

// On is a class as a whole.
func On(c *program.Class) Place { return Place{subject: c} }

// InFile is a line of a resource.
func InFile(f *classpath.File, line int) Place { return Place{f, line} }

// InRules is a line of a rule pack or configuration file.
func InRules(source string, line int) Place { return Place{source, line} }

// Location spells the place out.
func (p Place) Location() evidence.Location {
	at := evidence.Location{Line: p.line}
	var class *program.Class
	switch subject := p.subject.(type) {
	case *program.Method:
		class, at.Method = subject.Class, subject.Name()
	case *program.Class:
		class = subject
	case *classpath.File:
		at.Root, at.File = subject.Root.Name, subject.Name
	case string:
		at.File = subject
	}
	if class != nil {
		at.Class, at.File = class.String(), class.SourcePath()
		if !class.InJDK() {
			at.Root = class.Source.Root.Name
		}
	}
	return at
}

// Trace is the last of a chain of steps. It is immutable, and nil is the empty chain.
type Trace struct {
	prev *Trace
	*step
	// Supplier is a class whose code must have run for the chain to start, or nil.
	Supplier *program.Class
	// Length is the number of steps.
	Length int32
	// Own is true if the chain passes through the user's code.
	Own bool
	// Derived is true if the chain leads from one class to another, as a walk over fields or superclasses does.
	Derived bool
}

// step is what happens at one place. It is shared by all the values that pass there together.
type step struct {
	place   Place
	format  string
	subject any
}

// Start begins a chain. The text is format with subject for its one verb, or format alone if subject is nil.
func Start(at Place, format string, subject any) *Trace {
	return (*Trace)(nil).Then(at, format, subject)
}

// Then is the chain with one more step.
func (t *Trace) Then(at Place, format string, subject any) *Trace {
	both := &struct {
		Trace
		step
	}{step: step{at, format, subject}}
	both.Trace = t.with(&both.step)
	return &both.Trace
}

// Beside is the chain with one more step, which is the last of another.
func (t *Trace) Beside(other *Trace) *Trace { return new(t.with(other.step)) }

func (t *Trace) with(s *step) Trace {
	next := Trace{prev: t, step: s, Length: 1}
	if t != nil {
		next.Supplier, next.Length, next.Own, next.Derived = t.Supplier, t.Length+1, t.Own, t.Derived
	}
	if m, ok := s.place.subject.(*program.Method); ok && !m.Class.InJDK() {
		next.Own = next.Own || m.Class.Own()
		if next.Supplier == nil {
			next.Supplier = m.Class
		}
	}
	return next
}

// Shared is the chain for a value that also comes by another, from a different supplier. It has none until its next
// step in code, which both have in common.
func (t *Trace) Shared(other *Trace) *Trace {
	shared := *t
	shared.Supplier, shared.Own = nil, t.Own || other.Own
	return &shared
}

// Through is the chain with a step that leads to another class by the named method of reflection.
func (t *Trace) Through(at Place, method string) *Trace {
	next := t.Then(at, "leads through %s", method)
	next.Derived = true
	return next
}

// OfInstances begins a chain that holds for any instance of c, and so only once c is in use.
func OfInstances(c *program.Class, format string, subject any) *Trace {
	t := Start(On(c), format, subject)
	t.Supplier, t.Own = c, c.Own()
	return t
}

// Words turns traces into steps, sharing the tails that they share. The zero value is ready.
type Words struct {
	steps map[*Trace]*evidence.Step
	room  slab.Slab[evidence.Step]
}

// Step spells a trace out.
func (w *Words) Step(t *Trace) *evidence.Step {
	step := w.steps[t]
	if t == nil || step != nil {
		return step
	}
	if w.steps == nil {
		w.steps = map[*Trace]*evidence.Step{}
	}
	step = w.room.New()
	if step.Location, step.Text, step.Prev = t.place.Location(), t.format, w.Step(t.prev); t.subject != nil {
		step.Text = fmt.Sprintf(t.format, t.subject)
	}
	w.steps[t] = step
	return step
}
