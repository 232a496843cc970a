package infer

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// libraryModels are the reached library methods that call into another project with a class or an object, by the unit
// that they call, until that unit turns out to be a binder. An SDK gives its own model classes to a JSON library so.
type libraryModels struct {
	crossings [][]crossing
	keeps     map[program.Ref]bool
}

type crossing struct {
	from *program.Method
	use  program.Use
}

// sameProject reports whether two classes are from one library, or from jars of one group.
func sameProject(a, b *program.Class) bool {
	if a.Unit.Root == b.Unit.Root {
		return a.Unit == b.Unit || strings.Count(a.Unit.Package, "/") > 1 && program.Folder(a.Unit.Package) == program.Folder(b.Unit.Package)
	}
	return a.Unit.Group() != "" && a.Unit.Group() == b.Unit.Group()
}

// crossing notes a call from a library's method, if it may hand a model to another project.
func (x *Inference) crossing(m *program.Method, use program.Use) {
	ref := m.Class.Ref(use)
	if strings.HasPrefix(x.program.Text(ref.Owner), "java/") {
		return
	}
	if owner := x.program.ClassAt(ref.Owner); owner != nil && !owner.InJDK() && !sameProject(owner, m.Class) && !strings.HasPrefix(x.program.Text(ref.Desc), "()") {
		x.crossings[owner.Unit.ID] = append(x.crossings[owner.Unit.ID], crossing{m, use})
	}
}

// bindLibraryModels follows the noted calls into the units that have become known as binders.
func (x *Inference) bindLibraryModels() {
	for _, to := range x.program.Units {
		appetite, crossings := x.near[to.ID], x.crossings[to.ID]
		if len(crossings) == 0 || !appetite.Has(needs.Walks) || !appetite.Has(needs.UsesFields|needs.UsesMethods) {
			continue
		}
		x.crossings[to.ID] = nil
		var last *program.Method
		for _, call := range crossings {
			if m := call.from; m != last && x.mayGiveModel(m, call.use) {
				last = m
				x.solver.Prepare(m)
				x.solver.Task(m.Class.Unit, func(e *flow.Eval) { x.bindModelsIn(e, m, to) })
			}
		}
	}
}

// binderMethod is the library's method that a call names, if it could be given a model. A generic class holds what it
// is given, as a collection does, or was told the type when it was made.
func (x *Inference) binderMethod(ref program.Ref) *program.Method {
	if callee := x.libraryMethod(ref); callee != nil && !callee.Class.IsGeneric() {
		return callee
	}
	return nil
}

// mayGiveModel judges a call without reading the method that makes it. Most calls go to a check such as notNull, or
// come from a method that has no model at hand.
func (x *Inference) mayGiveModel(m *program.Method, use program.Use) bool {
	ref := m.Class.Ref(use)
	keeps, known := x.keeps[ref]
	if !known {
		callee := x.binderMethod(ref)
		keeps = callee != nil && keepsAny(x.solver.Now(callee.Class.Unit), &summary.Node{Ref: ref, Direct: use.Op == program.CallDirect}, x.isOpenType)
		x.keeps[ref] = keeps
	}
	desc := x.program.Text(ref.Desc)
	return keeps && (strings.Contains(desc, program.ClassDesc) || strings.Contains(desc, typeDesc) || x.meetsModel(m))
}

// meetsModel reports whether a method has a model of its unit as its receiver, in a field of that, as a parameter, as a
// literal, or from a call.
func (x *Inference) meetsModel(m *program.Method) bool {
	isModel := func(desc string) bool {
		name := classfile.ElementClass(desc)
		return name != "" && !strings.HasPrefix(name, "java/") && x.isModelOf(m.Class.Unit, x.program.Class(name))
	}
	return x.isModelOf(m.Class.Unit, m.Class) || slices.ContainsFunc(m.Params(), isModel) ||
		slices.ContainsFunc(m.Class.Fields, func(f program.Field) bool { return isModel(f.Desc()) }) ||
		slices.ContainsFunc(m.Uses(), func(use program.Use) bool {
			ref := m.Class.Ref(use)
			if use.Op == program.New || use.Op == program.Literal {
				return x.isModelOf(m.Class.Unit, x.program.ClassAt(ref.Owner))
			}
			return isModel(program.ResultOf(x.program.Text(ref.Desc)))
		})
}

func (x *Inference) isModelOf(unit *program.Unit, c *program.Class) bool {
	return c != nil && c.Unit == unit && x.ledger.IsData(c)
}

func (x *Inference) bindModelsIn(e *flow.Eval, m *program.Method, to *program.Unit) {
	root := e.Root(m)
	isModel := func(c *program.Class) bool { return x.isModelOf(m.Class.Unit, c) }
	for _, call := range root.Calls {
		callee := x.binderMethod(call.Ref)
		if callee == nil || x.program.ClassAt(call.Ref.Owner).Unit != to {
			continue
		}
		for i, arg := range call.Arguments() {
			if arg.Type == program.StringDesc || !x.isOpenType(callee.Params()[i]) {
				continue
			}
			// Libraries pass each other all sorts of objects, so one counts only if it is declared as a model at the call.
			if declared := x.program.ClassOf(arg.Type); arg.Type != program.ClassDesc && arg.Type != "["+program.ClassDesc && !isModel(declared) {
				continue
			}
			models := e.Carried(e.Of(arg, root)).Where(func(item flow.Item) bool { return item.Kind != flow.Unknown && isModel(item.Class()) })
			if len(models) == 0 || fateOf(e, call, arg) != kept {
				continue
			}
			for _, item := range models {
				why := because(originHandOver, item.Trace.Then(root.At(call), "is handed to %s", callee), to)
				x.ledger.Bind(item.Class(), forHanded(x.far[to.ID]), why)
			}
		}
	}
}

// libraryToken binds the type arguments of a library's type token, if another project declares its superclass.
func (x *Inference) libraryToken(c *program.Class) {
	if c.Super == nil || c.Super.InJDK() || !c.IsAnonymous() || sameProject(c, c.Super) || !flow.IsToken(c) {
		return
	}
	x.offer(func() needs.Appetite { return forHanded(x.libraries()) }, func(appetite needs.Appetite) {
		why := because(originHandOver, reason.OfInstances(c, "the type token %s", c), c.Super.Unit)
		x.program.Mentioned(c.Signature().Params[0], func(argument *program.Class, _, depth int) {
			if depth > 0 && x.ledger.IsData(argument) {
				x.ledger.Bind(argument, appetite, why)
			}
		})
	})
}
