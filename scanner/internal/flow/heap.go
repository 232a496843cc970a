package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// maxLibraryAccessors is the number of library methods that may write, or fill, one field before it counts as unknown.
const maxLibraryAccessors = 40

// primitives maps each box to the type that its field TYPE holds.
var primitives = map[string]string{
	"java/lang/Boolean": "Z", "java/lang/Byte": "B", "java/lang/Character": "C", "java/lang/Short": "S", "java/lang/Integer": "I",
	"java/lang/Long": "J", "java/lang/Float": "F", "java/lang/Double": "D", "java/lang/Void": "V",
}

// Boxed is the descriptor of a primitive's box, and any other descriptor itself.
func Boxed(desc string) string {
	if len(desc) > 1 {
		return desc
	}
	for box, primitive := range primitives {
		if primitive == desc {
			return "L" + box + ";"
		}
	}
	return desc
}

func (e *Eval) resolveField(n *summary.Node) *program.Field {
	if owner := e.Program.ClassAt(n.Ref.Owner); owner != nil {
		return owner.ResolveField(n.Ref.Sig)
	}
	return nil
}

// field is the result of reading a field.
func (e *Eval) field(n *summary.Node, f *Frame) Set {
	field := e.resolveField(n)
	switch {
	case field == nil || len(n.Type) == 1 && n.Type != "I" && n.Type != "C":
		return e.opaque(n, f)
	case field.Class.InJDK():
		return e.platformField(field, n, f)
	case e.Calls.IsContainer(field.Class.Name) && !n.Static:
		return e.Of(n.Args[0], f)
	case n.Static || !e.thorough(f.Method.Class) && !isNear(n.Args[0], f):
		return e.FieldValues(field, nil)
	}
	return e.FieldValues(field, func() Set { return e.Of(n.Args[0], f) })
}

func (e *Eval) platformField(field *program.Field, n *summary.Node, f *Frame) Set {
	item := Item{Trace: reason.Start(f.At(n), "the constant %s", field)}
	switch primitive := primitives[field.Class.Name]; {
	case n.Text == "TYPE" && primitive != "":
		return item.becomes(Value{Kind: Type, Text: primitive})
	case n.Text == "separator":
		return item.becomes(stringValue("/"))
	case n.Text == "separatorChar":
		return item.becomes(Value{Kind: Int, Int: '/'})
	case field.IsEnum():
		return item.becomes(Value{Kind: Object, ref: field.Class, Text: n.Text})
	case field.Class.Name == "java/util/Collections":
		return nil // An empty collection.
	}
	return e.opaque(n, f)
}

// FieldValues is what a field can hold in the given objects, or in any object if holders is nil.
func (e *Eval) FieldValues(field *program.Field, holders func() Set) Set {
	var u union
	anywhere := holders == nil || !e.isBoundByConstructor(field)
	if !anywhere {
		relevant := false
		for _, holder := range holders() {
			switch {
			case holder.Kind == Object && holder.Class().Extends(field.Class) && holder.node != nil && holder.node.Link != nil:
				relevant = true
				u.addAll(e.constructed(field, holder.node.Link, holder.frame))
			case holder.Kind == Unknown, (holder.Kind == Object || holder.Kind == Instance) && related(holder.Class(), field.Class):
				anywhere = true
			}
		}
		anywhere = anywhere || !relevant
	}
	if anywhere {
		u.addAll(e.fieldCell(storedCell, field, (*Eval).stored))
	}
	if program.IsContainer(field.Desc()) {
		u.addAll(e.fieldCell(filledCell, field, (*Eval).filled))
	}
	return u.items
}

func (e *Eval) fieldCell(kind cellKind, field *program.Field, compute func(*Eval, *program.Field) Set) Set {
	found, ok := e.read(cellKey{kind, 0, field}, field.Class, field.Desc(), func(e *Eval) Set { return compute(e, field) })
	if !ok {
		return e.unknownField(field, "the writers of %s are too far away to follow")
	}
	return found
}

func (e *Eval) unknownField(field *program.Field, why string) Set {
	trace := reason.Start(reason.On(field.Class), why, field)
	if field.Class.Own() {
		return join(e.unknown(field.Desc(), trace), e.mentioned(field.Type(), trace))
	}
	return e.unknown(field.Desc(), trace)
}

