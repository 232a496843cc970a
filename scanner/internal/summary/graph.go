// Package summary turns a method's bytecode into an immutable graph of the values in it: static single assignment
// without the control flow. It knows the JVM's stack, string builders and lambdas, and nothing about reflection.
//
// Conditions are dropped, so a value is whatever any path could give. Numbers other than ints are not followed.
package summary

import (
	"slices"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/slab"
)

// Op is the kind of a node.
type Op uint8

// The kinds of node. Each comment gives the node's Args, then the other fields that it uses.
const (
	Unknown     Op = iota // A value that is not followed.
	Null                  //
	String                // Text.
	Int                   // Int.
	Class                 // Text is the descriptor.
	Param                 // Int counts from 0, the receiver first.
	Phi                   // Any of the Args. Int numbers its block.
	Cast                  // The value. A cast to "C" marks an int as a character.
	Add                   // Two ints; Int is the sign of the second.
	Concat                // The parts.
	Call                  // The receiver unless Static, and the arguments; Ref, Text is the name, Direct.
	New                   // Link is the constructor call.
	NewArray              // The length.
	Element               // The array and the index.
	PutElement            // The array, the index and the value.
	GetField              // The object unless Static; Ref, Text is the name.
	PutField              // The object unless Static, and the value; Ref, Text is the name.
	Lambda                // The captured values; Ref is the interface's method, Link the call that is its body.
	LambdaParam           // Link is the lambda, Int the position among the interface method's parameters.
	Return                // The value.
)

// Node is a value or an effect.
type Node struct {
	Op           Op
	Static       bool
	Direct       bool // The call is not virtual.
	Serializable bool // The lambda is.
	Int          int32
	Line         int32
	// Params has a bit for each parameter that the value is made from. Bit 31 stands for all the later ones.
	Params uint32
	uses   int32 // At most so many, while the graph is built.
	Ref    program.Ref
	Type   string // The descriptor of the value's static type.
	Text   string
	Args   []*Node
	Uses   []*Node // The nodes that have this one among their Args, in code order.
	Link   *Node
}

// Arguments are a call's arguments without its receiver.
func (n *Node) Arguments() []*Node {
	if n.Static || len(n.Args) == 0 {
		return n.Args
	}
	return n.Args[1:]
}

// Graph is the summary of one method.
//
// A lambda or method reference appears in the graph of the method that makes it, as an ordinary call whose arguments
// are the captured values and LambdaParam nodes. So Class::forName is found like any other call to forName.
type Graph struct {
	Method  *program.Method
	Line    int32 // The method's first.
	Params  []*Node
	Calls   []*Node
	Fields  []*Node // GetField and PutField.
	Returns []*Node
	// Partial is true if the method was too large or malformed, so that some of its code is missing here.
	Partial bool
}

// finish removes the phis that merge nothing, and fills in Uses and Params.
func finish(nodes []*Node, lists *slab.Slab[*Node]) {
	linkTrivialPhis(nodes)
	nodes = slices.DeleteFunc(nodes, isReplaced)
	for _, n := range nodes {
		for i, arg := range n.Args {
			if n.Args[i] = resolve(arg); n.Args[i].Op > Null {
				n.Args[i].uses++
			}
		}
	}
	for _, n := range nodes {
		for _, arg := range n.Args {
			if arg.Op > Null && arg.Uses == nil {
				arg.Uses = lists.Make(int(arg.uses))[:0]
			}
			if arg.Op > Null && (len(arg.Uses) == 0 || arg.Uses[len(arg.Uses)-1] != n) {
				arg.Uses = append(arg.Uses, n)
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, n := range nodes {
			changed = spreadParams(n) || changed
		}
	}
}

// isReplaced reports whether n is a phi that merges nothing. Its Link is then its only input.
func isReplaced(n *Node) bool { return n.Op == Phi && n.Link != nil }

func resolve(n *Node) *Node {
	for isReplaced(n) {
		n = n.Link
	}
	return n
}

// phiRounds bounds the passes that look for trivial phis; each one sees through one more level of nested loops.
const phiRounds = 8

func linkTrivialPhis(nodes []*Node) {
	for round, found := 0, true; found && round < phiRounds; round++ {
		found = false
		for _, n := range nodes {
			if n.Op == Phi && n.Link == nil {
				n.Link = onlyInput(n)
				found = found || n.Link != nil
			}
		}
	}
}

func onlyInput(phi *Node) *Node {
	var only *Node
	for _, arg := range phi.Args {
		if arg = resolve(arg); arg != phi && arg != only {
			if only != nil {
				return nil
			}
			only = arg
		}
	}
	return only
}

// spreadParams gives a node the parameters of its arguments, and a fresh object those of what is put into it.
func spreadParams(n *Node) bool {
	before := n.Params
	for _, arg := range n.Args {
		n.Params |= arg.Params
	}
	changed := n.Params != before
	if (n.Op == PutElement || n.Op == Call && !n.Static) && len(n.Args) > 0 {
		if into := n.Args[0]; (into.Op == New || into.Op == NewArray) && into.Params|n.Params != into.Params {
			into.Params |= n.Params
			changed = true
		}
	}
	return changed
}
