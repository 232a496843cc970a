package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

const (
	// maxLibrarySubtypes is the number of a library's classes that "some instance of T" may stand for.
	maxLibrarySubtypes = 80
	// maxOwnSubtypes is the same for the user's classes.
	maxOwnSubtypes = 500
)

// ClassesOf is getClass of the values in a set.
func (e *Eval) ClassesOf(s Set) Set {
	return s.each(func(item Item) Set {
		switch c := item.Class(); item.Kind {
		case Object:
			return item.becomes(classValue(c))
		case String:
			return item.becomes(classValue(e.Program.Class("java/lang/String")))
		case Array:
			if v, exists := typeValue(e.Program, item.node.Type); exists {
				return item.becomes(v)
			}
		case Instance:
			return e.subtypes(item)
		default:
		}
		return nil
	})
}

// subtypes are the classes that an Instance can have.
func (e *Eval) subtypes(item Item) Set {
	c := item.Class()
	if c.InJDK() {
		item.Gap = item.Trace // An Unknown stands beside it, for the subtypes.
		return item.becomes(classValue(c))
	}
	e.Watch(c)
	instances := e.Reach.Instances(c)
	var u union
	for _, sub := range instances {
		switch {
		case sub.IsInterface():
		case len(instances) > maxOwnSubtypes, len(instances) > maxLibrarySubtypes && !e.thorough(sub):
			u.add(Item{Trace: item.Trace.Then(reason.On(c), "%s has too many subtypes to follow", c)})
		default:
			u.add(Item{Value: classValue(sub), Trace: reason.OfInstances(sub, "can be the class of an object that is declared as %s", c)})
		}
		if len(instances) > maxOwnSubtypes {
			break
		}
	}
	return u.items
}

// instancesOf turns classes into objects of the given kind.
func instancesOf(s Set, kind Kind) Set {
	return s.each(func(item Item) Set {
		if !item.IsClass() || kind == Object && item.Class().IsAbstract() {
			return nil
		}
		return item.becomes(Value{Kind: kind, ref: item.ref})
	})
}

// classCall models the methods of Class that need no metadata.
func (e *Eval) classCall(n *summary.Node, f *Frame) (Set, bool) {
	if n.Static {
		return nil, false
	}
	if n.Text == "cast" && len(n.Args) == 2 {
		return e.Of(n.Args[1], f), true
	}
	types := func() Set { return e.narrow(e.Of(n.Args[0], f), program.ClassDesc, f) }
	switch n.Text {
	case "asSubclass":
		return types(), true
	case "getEnumConstants":
		return instancesOf(types(), Instance), true
	case "getComponentType", "componentType":
		return types().each(func(item Item) Set {
			item.Int--
			return Set{item}.Where(func(item Item) bool { return item.Int >= 0 })
		}), true
	case "getName", "getTypeName", "getCanonicalName", "getSimpleName", "getPackageName", "getPackage":
		return types().each(func(item Item) Set { return item.becomes(stringValue(nameOf(item.Value, n.Text))) }), true
	}
	relatives := classRelatives(n.Text)
	if relatives == nil {
		return nil, false
	}
	return types().each(func(item Item) Set {
		if !item.IsClass() {
			return nil
		}
		item.Trace = item.Trace.Through(f.At(n), n.Text)
		return relatives(e, item)
	}), true
}

func nameOf(v Value, method string) string {
	c := v.Class()
	switch {
	case v.Int > 0 && method == "getName":
		return program.Dotted(v.Descriptor())
	case c == nil || v.Int > 0:
		return classfile.TypeName(v.Descriptor())
	case method == "getCanonicalName":
		return strings.ReplaceAll(c.String(), "$", ".")
	case method == "getSimpleName":
		return c.SimpleName()
	case strings.HasPrefix(method, "getPackage"):
		return program.Dotted(c.Package())
	}
	return c.String()
}

// classRelatives is the model of a method of Class that leads to other classes, or nil.
func classRelatives(method string) func(*Eval, Item) Set {
	switch method {
	case "getSuperclass":
		// It is nearly always called in a loop, so this gives all that the loop would.
		return func(_ *Eval, item Item) Set {
			return item.classes(slices.DeleteFunc(slices.Collect(item.Class().Chain())[1:], func(c *program.Class) bool { return c.Super == nil }))
		}
	case "getInterfaces":
		return func(_ *Eval, item Item) Set {
			descs := make([]string, len(item.Class().Interfaces))
			for i, c := range item.Class().Interfaces {
				descs[i] = c.Descriptor()
			}
			return item.becomes(tupleValue(descs))
		}
	case "getDeclaringClass", "getEnclosingClass", "getNestHost":
		return func(e *Eval, item Item) Set {
			name := item.Class().Name
			if outer := e.Program.Class(name[:max(strings.LastIndexByte(name, '$'), 0)]); outer != nil {
				return item.becomes(classValue(outer))
			}
			return nil
		}
	case "getGenericSuperclass", "getGenericInterfaces":
		return func(e *Eval, item Item) Set { return e.genericSupertypes(item, method == "getGenericInterfaces") }
	}
	return nil
}

