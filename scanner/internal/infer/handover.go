package infer

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/rules"
)

const originHandOver = "hand-over"

const typeDesc = "Ljava/lang/reflect/Type;"

// handedKinds is the part of an appetite that is about classes.
const handedKinds = needs.Loads | needs.Binds | needs.ListsClasses | needs.MakesArrays | needs.MakesProxies | needs.Serializes

// forHanded is what code with this appetite does with a class that it is given. If it uses members at all, it may go on
// to the objects in them without ever asking for a type, as a template engine does.
func forHanded(appetite needs.Appetite) needs.Appetite {
	if appetite &= handedKinds &^ needs.Walks; appetite.Has(needs.Binds | needs.MakesProxies) {
		appetite |= needs.Walks
	}
	return appetite
}

// isOpenType reports whether a parameter of this type can take any class or object. An object that is passed as one
// of the library's own types is a callback, which the library calls and need not inspect.
func (x *Inference) isOpenType(desc string) bool {
	switch strings.TrimLeft(desc, "[") {
	case program.ObjectDesc, program.ClassDesc, typeDesc, "Ljava/io/Serializable;", "Ljava/lang/Record;", "Ljava/lang/Enum;":
		return true
	}
	return desc[0] == 'L' && x.solver.Holds(desc)
}

// libraryMethod is the library's method that a call names, or nil.
func (x *Inference) libraryMethod(ref program.Ref) *program.Method {
	if strings.HasPrefix(x.program.Text(ref.Owner), "java/") {
		return nil
	}
	owner := x.program.ClassAt(ref.Owner)
	if owner == nil || x.solver.Calls.IsContainer(owner.Name) {
		return nil
	}
	m := owner.Resolve(ref.Sig)
	if m == nil || m.Class.InJDK() || m.Class.Own() || !slices.ContainsFunc(m.Params(), x.isOpenType) ||
		slices.ContainsFunc(x.solver.Calls.Rules(ref), func(rule *rules.Rule) bool { return rule.Does == rules.Nothing }) {
		return nil
	}
	return m
}

// handOvers gives the solver a task for each place in one of the user's methods where a value goes to a library.
func (x *Inference) handOvers(m *program.Method) {
	if !x.hasLibraries {
		return
	}
	x.returnsToLibrary(m)
	if !slices.ContainsFunc(m.Uses(), func(use program.Use) bool {
		return use.Op <= program.CallDirect && x.libraryMethod(m.Class.Ref(use)) != nil || use.Op == program.New && x.isLibraryFunction(m.Class.Ref(use))
	}) {
		return
	}
	root := x.solver.Root(m)
	x.value(x.program.Class("java/lang/String"), because(originHandOver, reason.Start(reason.In(m, m.Line()), "any string", nil), m.Class.Unit))
	for _, call := range root.Calls {
		callee := x.libraryMethod(call.Ref)
		for i, arg := range call.Arguments() {
			if arg.Op == summary.Lambda && x.isLibraryFunction(arg.Ref) && program.ResultOf(x.program.Text(arg.Ref.Desc)) == program.ObjectDesc {
				x.handOverTask(arg.Link, root, call, x.program.ClassAt(arg.Ref.Owner).Unit, "is returned to %s", nil)
			}
			if callee != nil && arg.Type != program.StringDesc && x.isOpenType(callee.Params()[i]) {
				x.handOverTask(arg, root, call, callee.Class.Unit, "is handed to %s", func(e *flow.Eval) fate { return fateOf(e, call, arg) })
			}
		}
	}
}

func (x *Inference) isLibraryFunction(ref program.Ref) bool {
	c := x.program.ClassAt(ref.Owner)
	return c != nil && c.IsInterface() && !c.InJDK() && !c.Own() && !x.solver.Calls.IsContainer(c.Name)
}

// returnsToLibrary hands over what a callback returns as an Object, as a web framework's handlers do.
func (x *Inference) returnsToLibrary(m *program.Method) {
	if m.IsStatic() || !m.HasCode() || m.Result() != program.ObjectDesc && m.Result() != program.ClassDesc && m.Result() != "["+program.ClassDesc {
		return
	}
	for _, super := range m.Class.Supertypes() {
		if super.InJDK() || super.Own() || super.Declared(m.Sig) == nil || x.solver.Calls.IsContainer(super.Name) {
			continue
		}
		root := x.solver.Root(m)
		for _, r := range root.Returns {
			x.solver.Task(m.Class.Unit, func(e *flow.Eval) {
				for _, item := range e.Carried(e.Of(r.Args[0], root)) {
					x.handOver(item, super.Unit, root.At(r), "is returned to %s", super)
				}
			})
		}
		return
	}
}

