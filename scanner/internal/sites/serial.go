package sites

import (
	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

const (
	// maxSerialSubtypes is the number of a library's classes that a declared type may stand for in a stream.
	maxSerialSubtypes = 24
	// maxSerialNesting bounds the arrays and lambdas inside each other that are followed from one value.
	maxSerialNesting = 4
)

func (s *Site) serialize(e *flow.Eval, f *flow.Frame) {
	if s.Rule.Class != 0 {
		s.each(e.Subjects(s.Rule, s.Call, f), func(item flow.Item, why needs.Why) { s.finder.ledger.SerialType(item.Descriptor(), why) })
		return
	}
	values := e.At(s.Call, s.Rule.Value, f)
	if lost := values.Lost(); lost != nil {
		s.lose(lost)
	}
	s.finder.serialValues(e, values, s.why, 0)
}

// deserialize takes what is read to be what the program writes. Of a stream from elsewhere, only the casts tell.
func (s *Site) deserialize(e *flow.Eval, f *flow.Frame) {
	bounds := e.Bounds(s.Call, f)
	trace := reason.Start(f.At(s.Call), "an object from a stream", nil)
	if len(bounds) == 0 && (!s.finder.writes || !f.Own()) {
		s.lose(trace)
	}
	for _, c := range bounds {
		why := s.why(flow.Item{Trace: trace.Then(f.At(s.Call), "is cast to %s", c), Gap: trace})
		if s.finder.writes || !f.Own() {
			if c.Own() {
				s.finder.ledger.Serial(c, why)
			}
		} else {
			s.finder.serialInstance(e, c, why)
		}
	}
}

// serialValues registers the class of every object in a set.
func (f *Finder) serialValues(e *flow.Eval, values flow.Set, because func(flow.Item) needs.Why, nesting int) {
	if nesting > maxSerialNesting {
		return
	}
	for _, item := range values {
		switch node, frame := item.Allocation(); item.Kind {
		case flow.Object:
			f.ledger.Serial(item.Class(), because(item))
		case flow.String:
			f.ledger.SerialType(program.StringDesc, because(item))
		case flow.Type:
			f.ledger.SerialType(item.Descriptor(), because(item))
		case flow.Instance:
			f.serialInstance(e, item.Class(), because(item))
		case flow.Array:
			f.ledger.SerialType(node.Type, because(item))
			f.serialValues(e, e.Elements(flow.Set{item}), because, nesting+1)
		case flow.Closure:
			if !node.Serializable {
				continue
			}
			f.ledger.SerialLambda(frame.Method.Class, because(item))
			for _, captured := range node.Args {
				f.ledger.SerialType(flow.Boxed(captured.Type), because(item))
				f.serialValues(e, e.Of(captured, frame), because, nesting+1)
			}
		default:
		}
	}
}

// serialInstance registers the classes that an object of a declared type can have.
func (f *Finder) serialInstance(e *flow.Eval, c *program.Class, why needs.Why) {
	f.ledger.Serial(c, why)
	subtypes := f.ledger.Implementations(c)
	if !c.InJDK() {
		e.Watch(c)
		subtypes = e.Reach.Instances(c)
	}
	for _, sub := range subtypes {
		if sub.Own() || len(subtypes) <= maxSerialSubtypes {
			f.ledger.Serial(sub, why.Then(reason.On(sub), "is a subtype of %s", c))
		}
	}
}

// serialContents registers what the fields of a serialized class hold, and what it writes in its place.
func (f *Finder) serialContents(c *program.Class, why needs.Why) {
	if why.Cause == "" {
		why.Cause = c.String()
	}
	f.solver.Task(c.Unit, func(e *flow.Eval) {
		for _, field := range needs.SerialFields(c) {
			why := why.Then(reason.On(c), "its field %s is in the stream", field)
			because := func(flow.Item) needs.Why { return why }
			f.ledger.SerialType(field.Desc(), why)
			e.Program.Mentioned(field.Type(), func(held *program.Class, _, depth int) {
				if depth > 0 && held.Has(classfile.AccFinal) {
					f.ledger.Serial(held, why)
				}
			})
			f.serialValues(e, e.FieldValues(field, nil), because, 0)
		}
		if replace := c.Resolve(e.Program.Sig("writeReplace", "()"+program.ObjectDesc)); replace != nil && replace.HasCode() {
			why := why.Then(reason.In(replace, replace.Line()), "is written in place of %s", c)
			replacements, _ := e.ResultOf(replace)
			f.serialValues(e, replacements, func(flow.Item) needs.Why { return why }, 0)
		}
	})
}
