package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// The implementations of a virtual method whose results are followed.
const (
	maxOwnTargets     = 256
	maxLibraryTargets = 6
)

// call is the result of a call.
func (e *Eval) call(n *summary.Node, f *Frame) Set {
	for _, rule := range e.Calls.Rules(n.Ref) {
		if found, ok := e.result(rule, n, f); ok {
			return join(found, e.overridden(n, f))
		}
	}
	owner := e.Program.ClassAt(n.Ref.Owner)
	if owner == nil {
		if n.Text == "clone" && !n.Static { // Of an array.
			return e.Of(n.Args[0], f)
		}
		return e.opaque(n, f)
	}
	declared := owner.Resolve(n.Ref.Sig)
	switch {
	case e.Calls.IsContainer(owner.Name):
		return e.containerCall(n, f, owner)
	case owner.IsAnnotation() && declared != nil && !declared.Class.InJDK():
		return e.annotationElement(n, f, declared)
	case declared == nil && owner.InJDK():
		return e.platformCall(n, f, owner, owner)
	case declared == nil:
		return e.opaque(n, f)
	case declared.Class.InJDK():
		return e.platformCall(n, f, owner, declared.Class)
	case f.Own() && !declared.Class.Own() && !n.Static && !carriesNames(n.Type) && !declared.IsAbstract():
		// An object that a library makes for the user is not worth a search through that library.
		return e.opaque(n, f)
	case n.Direct || declared.Has(classfile.AccPrivate|classfile.AccFinal):
		return e.returned(declared, n, f)
	}
	return e.dispatch(n, f, owner)
}

// overridden is what the user's overrides of a dynamic call return, as a class loader of their own may.
func (e *Eval) overridden(n *summary.Node, f *Frame) Set {
	if n.Direct || !e.thorough(f.Method.Class) {
		return nil
	}
	targets, _ := e.targets(n, e.Program.ClassAt(n.Ref.Owner))
	own := slices.DeleteFunc(slices.Clone(targets), func(m *program.Method) bool { return !m.Class.Own() })
	return e.returnedByAll(own, n, f).Where(func(item Item) bool { return item.Kind != Unknown })
}

// opaque is the result of a call that is not followed.
func (e *Eval) opaque(n *summary.Node, f *Frame) Set {
	return e.unknown(n.Type, reason.Start(f.At(n), "is the result of %s", e.Program.NameOf(n.Ref)))
}

// targets are the methods that reach found a virtual call to run, and whether a lambda or proxy may take it too.
func (e *Eval) targets(n *summary.Node, owner *program.Class) (methods []*program.Method, lambdas bool) {
	e.Watch(owner)
	if virtual := e.Reach.Virtual(owner, n.Ref.Sig); virtual != nil {
		methods = virtual.Targets[:min(len(virtual.Targets), maxOwnTargets+1)] // One more says that there are too many.
	}
	return methods, owner.InJDK() || owner.IsInterface() && e.Reach.HasLambdas(owner)
}

// dispatch is the result of a virtual call.
func (e *Eval) dispatch(n *summary.Node, f *Frame, owner *program.Class) Set {
	targets, lambdas := e.targets(n, owner)
	if !lambdas && len(targets) == 1 {
		return e.returned(targets[0], n, f)
	}
	if !e.thorough(f.Method.Class) && !lambdas && !isNear(n.Args[0], f) {
		return e.returnedByAll(targets, n, f)
	}
	var u union
	var chosen []*program.Method
	choose := func(c *program.Class) {
		if m := c.Resolve(n.Ref.Sig); m == nil || m.Class.InJDK() || m.IsAbstract() {
			u.addAll(e.opaque(n, f))
		} else if !slices.Contains(chosen, m) {
			chosen = append(chosen, m)
		}
	}
	for _, receiver := range e.Of(n.Args[0], f) {
		switch c := receiver.Class(); {
		case receiver.Kind == Closure && receiver.node.Text == n.Text:
			u.addAll(e.apply(receiver.Value, n, f))
		case receiver.Kind == Closure:
			choose(owner)
		case receiver.Kind == Object && c.Extends(owner):
			choose(c)
		case receiver.Kind == Instance && !c.InJDK() && c.Extends(owner):
			e.Watch(c)
			for _, sub := range e.Reach.Instances(c) {
				if choose(sub); len(chosen) > maxOwnTargets {
					break
				}
			}
		case receiver.Kind == Unknown, receiver.Kind == Instance && related(c, owner):
			if lambdas || len(targets) == 0 {
				u.addAll(e.opaque(n, f))
			}
			if !owner.InJDK() {
				chosen = distinct(append(chosen, targets...))
			}
		}
	}
	return join(u.items, e.returnedByAll(chosen, n, f))
}

func (e *Eval) returnedByAll(methods []*program.Method, n *summary.Node, f *Frame) Set {
	var u union
	followed, skipped := 0, false
	for _, m := range methods {
		if e.thorough(m.Class) && followed < maxOwnTargets || len(methods) <= maxLibraryTargets {
			u.addAll(e.returned(m, n, f))
			followed++
		} else {
			skipped = true
		}
	}
	if skipped {
		u.addAll(e.unknown(n.Type, reason.Start(f.At(n), "%s has too many implementations to follow", e.Program.NameOf(n.Ref))))
	}
	return u.items
}

