package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

// maxAppliers is the number of methods that are searched for the calls of a lambda that was stored away.
const maxAppliers = 24

func (f *Frame) made(n *summary.Node, c *program.Class) *reason.Trace {
	return reason.Start(f.At(n), "a %s", c)
}

// apply is what a closure returns when call, in f, runs it or hands it to the JDK to run.
func (e *Eval) apply(closure Value, call *summary.Node, f *Frame) Set {
	lambda := closure.node
	if f.depth >= maxFrames || closure.frame.depth >= maxFrames {
		return e.Of(lambda.Link, closure.frame)
	}
	key := frameKey{call: call, caller: f, lambda: lambda, lexical: closure.frame}
	return e.Of(lambda.Link, e.intern(key, closure.frame.Graph))
}

// applyAll is what the functions that a call is given as one of its arguments return.
func (e *Eval) applyAll(function, call *summary.Node, f *Frame) Set {
	if function.Op == summary.Call && function.Text == "identity" && !call.Static {
		return e.contentsOf(e.Of(call.Args[0], f))
	}
	return e.Of(function, f).each(func(item Item) Set {
		switch item.Kind {
		case Closure:
			return e.apply(item.Value, call, f)
		case Object:
			return e.applyObject(item, function, f)
		case Instance:
			return Set{{Trace: item.Trace}}
		default:
			return nil
		}
	})
}

// applyObject is what a function that is written as a class returns.
func (e *Eval) applyObject(function Item, n *summary.Node, f *Frame) Set {
	for m := range function.Class().AllMethods() {
		if !m.HasCode() || m.IsStatic() || m.Result() != program.ObjectDesc || !m.IsPublic() {
			continue
		}
		if len(m.Params()) == 0 { // Nothing but the receiver to bind, as in a PrivilegedAction.
			return e.returns(e.enter(m, e.receiverOnly(n), f))
		}
		if found, ok := e.ResultOf(m); ok {
			return found
		}
	}
	return Set{{Trace: function.Trace}}
}

// receiverOnly stands for a call that the JDK makes on n without arguments.
func (s *Solver) receiverOnly(n *summary.Node) *summary.Node {
	if s.implied[n] == nil {
		s.implied[n] = &summary.Node{Op: summary.Call, Line: n.Line, Args: []*summary.Node{n}}
	}
	return s.implied[n]
}

// lambdaArgument is the value of a lambda's parameter.
func (e *Eval) lambdaArgument(param *summary.Node, f *Frame) Set {
	if f.lambda == param.Link {
		return e.argumentAt(f.call, f.caller, param)
	}
	if methods, ok := e.handled(param, e.Program.ClassAt(param.Link.Ref.Owner), f); ok {
		return methods
	}
	search := lambdaSearch{Eval: e, param: param}
	search.follow(param.Link, f, 0)
	if search.stored {
		search.appliers(f)
	}
	if !search.applied {
		search.found.addAll(e.unknown(param.Type, reason.Start(f.At(param), "is given to a lambda by code that flow cannot see", nil)))
	}
	return search.found.items
}

// argumentAt is what a call gives to the lambda's parameter: one of its own arguments if it is a call of the lambda,
// and otherwise what the holder that it is made on holds.
func (e *Eval) argumentAt(call *summary.Node, f *Frame, param *summary.Node) Set {
	lambda, at := param.Link, int(param.Int)
	arity := len(e.argumentTypes(lambda))
	if call.Text == lambda.Text && !call.Static && len(call.Args) == arity+1 && !slices.ContainsFunc(e.argumentTypes(call), isFunction) {
		return e.Of(call.Args[at+1], f)
	}
	owner := e.Program.ClassAt(call.Ref.Owner)
	if len(call.Args) < 2 || owner == nil || len(param.Type) == 1 {
		return e.unknown(param.Type, reason.Start(f.At(call), "is given to a lambda by %s", e.Program.NameOf(call.Ref)))
	}
	keyed := isMap(owner) && !call.Static
	switch {
	case keyed && at == 0 && strings.HasPrefix(call.Text, "compute"):
		return e.Of(call.Args[1], f)
	case keyed && at == 0 && call.Text != "merge":
		return keysOf(e.contentsOf(e.Of(call.Args[0], f)))
	case keyed:
		return valuesOf(e.contentsOf(e.Of(call.Args[0], f)), nil)
	case strings.HasPrefix(call.Args[0].Type, "["):
		return e.Elements(e.Of(call.Args[0], f))
	}
	return e.contentsOf(e.Of(call.Args[0], f))
}

