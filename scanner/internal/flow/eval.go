package flow

import (
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

const (
	// exactRounds is how often a loop is run before the strings that it builds get a hole at their end.
	exactRounds = 2
	// maxRounds ends any other loop.
	maxRounds = 6
)

// Of is what a node can evaluate to in a frame.
func (e *Eval) Of(n *summary.Node, f *Frame) Set {
	f = f.scope(n)
	switch n.Op {
	case summary.Null:
		return nil
	case summary.String:
		return Set{{Value: stringValue(n.Text), Trace: reason.Start(f.At(n), "the constant %q", n.Text)}}
	case summary.Int:
		return Set{{Value: Value{Kind: Int, Int: n.Int}, Trace: reason.Start(f.At(n), "the number %d", n.Int)}}
	case summary.Class:
		if v, exists := typeValue(e.Program, n.Text); exists {
			return Set{{Value: v, Trace: reason.Start(f.At(n), "the literal %s.class", typeName(n.Text))}}
		}
		return nil
	case summary.Unknown:
		return e.unknown(n.Type, reason.Start(f.At(n), "is computed at run time", nil))
	default:
		return e.memoized(n, f)
	}
}

type typeName string

func (t typeName) String() string { return classfile.TypeName(string(t)) }

// memoized evaluates a node once in each frame. A node that turns out to depend on itself is evaluated again from
// its last value, with everything that was computed from that value forgotten, until it stops growing.
func (e *Eval) memoized(n *summary.Node, f *Frame) Set {
	key := memoKey{n, f}
	if entry := e.memo.find(key); entry != nil {
		entry.cyclic = entry.cyclic || entry.running
		e.steps -= len(entry.set) / valuesPerStep
		return entry.set
	}
	if e.steps--; e.steps < 0 {
		return e.unknown(n.Type, reason.Start(f.At(n), "takes too many steps to follow", nil))
	}
	var set Set
	at := e.memo.start(key)
	for round := 1; ; round++ {
		before := len(set)
		set = join(set, e.compute(n, f))
		if e.memo.entries[at].set = set; !e.memo.entries[at].cyclic || len(set) == before {
			break
		}
		e.memo.forgetFrom(at + 1)
		if round > exactRounds && set[before].Kind == String {
			set = openEnded(set, before)
			break
		}
		if round == maxRounds || round > exactRounds && set[before].Kind == Int {
			set = join(set, lost(f.At(n), "is built up in a loop"))
			break
		}
	}
	e.memo.entries[at].set, e.memo.entries[at].running = set, false
	e.steps -= len(set) / valuesPerStep
	return set
}

// openEnded adds, for each string from index from on, all the strings that start with it.
func openEnded(s Set, from int) Set {
	return join(s, s[from:].each(func(item Item) Set {
		if item.Kind != String {
			return nil
		}
		item.Gap = item.Trace.Then(reason.Place{}, "is built up in a loop", nil)
		return item.becomes(stringValue(appendText(item.Text, Hole)))
	}))
}

func (e *Eval) compute(n *summary.Node, f *Frame) Set {
	var s Set
	switch n.Op {
	case summary.Param:
		s = e.parameter(n, f)
	case summary.LambdaParam:
		s = e.narrow(e.lambdaArgument(n, f), n.Type, f)
	case summary.Phi:
		var u union
		for _, arg := range n.Args {
			u.addAll(e.Of(arg, f))
		}
		return u.items
	case summary.Cast:
		s = e.narrow(e.Of(n.Args[0], f), n.Type, f)
	case summary.Add:
		return e.product(n, f, n.Args, func(v []Value) (Value, bool) {
			return Value{Kind: Int, Int: v[0].Int + n.Int*v[1].Int}, v[0].Kind == Int && v[1].Kind == Int
		})
	case summary.Concat:
		return e.concat(n, f)
	case summary.Call:
		s = e.call(n, f)
	case summary.New:
		s = e.allocate(n, f)
	case summary.NewArray:
		s = Set{{Value: Value{Kind: Array, node: n, frame: f}, Trace: reason.Start(f.At(n), "a new %s", typeName(n.Type))}}
	case summary.Element:
		return e.narrow(e.elementsAt(e.Of(n.Args[0], f), n.Args[1]), n.Type, f)
	case summary.GetField:
		return e.field(n, f)
	case summary.Lambda:
		return Set{{Value: Value{Kind: Closure, node: n, frame: f}, Trace: reason.Start(f.At(n), "a lambda", nil)}}
	default:
	}
	if e.Holds(n.Type) {
		s = join(s, e.additions(n, f, 0))
	}
	return s
}

// unknown is a lost value of a static type. Of a type that is not the JDK's, every subtype is on the class path, so
// "some instance" says all there is to say.
func (e *Eval) unknown(desc string, trace *reason.Trace) Set {
	if len(desc) <= 1 || desc == program.ObjectDesc || carriesNames(desc) {
		return Set{{Trace: trace}}
	}
	c := e.Program.ClassOf(desc)
	if c == nil || c.Name == "java/lang/Object" {
		return Set{{Trace: trace}}
	}
	some := Item{Value: Value{Kind: Instance, ref: c}, Trace: trace}
	if c.InJDK() || desc[0] == '[' || e.Holds(desc) {
		return Set{some, {Trace: trace}}
	}
	return Set{some}
}

// mentioned is some instance of each class in a generic type's arguments: the elements of a List<Order>.
func (e *Eval) mentioned(t classfile.GenericType, trace *reason.Trace) Set {
	var u union
	e.Program.Mentioned(t, func(c *program.Class, _, depth int) {
		if depth > 0 && c.Name != "java/lang/Object" && t.Class != "java/lang/Class" {
			u.add(Item{Value: Value{Kind: Instance, ref: c}, Trace: trace})
		}
	})
	return u.items
}

// narrow is what is left of a set after a cast.
func (e *Eval) narrow(s Set, desc string, f *Frame) Set {
	switch {
	case desc == "C":
		return s.only(Int).each(func(item Item) Set { return item.becomes(stringValue(string(item.Int))) })
	case desc == program.StringDesc:
		return s.only(String)
	case desc == program.ClassDesc:
		return s.only(Type).Where(func(item Item) bool { return item.depth == 0 })
	case desc == "Ljava/lang/reflect/Method;", desc == "Ljava/lang/reflect/Field;", desc == "Ljava/lang/reflect/Constructor;":
		return s.only(Member)
	case len(desc) == 1, desc[0] == '[', e.Holds(desc):
		return s
	}
	c := e.Program.ClassOf(desc)
	if c == nil || c.InJDK() || c.Is("java/lang/Iterable") || isMap(c) {
		return s
	}
	narrowed := s.each(func(item Item) Set { return narrowObject(item, c) })
	if f.Own() && !c.Own() {
		return join(narrowed.resolveLost(c), narrowed) // What a library's object holds is not known either.
	}
	return narrowed.resolveLost(c)
}

// narrowObject keeps a value if it can be an instance of c.
func narrowObject(item Item, c *program.Class) Set {
	switch class := item.Class(); {
	case item.Kind == Closure && c.IsInterface(), (item.Kind == Object || item.Kind == Instance) && class.Extends(c):
		return Set{item}
	case item.Kind == Instance && related(class, c):
		return item.becomes(Value{Kind: Instance, ref: c})
	}
	return nil
}

// resolveLost turns what was lost into some instance of c, which is all that it can be.
func (s Set) resolveLost(c *program.Class) Set {
	trace := s.Lost()
	if trace == nil {
		return s
	}
	known := s.Where(func(item Item) bool { return item.Kind != Unknown })
	return join(known, Set{{Value: Value{Kind: Instance, ref: c}, Trace: trace}})
}

// allocate is a new object, with whatever a JDK holder or wrapper is constructed from.
func (e *Eval) allocate(n *summary.Node, f *Frame) Set {
	c := e.Program.ClassOf(n.Type)
	if c == nil {
		return nil
	}
	object := Set{{Value: Value{Kind: Object, ref: c, node: n, frame: f}, Trace: reason.Start(f.At(n), "a new %s", c)}}
	if n.Link != nil && c.Own() && c.Super != nil && program.IsContainer(c.Super.Descriptor()) {
		return join(object, e.initialContents(n.Link, f), e.additions(n, f, 0))
	}
	if n.Link == nil || !c.InJDK() && !e.Holds(n.Type) {
		return object
	}
	switch args := n.Link.Arguments(); {
	case n.Type == program.StringDesc && len(args) > 0:
		return e.decoded(e.Of(args[0], f), n, f)
	case strings.HasPrefix(c.Name, "java/lang/StringBu"):
		return lost(f.At(n), "is built in a string builder that other code fills")
	case c.Name == "java/util/StringJoiner":
		return e.joiner(n, f)
	case e.Holds(n.Type):
		object[0].node, object[0].frame = nil, nil
		return join(object, e.passed(n.Link, f, c))
	case (isStream(c.Name) || c.Name == "java/net/URI") && len(args) > 0: // A URI is its text, or at least its scheme.
		return e.Of(args[0], f)
	case c.Name == "java/beans/PropertyDescriptor":
		return e.call(n.Link, f)
	}
	return object
}
