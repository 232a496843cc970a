package infer

import (
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

// libraryModels are the reached library methods that call into another project with a class or an object, by the unit
// that they call, until that unit turns out to be a binder. An SDK gives its own model classes to a JSON library so.
type libraryModels struct {
	crossings map[*program.Unit][]*program.Method
	groups    map[*classpath.Root]string
}

// sameProject reports whether two classes are from one library, or from jars of one group.
func (x *Inference) sameProject(a, b *program.Class) bool {
	group := func(root *classpath.Root) string {
		if _, known := x.groups[root]; !known {
			x.groups[root] = root.Coordinates().GroupID
		}
		return x.groups[root]
	}
	if a.Unit.Root == b.Unit.Root {
		return a.Unit == b.Unit || strings.Count(a.Unit.Package, "/") > 1 && program.Folder(a.Unit.Package) == program.Folder(b.Unit.Package)
	}
	return group(a.Unit.Root) != "" && group(a.Unit.Root) == group(b.Unit.Root)
}

// crossing notes a call from a library's method, if it may hand a model to another project.
func (x *Inference) crossing(m *program.Method, ref program.Ref) {
	if strings.HasPrefix(x.program.Text(ref.Owner), "java/") {
		return
	}
	owner := x.program.ClassAt(ref.Owner)
	if owner == nil || owner.InJDK() || x.sameProject(owner, m.Class) {
		return
	}
	if waiting := x.crossings[owner.Unit]; (len(waiting) == 0 || waiting[len(waiting)-1] != m) && x.libraryMethod(ref) != nil {
		x.crossings[owner.Unit] = append(waiting, m)
	}
}

// bindLibraryModels follows the noted calls into the units that have become known as binders.
func (x *Inference) bindLibraryModels() {
	for _, to := range x.program.Units {
		if appetite := x.near[to.ID]; appetite.Has(needs.Walks) && appetite.Has(needs.UsesFields|needs.UsesMethods) {
			for _, m := range x.crossings[to] {
				x.solver.Task(m.Class.Unit, func(e *flow.Eval) { x.bindModelsIn(e, m, to) })
			}
			delete(x.crossings, to)
		}
	}
}

func (x *Inference) bindModelsIn(e *flow.Eval, m *program.Method, to *program.Unit) {
	root := e.Root(m)
	isModel := func(c *program.Class) bool { return c.Unit == m.Class.Unit && needs.IsData(c) }
	for _, call := range root.Calls {
		callee := x.libraryMethod(call.Ref)
		// A generic class holds what it is given, as a collection does, or was told the type when it was made.
		if callee == nil || x.program.ClassAt(call.Ref.Owner).Unit != to || len(callee.Class.Signature().TypeParams) > 0 {
			continue
		}
		for i, arg := range call.Arguments() {
			if arg.Type == program.StringDesc || !x.isOpenType(callee.Params()[i]) {
				continue
			}
			// Libraries pass each other all sorts of objects, so one counts only if it is declared as a model at the call.
			if declared := x.program.ClassOf(arg.Type); arg.Type != program.ClassDesc && arg.Type != "["+program.ClassDesc && (declared == nil || !isModel(declared)) {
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
	if c.Super == nil || c.Super.InJDK() || !c.IsAnonymous() || x.sameProject(c, c.Super) || !flow.IsToken(c) {
		return
	}
	x.offer(func() needs.Appetite { return forHanded(x.libraries()) }, func(appetite needs.Appetite) {
		why := because(originHandOver, reason.OfInstances(c, "the type token %s", c), c.Super.Unit)
		x.program.Mentioned(c.Signature().Params[0], func(argument *program.Class, _, depth int) {
			if depth > 0 && needs.IsData(argument) {
				x.ledger.Bind(argument, appetite, why)
			}
		})
	})
}
