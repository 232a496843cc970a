package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// maxInvoked is the number of a library's members whose results one reflective call is followed into.
const maxInvoked = 8

func memberValue(member any) Value { return Value{Kind: Member, ref: member} }

func (v Value) member() *program.Member {
	if m := v.Method(); m != nil {
		return &m.Member
	}
	return &v.Field().Member
}

// reflectCall models the methods of members, handles, generic types and bean descriptors.
func (e *Eval) reflectCall(n *summary.Node, f *Frame) (Set, bool) {
	switch {
	case n.Text == "methodType" && len(n.Args) > 0:
		return e.methodType(n, f), true
	case strings.HasPrefix(n.Text, "unreflect") && len(n.Args) > 1:
		return e.Of(n.Args[1], f), true
	// A Lookup stands for the class that it looks from.
	case n.Text == "lookup" && len(n.Args) == 0:
		return Set{ClassItem(f.Method.Class, reason.Start(f.At(n), "a lookup in %s", f.Method.Class))}, true
	case (n.Text == "privateLookupIn" || n.Text == "lookupClass") && len(n.Args) > 0:
		return e.Of(n.Args[0], f), true
	case n.Text == "in" && len(n.Args) == 2:
		return e.Of(n.Args[1], f), true
	case n.Text == "decapitalize" && len(n.Args) == 1:
		return e.product(n, f, n.Args, func(v []Value) (Value, bool) {
			head := min(len(v[0].Text), 1)
			return stringValue(strings.ToLower(v[0].Text[:head]) + v[0].Text[head:]), v[0].IsExact()
		}), true
	case n.Static:
		return nil, false
	}
	receivers := func() Set { return e.Of(n.Args[0], f) }
	switch n.Text {
	case "bindTo", "asType", "asFixedArity", "asSpreader", "getPropertyDescriptors", "getMethodDescriptors", "getReadMethod",
		"getWriteMethod", "getMethod", "getUpperBounds", "getLowerBounds", "getGenericComponentType":
		return receivers(), true
	case "getRawType":
		return e.narrow(receivers(), program.ClassDesc, f), true
	case "getActualTypeArguments":
		return receivers().only(Type).each(func(item Item) Set {
			item.depth--
			return Set{item}.Where(func(item Item) bool { return item.depth < 255 })
		}), true
	case "invoke", "invokeExact", "invokeWithArguments", "newInstance", "get":
		return e.invoked(receivers().only(Member), n, f), true
	}
	property := memberProperty(n.Text)
	if property == nil {
		return nil, false
	}
	return receivers().only(Member).each(func(item Item) Set {
		item.Trace = item.Trace.Through(f.At(n), n.Text)
		return property(e, item)
	}), true
}

// memberProperty is the model of a getter of Method, Field or RecordComponent, or nil.
func memberProperty(getter string) func(*Eval, Item) Set {
	switch getter {
	case "getName":
		return func(_ *Eval, item Item) Set { return item.becomes(stringValue(item.member().Name())) }
	case "getDeclaringClass", "getDeclaringRecord":
		return func(_ *Eval, item Item) Set { return item.becomes(classValue(item.member().Class)) }
	case "getType", "getReturnType", "getPropertyType":
		return func(e *Eval, item Item) Set {
			v, exists := typeValue(e.Program, program.ResultOf(item.member().Desc()))
			return item.becomes(v).Where(func(Item) bool { return exists })
		}
	case "getGenericType", "getGenericReturnType":
		return func(e *Eval, item Item) Set {
			if m := item.Method(); m != nil {
				return e.genericTypes(item, m.Signature().Result)
			}
			return e.genericTypes(item, item.Field().Type())
		}
	case "getAccessor":
		return func(_ *Eval, item Item) Set {
			accessor := item.member().Class.Method(item.member().Name(), "()"+item.member().Desc())
			return item.becomes(memberValue(accessor)).Where(func(Item) bool { return accessor != nil })
		}
	case "getParameterTypes", "getGenericParameterTypes":
		return func(e *Eval, item Item) Set {
			switch m := item.Method(); {
			case m == nil:
				return nil
			case getter == "getParameterTypes":
				return item.becomes(tupleValue(m.Params()))
			default:
				return e.genericTypes(item, m.Signature().Params...)
			}
		}
	case "getParameters":
		return func(_ *Eval, item Item) Set { return Set{{Trace: item.Trace}} }
	}
	return nil
}