func (item Item) classes(classes []*program.Class) Set {
	var u union
	for _, c := range classes {
		u.addAll(item.becomes(classValue(c)))
	}
	return u.items
}

func (e *Eval) genericSupertypes(item Item, interfaces bool) Set {
	c := item.Class()
	supertypes := c.Signature().Params
	switch {
	case len(supertypes) > 0 && interfaces:
		return e.genericTypes(item, supertypes[1:]...)
	case len(supertypes) > 0:
		return e.genericTypes(item, supertypes[0])
	case interfaces:
		return item.classes(c.Interfaces)
	case c.Super != nil:
		return item.becomes(classValue(c.Super))
	}
	return nil
}

// genericTypes are Type objects, each as the set of the classes in it.
func (e *Eval) genericTypes(item Item, types ...classfile.GenericType) Set {
	var u union
	for _, t := range types {
		if t.Primitive != 0 {
			u.addAll(item.becomes(Value{Kind: Type, Text: string(t.Primitive), Int: int32(t.Dims)}))
		}
		e.Program.Mentioned(t, func(c *program.Class, dims, depth int) {
			u.addAll(item.becomes(Value{Kind: Type, ref: c, Int: int32(dims), depth: uint8(min(depth, 8))}))
		})
	}
	return u.items
}

// anyType stands in a Tuple for a type that is not known.
const anyType = "?"

func tupleValue(descs []string) Value { return Value{Kind: Tuple, Text: strings.Join(descs, ",")} }

// SplitTuple is the descriptors in the text of a Tuple. One that is not known is "?".
func SplitTuple(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, ",")
}

// maxTuples bounds the lists of types that one array stands for.
const maxTuples = 512

// Tuples turns the Class arrays in a set into ordered lists where their order is known. All else stays as it is.
func (e *Eval) Tuples(s Set) Set {
	return s.each(func(item Item) Set {
		if positions, ordered := e.positions(item); ordered {
			return combine(item, positions)
		}
		if item.Kind == Array {
			return e.Elements(Set{item})
		}
		return Set{item}
	})
}

// combine is every list with one type from each position.
func combine(origin Item, positions []Set) Set {
	lists := origin.becomes(tupleValue(nil))
	for i, position := range positions {
		position = position.only(Type).Where(func(item Item) bool { return item.depth == 0 })
		if len(position) == 0 || len(lists)*len(position) > maxTuples {
			position = Set{{Trace: origin.Trace}}
		}
		var u union
		for _, list := range lists {
			for _, item := range position {
				next, desc := list, anyType
				if item.Kind == Type {
					desc, next.Trace = item.Descriptor(), farther(list, item)
				} else if next.Gap == nil {
					next.Gap = item.Trace
				}
				if next.Text += "," + desc; i == 0 {
					next.Text = desc
				}
				u.add(next)
			}
		}
		lists = u.items
	}
	return lists
}

// Carried is the classes that the values in a set bring to a call: Type values for class literals, generic types and
// type tokens, and Object or Instance values for objects, through any arrays and collections.
func (e *Eval) Carried(s Set) Set {
	const maxArrayDepth = 3
	for range maxArrayDepth {
		s = e.Elements(s)
	}
	return s.each(func(item Item) Set {
		switch c := item.Class(); {
		case c == nil || item.Kind == Unlisted:
			return nil
		case item.Kind == Object && IsToken(c):
			return e.genericSupertypes(item, false).Where(func(argument Item) bool { return argument.depth > 0 })
		}
		return Set{item}
	})
}

// IsToken reports whether a class exists only to record the type arguments of its superclass.
func IsToken(c *program.Class) bool {
	if c.Super == nil || c.InJDK() || c.Super.InJDK() || len(c.Methods) != 1 || !c.IsAnonymous() && len(c.Fields) > 0 {
		return false
	}
	supertypes := c.Signature().Params
	return len(supertypes) > 0 && len(supertypes[0].Args) > 0
}