// isNear reports whether a node can be evaluated without a search through callers or writers.
func isNear(n *summary.Node, f *Frame) bool {
	switch f = f.scope(n); n.Op {
	case summary.New, summary.Lambda:
		return true
	case summary.GetField:
		return n.Static || isNear(n.Args[0], f)
	case summary.Cast:
		return isNear(n.Args[0], f)
	case summary.Param:
		return f.call != nil && isNear(f.call.Args[n.Int], f.caller)
	default:
		return false
	}
}

// returned is what m returns to one call.
func (e *Eval) returned(m *program.Method, n *summary.Node, f *Frame) Set {
	if !m.HasCode() {
		return e.opaque(n, f)
	}
	if !e.thorough(m.Class) && e.cell.distance+e.stepCost(m.Class, n.Type)+f.depth > maxDistance {
		e.cell.cut = true
		return e.opaque(n, f)
	}
	root := e.Root(m)
	if slices.ContainsFunc(root.Returns, func(r *summary.Node) bool { return r.Params != 0 }) {
		if callee := e.enter(m, n, f); callee != root {
			return e.returns(callee)
		}
	}
	if found, ok := e.ResultOf(m); ok {
		return found
	}
	return e.opaque(n, f)
}

// ResultOf is what m returns to any caller.
func (e *Eval) ResultOf(m *program.Method) (Set, bool) {
	return e.read(cellKey{resultCell, 0, m}, m.Class, m.Result(), func(e *Eval) Set { return e.returns(e.Root(m)) })
}

func (e *Eval) returns(f *Frame) Set {
	var u union
	for _, r := range f.Returns {
		if s := e.Of(r.Args[0], f); f.Method.IsSynthetic() {
			u.addAll(s)
		} else {
			u.addAll(s.then(f.At(r), "is returned by %s", f.Method))
		}
	}
	if f.Partial {
		u.addAll(e.unknown(f.Method.Result(), reason.Start(reason.In(f.Method, 0), "%s is too large to follow", f.Method)))
	}
	return u.items
}

// platformCall is the result of a call to a method that the JDK declares in class, made on the static type owner.
func (e *Eval) platformCall(n *summary.Node, f *Frame, owner, class *program.Class) Set {
	var found Set
	var ok bool
	switch name := class.Name; {
	case n.Text == "getClass" && len(n.Args) == 1:
		if c := e.Program.ClassOf(n.Args[0].Type); c != nil && c.InJDK() && c.Has(classfile.AccFinal) && n.Args[0].Type[0] == 'L' {
			return Set{ClassItem(c, reason.Start(f.At(n), "the class of any %s", c))}
		}
		return e.ClassesOf(e.Of(n.Args[0], f))
	case name == "java/lang/Class":
		found, ok = e.classCall(n, f)
	case strings.HasPrefix(name, "java/lang/reflect/"), strings.HasPrefix(name, "java/lang/invoke/"), strings.HasPrefix(name, "java/beans/"):
		found, ok = e.reflectCall(n, f)
	case isStream(name), name == "java/util/ResourceBundle", name == "java/util/PropertyResourceBundle":
		found, ok = e.streamCall(n, f)
	default:
		found, ok = e.textCall(n, f, name)
	}
	switch {
	case ok:
		return found
	case isHolder(class.Name) && !isFunction(class.Descriptor()):
		return e.containerCall(n, f, owner)
	case !n.Direct && (isFunction(class.Descriptor()) || class.Name == "java/lang/ClassValue" || !owner.InJDK() && n.Text != "toString"):
		return e.dispatch(n, f, owner)
	}
	return e.opaque(n, f)
}

// Callees are the methods with code that a call can run, if they are few enough to follow.
func (e *Eval) Callees(n *summary.Node) ([]*program.Method, bool) {
	owner := e.Program.ClassAt(n.Ref.Owner)
	if owner == nil {
		return nil, false
	}
	declared := owner.Resolve(n.Ref.Sig)
	if declared == nil || declared.Class.InJDK() || e.Calls.IsContainer(owner.Name) {
		return nil, false
	}
	if n.Direct || declared.Has(classfile.AccPrivate|classfile.AccFinal) {
		return []*program.Method{declared}, declared.HasCode()
	}
	targets, lambdas := e.targets(n, owner)
	native := slices.ContainsFunc(targets, func(m *program.Method) bool { return !m.HasCode() })
	return targets, !lambdas && !native && len(targets) > 0 && len(targets) <= maxLibraryTargets
}

// into calls visit with the parameter that receives value in each method that call can run, and reports whether those
// are all.
func (e *Eval) into(call, value *summary.Node, f *Frame, visit func(param *summary.Node, callee *Frame)) bool {
	methods, ok := e.Callees(call)
	if !ok {
		return false
	}
	for _, m := range methods {
		callee := e.enter(m, call, f)
		for i, arg := range call.Args {
			if arg == value && i < len(callee.Params) {
				visit(callee.Params[i], callee)
			}
		}
	}
	return true
}