func (x *Inference) handOverTask(value *summary.Node, root *flow.Frame, call *summary.Node, to *program.Unit, format string, follow func(*flow.Eval) fate) {
	x.solver.Task(root.Method.Class.Unit, func(e *flow.Eval) {
		carried := e.Carried(e.Of(value, root)).Where(func(item flow.Item) bool {
			return item.Kind != flow.Unknown
		})
		if len(carried) == 0 {
			return
		}
		if x.hasNoImplementation(call) {
			x.blind[to.ID] = true
		}
		outcome := kept
		if follow != nil {
			outcome = follow(e)
		}
		callee := program.Dotted(x.program.Text(call.Ref.Owner)) + "." + call.Text
		for _, item := range carried {
			switch {
			case outcome == kept:
				x.handOver(item, to, root.At(call), format, callee)
			case outcome == named && item.Kind == flow.Type && !root.Method.Class.Extends(item.Class()) && value.Op == summary.Class:
				// A class that gives only its own name to a library is naming a logger.
				x.nameClass(item.Class(), because(originHandOver, item.Trace.Then(root.At(call), "gives its name to %s", callee), to), true)
			}
		}
	})
}

// hasNoImplementation reports whether a call goes to an interface that something unseen implements, as an injected
// client or repository is.
func (x *Inference) hasNoImplementation(call *summary.Node) bool {
	owner := x.program.ClassAt(call.Ref.Owner)
	return owner != nil && !call.Direct && !owner.InJDK() && !owner.Own() && len(x.ledger.Reach.Instances(owner)) == 0
}

type handed struct {
	class *program.Class
	to    *program.Unit
	kind  flow.Kind
}

func (x *Inference) handOver(item flow.Item, to *program.Unit, at reason.Place, format string, subject any) {
	if item.Kind == flow.Unknown {
		return
	}
	c, why := item.Class(), because(originHandOver, item.Trace.Then(at, format, subject), to)
	if item.Kind != flow.Type && c.InJDK() {
		x.value(c, why)
		return
	}
	if item.Kind == flow.Type && item.Int > 0 {
		x.ledger.Array(item.Descriptor(), why)
	}
	if !x.once.Admit(handed{c, to, item.Kind}, &why) {
		return
	}
	x.offer(func() needs.Appetite { return forHanded(x.far[to.ID]) }, func(appetite needs.Appetite) {
		if c.Own() {
			x.feed(to, appetite)
		}
		x.give(c, item.Kind, appetite, why)
	})
}

// give registers a class for a library with this appetite. kind says whether the library got the class, an object of
// exactly that class, or an object of some subtype.
func (x *Inference) give(c *program.Class, kind flow.Kind, appetite needs.Appetite, why needs.Why) {
	if why.Cause == "" {
		why.Cause = c.String()
	}
	switch {
	case c.Own():
		x.ledger.Bind(c, appetite, why)
		if kind == flow.Instance {
			for _, sub := range x.program.OwnSubtypes(c) {
				x.ledger.Bind(sub, appetite, why.Then(reason.On(sub), "is a subtype of %s", c))
			}
		}
	case appetite.Has(needs.UsesFields|needs.UsesMethods) && why.Origin == originHandOver && c.Unit != why.Asker && x.ledger.IsData(c):
		x.ledger.Bind(c, appetite, why) // A model from a jar of its own.
	case kind != flow.Type:
		x.choose(c, why)
	case c.InJDK():
		x.ledger.Companions(c, appetite, why)
	default:
		if appetite.Has(needs.Constructs) {
			x.construct(c, why)
		}
		x.choose(c, why)
	}
}

// ownClass finds what one of the user's classes hands over by its declaration alone.
func (x *Inference) ownClass(c *program.Class) {
	x.annotatedOwnClass(c)
	switch {
	case !x.hasLibraries:
	case c.Super != nil && !c.Super.Own() && flow.IsToken(c):
		// Whichever library reads the token, it is not always the one that declares its superclass.
		why := because(originHandOver, reason.OfInstances(c, "the type token %s", c), c.Super.Unit)
		x.offer(func() needs.Appetite { return forHanded(x.libraries()) }, func(appetite needs.Appetite) {
			x.fedAll |= appetite
			for _, argument := range c.Signature().Params[0].Args {
				x.ledger.BindType(argument, appetite, why)
			}
		})
	case c.IsInterface() && !c.IsAnnotation() && !x.isImplemented(c):
		for _, super := range c.Interfaces {
			if !super.InJDK() && !super.Own() && !x.solver.Calls.IsContainer(super.Name) {
				trace := reason.Start(reason.On(c), "the interface %s, which nothing implements,", c)
				x.handOver(flow.ClassItem(c, trace), super.Unit, reason.On(c), "extends %s", super)
			}
		}
	}
}

func (x *Inference) isImplemented(c *program.Class) bool {
	return slices.ContainsFunc(x.program.OwnSubtypes(c), func(sub *program.Class) bool { return !sub.IsInterface() })
}
