package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// Kind is the kind of a value.
type Kind uint8

// The kinds of value. Null is no value at all.
const (
	Unknown  Kind = iota // Something that was lost. It stands beside the known values and never replaces them.
	String               // Text, which may have holes.
	Int                  // Int.
	Type                 // A Class object: Class with Int dimensions, or the primitive whose descriptor is Text.
	Object               // An object of exactly Class. Its allocation is known unless reflection made it.
	Instance             // An object of Class or of any subtype.
	Array                // An array, by its allocation.
	Tuple                // An ordered list of types: Text is their descriptors, or "?", joined by commas.
	Closure              // A lambda, by its allocation.
	Member               // A Method or Field, as reflection or a handle gives it.
	Unlisted             // A member of one of the JDK's internal classes: Class, Text is the name and any descriptor.
	Resource             // File, or a stream, reader or URL for it.
)

// Hole stands for an unknown part of a string. It cannot occur in UTF-8.
const Hole = "\xff"

// maxValues bounds a set. Generated tables of class names reach about a thousand entries.
const maxValues = 2048

// Value is something that an expression can evaluate to. It is comparable.
//
// A collection is not a value apart from what it holds: its set has its elements, keys and values side by side, next to
// the object that is the collection itself. Streams, iterators and copies then need no model at all.
type Value struct {
	Kind  Kind
	level uint8 // 1 for a key of the map, 2 for a key of a map inside it, and so on.
	depth uint8 // For a Type that is part of a generic type, how deep among the type arguments it stands.
	Int   int32
	Text  string
	key   string // The one constant key under which a map holds the value, if there is one.
	ref   any
	node  *summary.Node
	frame *Frame
}

// Class is the class of a Type, Object, Instance or Unlisted, and otherwise nil.
func (v Value) Class() *program.Class { c, _ := v.ref.(*program.Class); return c }

// Method is the method of a Member, or nil.
func (v Value) Method() *program.Method { m, _ := v.ref.(*program.Method); return m }

// Field is the field of a Member, or nil.
func (v Value) Field() *program.Field { f, _ := v.ref.(*program.Field); return f }

// File is the file of a Resource, or nil.
func (v Value) File() *classpath.File { f, _ := v.ref.(*classpath.File); return f }

// Allocation is where an Object, Array or Closure is made, if that is known.
func (v Value) Allocation() (*summary.Node, *Frame) { return v.node, v.frame }

// Descriptor is the type that a Type stands for.
func (v Value) Descriptor() string {
	if c := v.Class(); c != nil {
		return strings.Repeat("[", int(v.Int)) + c.Descriptor()
	}
	return strings.Repeat("[", int(v.Int)) + v.Text
}

// IsClass reports whether the value is the Class object of a class or interface.
func (v Value) IsClass() bool { return v.Kind == Type && v.Int == 0 && v.ref != nil && v.depth == 0 }

// IsExact reports whether the value is a string without holes.
func (v Value) IsExact() bool { return v.Kind == String && !strings.Contains(v.Text, Hole) }

// Item is a value with the reason to expect it.
type Item struct {
	Value
	Trace *reason.Trace
	// Gap, if set, is where something that the value depends on was lost: it has a hole, or was matched against one.
	Gap *reason.Trace
}

// Set is what an expression can evaluate to. It is immutable, has no value twice, and its order depends only on the
// program.
type Set []Item

// Lost is where the first unknown value in the set was lost, or nil.
func (s Set) Lost() *reason.Trace {
	if i := slices.IndexFunc(s, func(item Item) bool { return item.Kind == Unknown }); i >= 0 {
		return s[i].Trace
	}
	return nil
}

// Where is the items that pass a test.
func (s Set) Where(keep func(Item) bool) Set {
	first := slices.IndexFunc(s, func(item Item) bool { return !keep(item) })
	if first < 0 {
		return s
	}
	kept := s[:first:first]
	for i, item := range s[first+1:] {
		if keep(item) {
			kept = append(slices.Grow(kept, len(s)-first-1-i), item)
		}
	}
	return kept
}

// only is the items of one kind, and what was lost.
func (s Set) only(kind Kind) Set {
	return s.Where(func(item Item) bool { return item.Kind == kind || item.Kind == Unknown })
}

// each is the union of what f makes of every item. What was lost stays lost.
func (s Set) each(f func(Item) Set) Set {
	if len(s) == 1 && s[0].Kind != Unknown {
		return f(s[0])
	}
	var u union
	for i, item := range s {
		made := s[i : i+1]
		if item.Kind != Unknown {
			made = f(item)
		}
		if u.items == nil && len(made) > 0 {
			u.items = make(Set, 0, len(s)-i+len(made)-1)
		}
		for _, item := range made {
			u.add(item)
		}
	}
	return u.items
}

// changed is each for a change that makes at most one item of an item, and reports whether it makes any.
func (s Set) changed(change func(Item) (Item, bool)) Set {
	var u union
	for i, item := range s {
		keep := true
		if item.Kind != Unknown {
			item, keep = change(item)
		}
		if keep {
			u.addOf(item, len(s)-i)
		}
	}
	return u.items
}

// then adds a step to the reason of every value.
func (s Set) then(at reason.Place, format string, subject any) Set {
	var first *reason.Trace
	for i := range s {
		switch {
		case s[i].Kind == Unknown:
		case first == nil:
			s, first = slices.Clone(s), s[i].Trace.Then(at, format, subject)
			s[i].Trace = first
		default:
			s[i].Trace = s[i].Trace.Beside(first)
		}
	}
	return s
}

// becomes is another value for the same reason.
func (item Item) becomes(v Value) Set { return Set{{Value: v, Trace: item.Trace, Gap: item.Gap}} }

func lost(at reason.Place, how string) Set {
	return Set{{Trace: reason.Start(at, how, nil)}}
}

// typeValue is the Class object for a descriptor, and whether that class exists.
func typeValue(p *program.Program, desc string) (Value, bool) {
	element := strings.TrimLeft(desc, "[")
	v := Value{Kind: Type, Int: int32(len(desc) - len(element))}
	if len(element) == 1 {
		v.Text = element
		return v, true
	}
	c := p.Class(classfile.ElementClass(desc))
	v.ref = c
	return v, c != nil
}

func classValue(c *program.Class) Value { return Value{Kind: Type, ref: c} }

// ClassItem is a class with the reason to expect it.
func ClassItem(c *program.Class, trace *reason.Trace) Item {
	return Item{Value: classValue(c), Trace: trace}
}

func stringValue(text string) Value { return Value{Kind: String, Text: text} }

// shown is a string with holes as people read it.
type shown string

func (s shown) String() string { return strings.ReplaceAll(string(s), Hole, "…") }
