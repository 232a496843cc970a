package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

// maxBoundSteps is how many values are followed forward from a lookup in search of a cast.
const maxBoundSteps = 200

// Bounds are the types that the class found by a lookup, or an instance of it, is cast to. It is nil if there are none.
func (e *Eval) Bounds(lookup *summary.Node, f *Frame) []*program.Class {
	search := boundSearch{Eval: e, seen: map[memoKey]bool{}}
	search.follow(lookup, f)
	if search.unbounded {
		return nil
	}
	return search.found
}

type boundSearch struct {
	*Eval
	seen      map[memoKey]bool
	found     []*program.Class
	unbounded bool
}

// follow reports whether it found a cast downstream of n.
func (s *boundSearch) follow(n *summary.Node, f *Frame) (bounded bool) {
	if s.seen[memoKey{n, f}] || len(s.seen) > maxBoundSteps {
		return len(s.found) > 0
	}
	s.seen[memoKey{n, f}] = true
	var returns bool
	for _, use := range n.Uses {
		switch use.Op {
		case summary.Cast:
			bounded = s.take(s.Program.ClassOf(use.Type)) || s.follow(use, f) || bounded
		case summary.Phi, summary.Element:
			bounded = s.follow(use, f) || bounded
		case summary.Call:
			bounded = s.followCall(use, n, f) || bounded
		case summary.Return:
			returns = true
		default:
		}
	}
	if returns && !bounded {
		return s.followReturn(f)
	}
	return bounded
}

func (s *boundSearch) take(c *program.Class) bool {
	if c == nil || c.Super == nil || c.Name == "java/lang/Class" || strings.HasPrefix(c.Name, "java/lang/reflect/") {
		return false
	}
	if !slices.Contains(s.found, c) {
		s.found = append(s.found, c)
	}
	return true
}

func (s *boundSearch) takeAll(n *summary.Node, f *Frame) bool {
	types := s.Of(n, f)
	if types.Lost() != nil {
		return false
	}
	bounded := false
	for _, item := range types {
		bounded = item.IsClass() && s.take(item.Class()) || bounded
	}
	return bounded
}

func (s *boundSearch) followCall(call, n *summary.Node, f *Frame) (bounded bool) {
	switch receiver := !call.Static && call.Args[0] == n; call.Text {
	case "asSubclass":
		return receiver && len(call.Args) == 2 && s.takeAll(call.Args[1], f) || s.follow(call, f)
	case "cast", "isInstance", "isAssignableFrom":
		return !receiver && s.takeAll(call.Args[0], f) || call.Text == "cast" && s.follow(call, f)
	case "getConstructor", "getDeclaredConstructor", "getConstructors", "getDeclaredConstructors", "newInstance",
		"findConstructor", "allocateInstance", "requireNonNull":
		return s.follow(call, f)
	case "invoke", "invokeExact":
		return receiver && n.Text == "findConstructor" && (s.take(s.Program.ClassOf(call.Type)) || s.follow(call, f))
	}
	// Into a helper that instantiates the class. What it returns comes back out through followReturn.
	if n.Type == program.ClassDesc && (f.Own() || call.Static) {
		s.into(call, n, f, func(param *summary.Node, callee *Frame) {
			bounded = callee.call != nil && s.follow(param, callee) || bounded
		})
	}
	return bounded
}

// followReturn goes on in the callers. A class is bounded only if every one of them casts it.
func (s *boundSearch) followReturn(f *Frame) bool {
	if f.call != nil {
		return s.follow(f.call, f.caller)
	}
	sites, _ := s.callSites(f.Method, maxOtherCallers)
	bounded := 0
	for _, site := range sites {
		if s.follow(site.node, site.frame) {
			bounded++
		}
	}
	s.unbounded = s.unbounded || bounded > 0 && bounded < len(sites)
	return bounded > 0
}
