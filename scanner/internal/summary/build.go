package summary

import (
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
)

// maxWork bounds the slots that are copied and merged for one method. A generated parser with 3,000 branches over
// 300 locals takes about a million.
const maxWork = 8 << 20

// state is the frame at some point. A long or double takes two slots, as in the JVM.
type state struct {
	slots []*Node // The locals, then the text so far of each string builder that the method makes.
	stack []*Node
}

type builder struct {
	*Graph
	program    *program.Program
	file       *classfile.Class
	code       classfile.Code
	lines      classfile.Lines
	bootstraps []classfile.Bootstrap
	layout
	state
	pc       int
	work     int
	nodes    []*Node
	spare    []Node
	builders map[*Node]int // The slot with each string builder's text.
}

// Values that nothing follows are shared, and never get uses.
var (
	opaque     = &Node{Type: "J"}
	unknownInt = &Node{Type: "I"}
	null       = &Node{Op: Null, Type: program.ObjectDesc}
)

// Build summarizes a method. A method without code gives a graph with only its parameters.
func Build(p *program.Program, m *program.Method) *Graph {
	b := &builder{Graph: &Graph{Method: m}, program: p}
	file, raw := m.Raw()
	code, hasCode := file.Code(raw)
	b.file, b.code, b.lines = file, code, file.Lines(code)
	b.Line = int32(b.lines.At(0))
	b.parameters()
	if hasCode {
		var ok bool
		if b.layout, ok = lay(code); ok {
			b.run()
		}
		b.Partial = b.Partial || !ok
	}
	finish(b.nodes)
	return b.Graph
}

func (b *builder) parameters() {
	types := b.Method.Params()
	if !b.Method.IsStatic() {
		types = slices.Insert(types, 0, b.Method.Class.Descriptor())
	}
	for i, desc := range types {
		param := b.add(Node{Op: Param, Int: int32(i), Type: desc, Params: 1 << min(i, 31)})
		b.Params = append(b.Params, param)
		b.slots = append(b.slots, param)
		if isWide(desc) {
			b.slots = append(b.slots, opaque)
		}
	}
}

func isWide(desc string) bool { return desc == "J" || desc == "D" }

func (b *builder) run() {
	for i := range min(len(b.slots), len(b.stores)) {
		b.stores[i]++
	}
	b.slots = append(b.slots, make([]*Node, max(len(b.stores)-len(b.slots), 0))...)
	b.flowTo(b.blocks[0], b.state)
	for _, k := range b.blocks {
		if b.work > maxWork {
			b.Partial = true
			return
		}
		b.enter(k)
		b.throwFrom(k)
		for b.pc = k.start; b.pc < k.end; b.pc += classfile.Length(b.code.Bytes, b.pc) {
			b.step()
			if op, slot := local(b.code.Bytes, b.pc); slot >= 0 && op >= classfile.OpIstore {
				b.throwFrom(k)
			}
		}
		b.throwFrom(k)
		for _, next := range k.next {
			b.flowTo(next, b.state)
		}
	}
}

func (b *builder) throwFrom(k *block) {
	for _, handler := range k.handlers {
		b.flowTo(handler, state{b.slots, []*Node{caught}})
	}
}

var caught = &Node{Type: "Ljava/lang/Throwable;"}

// enter makes k's state the current one. At the head of a loop, values that the loop may change become phis first.
func (b *builder) enter(k *block) {
	k.started = true
	if !k.loops {
		b.state, k.in = *k.in, nil
		return
	}
	for i, n := range k.in.slots {
		if _, isBuilder := b.builders[n]; n != nil && !isBuilder && (i >= len(b.stores) || b.stores[i] > 1) {
			k.in.slots[i] = b.phi(k, n)
		}
	}
	for i, n := range k.in.stack {
		if _, isBuilder := b.builders[n]; !isBuilder && n.Op != New {
			k.in.stack[i] = b.phi(k, n)
		}
	}
	b.state = state{slices.Clone(k.in.slots), slices.Clone(k.in.stack)}
}

func (b *builder) phi(k *block, n *Node) *Node {
	if k.phis[n] {
		return n
	}
	if k.phis == nil {
		k.phis = map[*Node]bool{}
	}
	phi := b.add(Node{Op: Phi, Type: n.Type, Args: []*Node{n}})
	k.phis[phi] = true
	return phi
}

func (b *builder) flowTo(k *block, from state) {
	b.work += len(from.slots) + 1
	if k.in == nil {
		k.in = &state{slices.Clone(from.slots), slices.Clone(from.stack)}
		return
	}
	if missing := len(from.slots) - len(k.in.slots); missing > 0 {
		k.in.slots = append(k.in.slots, make([]*Node, missing)...)
	}
	b.merge(k, k.in.slots, from.slots)
	b.merge(k, k.in.stack, from.stack)
}

func (b *builder) merge(k *block, into, from []*Node) {
	for i, n := range from[:min(len(from), len(into))] {
		switch held := into[i]; {
		case n == nil || n == held:
		case held == nil:
			into[i] = n
		case k.phis[held] || !k.started:
			phi := b.phi(k, held)
			if b.work += len(phi.Args) / 8; !slices.Contains(phi.Args, n) {
				phi.Args = append(phi.Args, n)
			}
			if phi.Args[0] == null && len(phi.Args) == 2 {
				phi.Type = n.Type
			}
			into[i] = phi
		}
	}
}

// add allocates nodes in batches: a scan makes hundreds of thousands.
func (b *builder) add(n Node) *Node {
	if len(b.spare) == 0 {
		b.spare = make([]Node, min(max((len(b.code.Bytes)-b.pc)/6, 2), 64))
	}
	node := &b.spare[0]
	*node, b.spare = n, b.spare[1:]
	b.nodes = append(b.nodes, node)
	return node
}

// located is add for a node that reasons and reports point at.
func (b *builder) located(n Node) *Node {
	n.Line = int32(b.lines.At(b.pc))
	return b.add(n)
}

func (b *builder) push(n *Node) {
	b.stack = append(b.stack, n)
	if isWide(n.Type) && n != opaque {
		b.stack = append(b.stack, opaque)
	}
}

func (b *builder) pushOpaque(slots int) {
	for range slots {
		b.stack = append(b.stack, opaque)
	}
}

// pop takes one slot. Malformed code may leave none, and then gets an unknown value.
func (b *builder) pop() *Node {
	if len(b.stack) == 0 {
		b.Partial = true
		return opaque
	}
	n := b.stack[len(b.stack)-1]
	b.stack = b.stack[:len(b.stack)-1]
	return n
}

func (b *builder) drop(slots int) { b.stack = b.stack[:max(len(b.stack)-slots, 0)] }

func (b *builder) popTyped(desc string) *Node {
	if isWide(desc) {
		b.pop()
	}
	return b.pop()
}
