package summary

import (
	"slices"
	"sync"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/slab"
)

// maxWork bounds the slots that are copied and merged for one method. A generated parser with 3,000 branches over
// 300 locals takes about a million.
const maxWork = 8 << 20

// maxFrameBlock is the slots of states that are allocated at once, and kept for the next method.
const maxFrameBlock = 32 << 10

// state is the frame at some point. A long or double takes two slots, as in the JVM.
type state struct {
	slots []*Node // The locals, then the text so far of each string builder that the method makes.
	stack []*Node
}

// Builder summarizes the methods of one program. It is safe for concurrent use.
type Builder struct {
	program *program.Program
	mu      sync.Mutex
	idle    []*memory
}

// memory is what one method's interpretation leaves to the next: the slabs that graphs lie in, and its buffers.
type memory struct {
	graphs slab.Slab[Graph]
	room   slab.Slab[Node]
	lists  slab.Slab[*Node]

	reader program.CodeReader
	layout
	nodes, calls, fields, returns []*Node
	frames                        []*Node // Holds the states of the blocks.
	types                         []string
	lines                         []int32 // By place in the code.
}

type builder struct {
	*Graph
	*memory
	program    *program.Program
	file       *classfile.Class
	code       classfile.Code
	bootstraps []classfile.Bootstrap
	state
	pc       int
	work     int
	builders map[*Node]int // The slot with each string builder's text.
}

// Values that nothing follows are shared, and never get uses.
var (
	opaque     = &Node{Type: "J"}
	unknownInt = &Node{Type: "I"}
	null       = &Node{Op: Null, Type: program.ObjectDesc}
)

// NewBuilder prepares to read the code of p.
func NewBuilder(p *program.Program) *Builder { return &Builder{program: p} }

// Build summarizes a method. A method without code gives a graph with only its parameters.
func (s *Builder) Build(m *program.Method) *Graph {
	b := &builder{memory: s.borrow(), program: s.program}
	defer s.giveBack(b.memory)
	file, raw := b.reader.Raw(m)
	b.Graph, b.file = b.graphs.New(), file
	code, hasCode := file.Code(raw)
	b.lines = slices.Grow(b.lines[:0], len(code.Bytes)+1)[:len(code.Bytes)+1]
	file.Lines(code).Fill(b.lines)
	b.Method, b.code, b.Line = m, code, b.lines[0]
	b.parameters()
	if hasCode && b.lay(code) {
		b.run()
	} else {
		b.Partial = hasCode
	}
	b.Calls, b.Fields, b.Returns = b.list(b.calls...), b.list(b.fields...), b.list(b.returns...)
	finish(b.nodes, &b.lists)
	return b.Graph
}

func (s *Builder) borrow() *memory {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.idle) == 0 {
		return new(memory)
	}
	m := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	return m
}

func (s *Builder) giveBack(m *memory) {
	m.nodes, m.calls, m.fields, m.returns, m.frames = m.nodes[:0], m.calls[:0], m.fields[:0], m.returns[:0], m.frames[:0]
	s.mu.Lock()
	defer s.mu.Unlock()
	s.idle = append(s.idle, m)
}

// list is some nodes, in memory that lasts as long as the graph.
func (b *builder) list(nodes ...*Node) []*Node { return b.lists.Clone(nodes...) }

// params are the parameter types in a descriptor. They are good until the next call.
func (b *builder) params(desc string) []string {
	b.types, _ = classfile.AppendParams(b.types[:0], desc)
	return b.types
}

func (b *builder) parameters() {
	types := b.params(b.Method.Desc())
	if !b.Method.IsStatic() {
		types = slices.Insert(types, 0, b.Method.Class.Descriptor())
	}
	b.Params, b.slots = b.lists.Make(len(types)), make([]*Node, 0, max(b.code.MaxLocals, 2*len(types)))
	for i, desc := range types {
		b.Params[i] = b.add(Node{Op: Param, Int: int32(i), Type: desc, Params: 1 << min(i, 31)})
		if b.slots = append(b.slots, b.Params[i]); isWide(desc) {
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
	b.flowTo(b.order[0], b.state)
	for _, k := range b.order {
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
	if k.started = true; k.loops {
		b.openLoop(k)
	}
	b.slots, b.stack = append(b.slots[:0], k.in.slots...), append(b.stack[:0], k.in.stack...)
}

func (b *builder) openLoop(k *block) {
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
}

// merges reports whether n is one of the block's phis.
func (k *block) merges(n *Node) bool { return n.Op == Phi && int(n.Int) == k.order }

func (b *builder) phi(k *block, n *Node) *Node {
	if k.merges(n) {
		return n
	}
	return b.add(Node{Op: Phi, Int: int32(k.order), Type: n.Type, Args: append(b.lists.Make(2)[:0], n)})
}

// keep is a copy of part of a state, which lasts until the method is done.
func (b *builder) keep(nodes []*Node) []*Node {
	if len(nodes) > cap(b.frames)-len(b.frames) { // The states so far stay where they are.
		b.frames = make([]*Node, 0, max(len(nodes), min(2*cap(b.frames), maxFrameBlock)))
	}
	b.frames = append(b.frames, nodes...)
	return slices.Clip(b.frames[len(b.frames)-len(nodes):])
}

func (b *builder) flowTo(k *block, from state) {
	b.work += len(from.slots) + 1
	if !k.reached {
		k.in, k.reached = state{b.keep(from.slots), b.keep(from.stack)}, true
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
		case k.merges(held) || !k.started:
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

func (b *builder) add(n Node) *Node {
	node := b.room.New()
	*node = n
	b.nodes = append(b.nodes, node)
	return node
}

// located is add for a node that reasons and reports point at.
func (b *builder) located(n Node) *Node {
	n.Line = b.lines[b.pc]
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
