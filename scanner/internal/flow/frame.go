package flow

import (
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

const (
	// maxFrames bounds a chain of calls that is followed with its own arguments. Past it, a method's result is taken
	// over all its callers.
	maxFrames        = 8
	maxLibraryFrames = 5
	// The library methods that may call a method before its parameter counts as unknown. The user's callers always count.
	maxNameCallers  = 200
	maxOtherCallers = 12
	maxSkimCallers  = 8 // Either, after [Solver.Skim].
	// maxMerged is the number of values that one of several callers in a library may pass. A table is passed along
	// one path; what arrives in bulk from many sides is everything that a hub has seen.
	maxMerged = 48
)

// Frame is a method's graph with its parameters bound to one call, or in a root frame to all. Frames are interned.
type Frame struct {
	*summary.Graph
	frameKey
	depth int
}

type frameKey struct {
	method *program.Method
	call   *summary.Node // The call that entered the method, or that applied the lambda.
	caller *Frame
	// When a lambda is applied, the frame binds only the lambda's parameters, and lexical holds all else.
	lambda  *summary.Node
	lexical *Frame
}

// Own reports whether the frame is in the user's code.
func (f *Frame) Own() bool { return f.Method.Class.Own() }

// At is the place of a node.
func (f *Frame) At(n *summary.Node) reason.Place { return reason.In(f.Method, int(n.Line)) }

// Root is the frame of a method called from anywhere.
func (s *Solver) Root(m *program.Method) *Frame {
	f := s.roots[m]
	if f != nil {
		return f
	}
	if graph := s.prepared[m]; graph != nil {
		f = &Frame{Graph: graph()}
		delete(s.prepared, m)
	} else {
		f = &Frame{Graph: s.graphs.Build(m)}
	}
	s.roots[m] = f
	return f
}

// Prepare says that the roots of some methods will soon be asked for, in this order. Idle cores start on the last.
func (s *Solver) Prepare(methods ...*program.Method) {
	for _, m := range methods {
		if s.roots[m] == nil && s.prepared[m] == nil {
			s.prepared[m] = program.Ahead(s.Program, func() *summary.Graph { return s.graphs.Build(m) })
		}
	}
}

func (s *Solver) intern(key frameKey, graph *summary.Graph) *Frame {
	f := s.frames[key]
	if f == nil {
		f = &Frame{Graph: graph, frameKey: key, depth: key.caller.depth + 1}
		if key.lexical != nil {
			f.depth = max(f.depth, key.lexical.depth+1)
		}
		s.frames[key] = f
	}
	return f
}

// enter is the frame of m as called by call in caller. A chain that is too long, or recursive, ends in a root frame.
func (s *Solver) enter(m *program.Method, call *summary.Node, caller *Frame) *Frame {
	root := s.Root(m)
	if caller.depth >= maxFrames || caller.depth >= maxLibraryFrames && !s.thorough(m.Class) || len(call.Args) != len(root.Params) {
		return root
	}
	for f := caller; f != nil; f = f.caller {
		if f.Method == m {
			return root
		}
	}
	return s.intern(frameKey{method: m, call: call, caller: caller}, root.Graph)
}

// scope is the frame in which a node of f's graph has its meaning.
func (f *Frame) scope(n *summary.Node) *Frame {
	for f.lambda != nil && n != f.lambda.Link && (n.Op != summary.LambdaParam || n.Link != f.lambda) {
		f = f.lexical
	}
	return f
}