func (e *Eval) isBoundByConstructor(field *program.Field) bool {
	e.Watch(field)
	return e.Reach.SetByConstructors(field)
}

// constructed is what one constructor call assigns to a field, itself or through this(...) and super(...).
func (e *Eval) constructed(field *program.Field, call *summary.Node, caller *Frame) Set {
	methods, ok := e.Callees(call)
	if !ok || !methods[0].Class.Extends(field.Class) {
		return nil
	}
	f := e.enter(methods[0], call, caller)
	if f.call == nil {
		return e.fieldCell(storedCell, field, (*Eval).stored)
	}
	var u union
	for _, use := range f.Params[0].Uses {
		switch {
		case use.Args[0] != f.Params[0]:
		case use.Op == summary.PutField && use.Ref.Sig == field.Sig && !use.Static:
			u.addAll(e.Of(use.Args[1], f).then(f.At(use), "is stored in %s", field))
		case use.Op == summary.Call && use.Text == "<init>":
			u.addAll(e.constructed(field, use, f))
		}
	}
	return u.items
}

// accesses calls visit with each node of this kind that uses the field in one of the methods.
func (e *Eval) accesses(field *program.Field, methods []*program.Method, op summary.Op, visit func(*summary.Node, *Frame) Set) Set {
	if len(methods) > 1 && len(methods) <= maxLibraryAccessors {
		e.Prepare(methods[1:]...)
	}
	var u union
	for _, m := range methods {
		if !e.thorough(m.Class) && len(methods) > maxLibraryAccessors {
			u.addAll(e.unknownField(field, "%s is used in too many places to follow"))
			continue
		}
		root := e.Root(m)
		if root.Partial {
			u.addAll(e.unknownField(field, "%s is set by a method that is too large to follow"))
		}
		for _, n := range root.Fields {
			if n.Op == op && n.Ref.Sig == field.Sig && e.resolveField(n) == field {
				u.addAll(visit(n, root).then(root.At(n), "is stored in %s", field))
			}
		}
	}
	return u.items
}

// stored is all that is assigned to a field.
func (e *Eval) stored(field *program.Field) Set {
	e.Watch(field)
	writers := e.Reach.Writers(field)
	found := e.accesses(field, writers, summary.PutField, func(n *summary.Node, f *Frame) Set {
		return e.inContexts(n.Args[len(n.Args)-1], f)
	})
	if len(writers) == 0 && field.IsStatic() {
		file, raw := field.Raw()
		if i := file.ConstantValue(raw); file.Tag(i) == classfile.TagString {
			utf8, _ := file.Operands(i)
			return Set{{Value: stringValue(file.Text(utf8)), Trace: reason.Start(reason.On(field.Class), "the constant %s", field)}}
		}
	}
	// Scala 3 fills the field of a lazy val through Unsafe, with what its getter returns anyway.
	if strings.Contains(field.Name(), "$lzy") {
		return found
	}
	if e.Reach.Exposed(field) || field.Class.Own() && (len(writers) == 0 || !field.Has(classfile.AccFinal) && len(field.Annotations()) > 0) {
		return join(found, e.unknownField(field, "%s is set by reflection"))
	}
	return found
}

// filled is all that is put into the container in a field after it is stored there.
func (e *Eval) filled(field *program.Field) Set {
	e.Watch(field)
	return e.accesses(field, e.Reach.Readers(field), summary.GetField, func(n *summary.Node, f *Frame) Set {
		return join(e.additions(n, f, 0), e.additionsByCallers(n, f))
	})
}

// additionsByCallers is what other code adds to a container that a getter hands out.
func (e *Eval) additionsByCallers(n *summary.Node, f *Frame) Set {
	if !slices.ContainsFunc(n.Uses, func(use *summary.Node) bool { return use.Op == summary.Return }) {
		return nil
	}
	var u union
	sites, _ := e.callSites(f.Method, maxOtherCallers)
	for _, site := range sites {
		u.addAll(e.additions(site.node, site.frame, 1))
	}
	return u.items
}
