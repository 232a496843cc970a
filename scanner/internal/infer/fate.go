package infer

import (
	"slices"

	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

// fate is what a library does with an argument.
type fate uint8

const (
	ignored fate = iota // It only tests or prints it.
	named               // It takes the name of the class.
	kept                // It stores it, reflects on it, or passes it on too far to follow.
)

// maxFateSteps is how many values are followed into a library before an argument counts as kept.
const maxFateSteps = 48

// fateOf follows an argument forward into the methods that a call can run. Much of what goes to a library as an Object
// or a Class is only checked, compared or printed.
func fateOf(e *flow.Eval, call, argument *summary.Node) fate {
	search := fateSearch{Eval: e, seen: map[*summary.Node]bool{}}
	search.enter(call, argument)
	return search.worst
}

// keepsAny reports whether a call can run a method that keeps a parameter of one of some types.
func keepsAny(e *flow.Eval, call *summary.Node, ofType func(desc string) bool) bool {
	methods, ok := e.Callees(call)
	return !ok || slices.ContainsFunc(methods, func(m *program.Method) bool {
		params := e.Root(m).Params
		return slices.ContainsFunc(params[len(params)-len(m.Params()):], func(param *summary.Node) bool {
			search := fateSearch{Eval: e, seen: map[*summary.Node]bool{}}
			if ofType(param.Type) {
				search.follow(param)
			}
			return search.worst == kept
		})
	})
}

type fateSearch struct {
	*flow.Eval
	seen  map[*summary.Node]bool
	worst fate
}

// enter follows value into a call, and reports whether the call may return it.
func (s *fateSearch) enter(call, value *summary.Node) (returned bool) {
	methods, ok := s.Callees(call)
	if !ok {
		s.worst = kept
		return false
	}
	for _, m := range methods {
		params := s.Root(m).Params
		for i, arg := range call.Args {
			if arg == value && i < len(params) {
				returned = s.follow(params[i]) || returned
			}
		}
	}
	return returned
}

func (s *fateSearch) follow(n *summary.Node) (returned bool) {
	if len(s.seen) > maxFateSteps {
		s.worst = kept
	}
	if s.worst == kept || s.seen[n] {
		return s.worst != kept
	}
	s.seen[n] = true
	for _, use := range n.Uses {
		switch use.Op {
		case summary.Return:
			returned = true
		case summary.Cast, summary.Phi, summary.Element:
			returned = s.follow(use) || returned
		case summary.Call:
			returned = s.passes(use, n) && s.follow(use) || returned
		case summary.Concat:
		default:
			s.worst = kept
		}
	}
	return returned
}

// passes reports whether the result of a call that uses n may be n, or its class.
func (s *fateSearch) passes(call, n *summary.Node) bool {
	if owner := s.Program.ClassAt(call.Ref.Owner); owner == nil || !owner.InJDK() {
		return s.enter(call, n)
	}
	switch call.Text {
	case "getClass", "requireNonNull":
		return true
	case "cast":
		return call.Args[0] != n
	case "getName", "getCanonicalName", "getTypeName":
		s.worst = max(s.worst, named)
	case "equals", "hashCode", "toString", "valueOf", "append", "isInstance", "isAssignableFrom", "isInterface", "isArray",
		"isPrimitive", "getSimpleName", "getClassLoader", "getPackage", "getPackageName", "getModule", "getResource",
		"getResourceAsStream", "getProtectionDomain", "desiredAssertionStatus", "isNull", "nonNull", "isEmpty", "size":
	default:
		s.worst = kept
	}
	return false
}