// invoked is the result of calling or reading members by reflection.
func (e *Eval) invoked(members Set, n *summary.Node, f *Frame) Set {
	return members.each(func(item Item) Set {
		member, m := item.member(), item.Method()
		trace := item.Trace.Through(f.At(n), n.Text)
		follow := !member.Class.InJDK() && (member.Class.Own() && e.thorough(f.Method.Class) || len(members) <= maxInvoked)
		switch {
		case m != nil && m.IsConstructor():
			return instancesOf(item.becomes(classValue(m.Class)), Object)
		case len(program.ResultOf(member.Desc())) == 1:
			return nil
		case m == nil && follow:
			return e.FieldValues(item.Field(), nil).through(f.At(n), n.Text)
		case follow && m.HasCode():
			if found, ok := e.ResultOf(m); ok {
				return found.through(f.At(n), n.Text)
			}
		}
		result := program.ResultOf(member.Desc())
		if c := e.Program.ClassOf(result); c != nil && c.InJDK() && c.Has(classfile.AccFinal) && result[0] == 'L' && !carriesNames(result) {
			return Set{{Value: Value{Kind: Object, ref: c}, Trace: trace}}
		}
		return e.unknown(result, trace)
	})
}

func (s Set) through(at reason.Place, method string) Set {
	return s.changed(func(item Item) (Item, bool) {
		item.Trace = item.Trace.Through(at, method)
		return item, true
	})
}

// methodType is the parameter types of a MethodType. No entry needs the return type.
func (e *Eval) methodType(n *summary.Node, f *Frame) Set {
	var positions []Set
	origin := Item{Trace: reason.Start(f.At(n), "a method type", nil)}
	for i, desc := range e.argumentTypes(n)[1:] {
		arg := e.Of(n.Args[i+1], f)
		if desc == program.ClassDesc {
			positions = append(positions, arg)
			continue
		}
		return e.Tuples(arg).each(func(rest Item) Set {
			if rest.Kind != Tuple {
				return Set{{Trace: rest.Trace}}
			}
			return combine(origin, positions).each(func(head Item) Set {
				return head.becomes(tupleValue(slices.Concat(SplitTuple(head.Text), SplitTuple(rest.Text))))
			})
		})
	}
	return combine(origin, positions)
}

// annotationElement is the values that an annotation's element has in the user's classes.
func (e *Eval) annotationElement(n *summary.Node, f *Frame, element *program.Method) Set {
	var u union
	subjects := e.annotated(n.Args[0], f)
	for _, bearer := range e.Program.OwnBearers(element.Class.Name) {
		if subjects != nil && !slices.ContainsFunc(subjects, func(item Item) bool {
			return item.ref == bearer.Subject() || item.IsClass() && bearer.Subject() == any(bearer.Class) && item.Class().Extends(bearer.Class)
		}) {
			continue
		}
		if e.steps--; e.steps < 0 {
			return join(u.items, lost(f.At(n), "takes too many steps to follow"))
		}
		trace := reason.Start(reason.On(bearer.Class), "the annotation element %s", element)
		for _, given := range e.Program.Elements(bearer.Annotation) {
			if given.Name == n.Text {
				u.addAll(e.elementValues(given.Value, trace))
			}
		}
	}
	if !element.Class.Own() && !f.Own() {
		u.addAll(e.opaque(n, f)) // The library's own classes may bear it too.
	}
	return u.items
}

// annotated are the classes and members that an annotation was asked of, or nil if they are not all known.
func (e *Eval) annotated(annotation *summary.Node, f *Frame) Set {
	for annotation.Op == summary.Cast {
		annotation = annotation.Args[0]
	}
	if annotation.Op != summary.Call || !f.Own() || annotation.Static || !strings.Contains(annotation.Text, "Annotation") {
		return nil
	}
	if subjects := e.Of(annotation.Args[0], f); subjects.Lost() == nil {
		return append(Set{}, subjects...)
	}
	return nil
}

func (e *Eval) elementValues(value classfile.Value, trace *reason.Trace) Set {
	var u union
	for _, leaf := range program.Leaves(value) {
		item := Item{Trace: trace}
		switch leaf.Tag {
		case 's':
			u.addAll(item.becomes(stringValue(leaf.Text)))
		case 'I', 'C':
			u.addAll(item.becomes(Value{Kind: Int, Int: int32(leaf.Int)}))
		case 'c':
			if v, exists := typeValue(e.Program, leaf.Text); exists {
				u.addAll(item.becomes(v))
			}
		case 'e':
			if c := e.Program.Class(leaf.EnumType); c != nil {
				u.addAll(item.becomes(Value{Kind: Object, ref: c, Text: leaf.Text}))
			}
		default:
			u.add(item)
		}
	}
	return u.items
}

// Proxied tells flow that the user's code makes a proxy of an interface, whose methods its handlers are then given.
func (s *Solver) Proxied(c *program.Class, trace *reason.Trace) {
	s.proxied = join(s.proxied, Set{ClassItem(c, trace)})
}

// handled is the value of an invocation handler's Method parameter, if n is one.
func (e *Eval) handled(n *summary.Node, contract *program.Class, f *Frame) (Set, bool) {
	if n.Type != "Ljava/lang/reflect/Method;" || !f.Own() || contract == nil || !contract.Is("java/lang/reflect/InvocationHandler") {
		return nil, false
	}
	e.Watch(&e.proxied)
	return e.proxied.each(func(item Item) Set { return members(item, item.Class().ListMethods(false)) }), true
}