// lambdaSearch follows a lambda forward from where it is made, to the calls that run it.
type lambdaSearch struct {
	*Eval
	param           *summary.Node
	found           union
	applied, stored bool
}

func (s *lambdaSearch) take(call *summary.Node, f *Frame) {
	s.applied = true
	s.found.addAll(s.argumentAt(call, f, s.param))
}

func (s *lambdaSearch) follow(n *summary.Node, f *Frame, steps int) {
	if s.steps--; steps > maxAliasSteps || s.steps < 0 {
		s.stored = true
		return
	}
	for _, use := range n.Uses {
		switch use.Op {
		case summary.Cast, summary.Phi:
			s.follow(use, f, steps+1)
		case summary.Call:
			s.followCall(use, n, f, steps)
		default:
			s.stored = true
		}
	}
}

func (s *lambdaSearch) followCall(call, n *summary.Node, f *Frame, steps int) {
	at := slices.Index(call.Arguments(), n)
	owner := s.Program.ClassAt(call.Ref.Owner)
	switch {
	case owner == nil:
	case at < 0 && call.Text == s.param.Link.Text:
		s.take(call, f)
	case at < 0:
		s.stored = true
	case owner.Name == "java/util/stream/Collectors":
		for _, use := range call.Uses {
			if use.Op == summary.Call && use.Text == "collect" {
				s.take(use, f)
			}
		}
	case (isHolder(owner.Name) || s.Calls.IsContainer(owner.Name)) && isFunction(s.argumentTypes(call)[at]):
		s.take(call, f)
	case f.Own() && !owner.Own() && !owner.InJDK():
		// A callback: the library decides what it is given.
	case !s.into(call, n, f, func(param *summary.Node, callee *Frame) { s.follow(param, callee, steps+1) }):
		s.stored = true
	}
}

// appliers finds the calls of the lambda's interface method, in code by the same author, whose receiver can be it.
func (s *lambdaSearch) appliers(f *Frame) {
	lambda := s.param.Link
	contract := s.Program.ClassAt(lambda.Ref.Owner)
	if contract == nil {
		return
	}
	var callers []*program.Method
	for _, super := range contract.Supertypes() {
		if virtual := s.Reach.Virtual(super, lambda.Ref.Sig); virtual != nil {
			s.Watch(virtual)
			callers = append(callers, s.Reach.CallersOf(virtual)...)
		}
	}
	if s.steps -= len(callers) / 64; s.steps < 0 {
		s.applied = false
		return
	}
	home := f.Method.Class
	callers = slices.DeleteFunc(callers, func(m *program.Method) bool {
		return m.Class.Unit != home.Unit && (!m.Class.Own() || !home.Own())
	})
	if len(callers) > maxAppliers {
		callers = slices.DeleteFunc(callers, func(m *program.Method) bool { return m.Class.Package() != home.Package() })
	}
	for _, m := range callers[:min(len(callers), maxAppliers)] {
		root := s.Root(m)
		for _, call := range root.Calls {
			if call.Ref.Sig == lambda.Ref.Sig && !call.Static &&
				slices.ContainsFunc(s.Of(call.Args[0], root), func(item Item) bool { return item.node == lambda }) {
				s.take(call, root)
			}
		}
	}
}
