package flow

import (
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// callSite is a call in the root frame of the method that makes it.
type callSite struct {
	node  *summary.Node
	frame *Frame
}

// callSites are the calls that can run m, if no more than limit library methods make them, and otherwise the user's.
// missing says why there may be others.
func (e *Eval) callSites(m *program.Method, limit int) (sites []callSite, missing string) {
	if e.Watch(m); e.skimming {
		limit = min(limit, maxSkimCallers)
	}
	callers := e.Reach.Callers(m)
	switch {
	case len(callers) == 0 && !e.Reach.Entered(m):
		missing = "no code on the class path calls %s"
	case e.Reach.Entered(m) && (len(callers) == 0 || !m.Class.Own() || e.Reach.LookedUp(m) || len(m.Annotations()) > 0):
		missing = "%s is called by reflection"
	}
	if len(callers) > limit {
		own := slices.DeleteFunc(slices.Clone(callers), func(c *program.Method) bool { return !e.thorough(c.Class) })
		if len(callers)-len(own) > limit {
			callers, missing = own, "%s has too many callers to follow"
		}
	}
	if len(callers) > 1 && e.steps > len(callers) {
		e.Prepare(callers[1:]...)
	}
	for _, caller := range callers {
		if e.steps--; e.steps < 0 {
			return sites, "%s has too many callers to follow"
		}
		if len(callers) > 1 && e.isIdleForwarder(caller, m) {
			continue
		}
		root := e.Root(caller)
		if root.Partial {
			missing = "%s is called by a method that is too large to follow"
		}
		for _, call := range root.Calls {
			if call.Ref.Sig == m.Sig && e.runs(call, root, m) {
				sites = append(sites, callSite{call, root})
			}
		}
	}
	return sites, missing
}

// isIdleForwarder reports whether a method is static, only passes its arguments on to m under the same name, and nothing calls
// it. Compilers add such methods for other languages to call: Scala for each method of an object.
func (e *Eval) isIdleForwarder(caller, m *program.Method) bool {
	if caller.Sig.Name != m.Sig.Name || len(caller.Uses()) > 2 || !caller.IsStatic() || m.IsStatic() {
		return false
	}
	e.Watch(caller)
	return e.Reach.Version(caller) == 0
}

func distinct(methods []*program.Method) []*program.Method {
	if len(methods) < 2 {
		return methods
	}
	seen := make(map[*program.Method]bool, len(methods))
	return slices.DeleteFunc(slices.Clone(methods), func(m *program.Method) bool {
		repeated := seen[m]
		seen[m] = true
		return repeated
	})
}

// runs reports whether a call with m's signature can run m.
func (e *Eval) runs(call *summary.Node, f *Frame, m *program.Method) bool {
	owner := e.Program.ClassAt(call.Ref.Owner)
	if owner == nil || call.Static != m.IsStatic() {
		return false
	}
	if call.Direct || m.Has(classfile.AccPrivate) {
		return owner.Resolve(m.Sig) == m
	}
	virtual := e.Reach.Virtual(owner, m.Sig)
	if !e.Reach.Runs(virtual, m) {
		return false
	}
	if len(virtual.Targets) == 1 && !owner.IsInterface() || !e.thorough(f.Method.Class) && !isNear(call.Args[0], f) {
		return true
	}
	return slices.ContainsFunc(e.Of(call.Args[0], f), func(receiver Item) bool {
		return receiver.Kind == Unknown || receiver.Kind == Instance && related(receiver.Class(), m.Class) ||
			receiver.Kind == Object && receiver.Class().Resolve(m.Sig) == m ||
			receiver.Kind == Closure && m.Class.IsInterface()
	})
}

// related reports whether one object could be an instance of both classes.
func related(a, b *program.Class) bool {
	return a.Extends(b) || b.Extends(a) ||
		a.IsInterface() && !b.Has(classfile.AccFinal) || b.IsInterface() && !a.Has(classfile.AccFinal)
}

// parameter is the value of a parameter in a frame.
func (e *Eval) parameter(n *summary.Node, f *Frame) Set {
	m := f.Method
	receiver := n.Int == 0 && !m.IsStatic()
	switch {
	case f.call != nil && receiver:
		return e.Of(f.call.Args[0], f.caller).each(func(item Item) Set { return narrowObject(item, m.Class) }).
			resolveLost(m.Class)
	case f.call != nil:
		return e.Of(f.call.Args[n.Int], f.caller).then(f.caller.At(f.call), "is passed to %s", m)
	case receiver:
		return Set{{Value: Value{Kind: Instance, ref: m.Class}, Trace: reason.Start(reason.In(m, 0), "any instance of %s", m.Class)}}
	case f.caller != nil: // The frame stands for the callers that are not known.
		_, missing := e.callSites(m, maxNameCallers)
		return e.unknownParameter(n, f, missing)
	}
	root := e.Root(m)
	found, ok := e.read(cellKey{argumentCell, n.Int, m}, m.Class, n.Type, func(e *Eval) Set { return e.arguments(n, root) })
	if !ok {
		return e.unknownParameter(n, f, "the callers of %s are too far away to follow")
	}
	return found
}

// arguments is what all callers pass for a parameter.
func (e *Eval) arguments(n *summary.Node, root *Frame) Set {
	limit := maxOtherCallers
	if carriesNames(n.Type) {
		limit = maxNameCallers
	}
	sites, missing := e.callSites(root.Method, limit)
	var u union
	for _, site := range sites {
		passed := e.inContexts(site.node.Args[n.Int], site.frame)
		if !e.thorough(site.frame.Method.Class) && len(sites) > 2 && len(passed) > maxMerged {
			passed, _ = overflow(nil, passed)
		}
		u.addAll(passed.then(site.frame.At(site.node), "is passed to %s", root.Method))
	}
	if missing != "" {
		u.addAll(e.unknownParameter(n, root, missing))
	}
	return u.items
}

// inContexts evaluates a node of a root frame. A string is built once for each caller, so that its parts belong together.
func (e *Eval) inContexts(n *summary.Node, root *Frame) Set {
	if n.Type != program.StringDesc || n.Op != summary.Concat && n.Op != summary.Call {
		return e.Of(n, root)
	}
	var u union
	for _, f := range (splitter{Eval: e}).contexts(root, n.Params, splitLevels/2, maxContexts) {
		u.addAll(e.Of(n, f))
	}
	return u.items
}

func (e *Eval) unknownParameter(n *summary.Node, f *Frame, why string) Set {
	if why == "" {
		return nil
	}
	m := f.Method
	if methods, ok := e.handled(n, m.Class, f); ok {
		return methods
	}
	trace := reason.Start(reason.In(m, int(f.Line)), why, m)
	if !m.Class.Own() {
		return e.unknown(n.Type, trace)
	}
	params := m.Signature().Params
	if at := int(n.Int) - len(f.Params) + len(params); at >= 0 && at < len(params) {
		return join(e.unknown(n.Type, trace), e.mentioned(params[at], trace))
	}
	return e.unknown(n.Type, trace)
}
