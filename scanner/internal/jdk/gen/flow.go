package main

import (
	"encoding/binary"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
)

// A flowGraph says which types can reach a field, a method's result or an
// object stream. It is built a class at a time, as queries reach each one.
//
// Every value of interest is on top of the operand stack when it is used, so
// only the top is tracked, in one forward pass. Local variables ignore control
// flow, a parameter is its declared type, and overriding is ignored.
type flowGraph struct {
	jdk     image
	sources map[node][]node
	walked  map[*class]bool
}

type nodeKind uint8

const (
	typeNode   nodeKind = iota // the type whose descriptor is given: a leaf
	valueNode                  // what a field holds or a method returns
	localNode                  // what a local variable of a method holds
	streamNode                 // what a method writes to or reads from an object stream
	arraysNode                 // the array types that a method allocates or names
	layoutNode                 // the types that a method gives to ObjectStreamField
)

type node struct {
	kind             nodeKind
	class            *class
	name, descriptor string
	slot             int
}

func typeOf(descriptor string) node { return node{kind: typeNode, descriptor: descriptor} }

// classType takes the name in a Class constant, which for an array is a descriptor.
func classType(name string) node {
	if strings.HasPrefix(name, "[") {
		return typeOf(name)
	}
	return typeOf("L" + name + ";")
}

func (n node) as(kind nodeKind) node {
	n.kind = kind
	return n
}

func newFlowGraph(jdk image) *flowGraph {
	return &flowGraph{jdk: jdk, sources: map[node][]node{}, walked: map[*class]bool{}}
}

func (g *flowGraph) add(to node, from ...node) { g.sources[to] = append(g.sources[to], from...) }

// types returns the descriptors of the types that reach the roots.
func (g *flowGraph) types(roots ...node) []string {
	var found []string
	seen := map[node]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if seen[n] {
			continue
		}
		seen[n] = true
		if n.kind == typeNode {
			found = append(found, n.descriptor)
			continue
		}
		g.walkClass(n.class)
		queue = append(queue, g.sources[n]...)
	}
	return found
}

func (g *flowGraph) walkClass(c *class) {
	if g.walked[c] {
		return
	}
	g.walked[c] = true
	for _, m := range c.Methods {
		if code, ok := c.Code(&m); ok {
			w := methodWalk{graph: g, class: c, method: node{valueNode, c, c.Text(m.Name), c.Text(m.Descriptor), 0}}
			w.declareParameters(m.Flags&classfile.AccStatic != 0)
			w.walk(code.Bytes)
		}
	}
}

type methodWalk struct {
	graph  *flowGraph
	class  *class
	method node

	top       []node // where the top of the stack may have come from
	justRead  bool   // the top came straight from an object stream
	lastClass []node // the latest class literal
}

func (w *methodWalk) local(slot int) node {
	n := w.method.as(localNode)
	n.slot = slot
	return n
}

func (w *methodWalk) declareParameters(static bool) {
	slot := 0
	if !static {
		w.graph.add(w.local(0), classType(w.class.Name()))
		slot++
	}
	params, _ := classfile.SplitDescriptor(w.method.descriptor)
	for _, p := range params {
		w.graph.add(w.local(slot), typeOf(p))
		if slot++; p == "J" || p == "D" {
			slot++
		}
	}
}

func (w *methodWalk) walk(code []byte) {
	carried := map[int][]node{} // by goto, from the first arm of a conditional expression
	for pc := 0; pc < len(code); {
		n := classfile.Length(code, pc)
		if n == 0 {
			return
		}
		w.top = slices.Concat(w.top, carried[pc])
		op, operand := classfile.Opcode(code[pc]), uint16(0)
		if n == 2 {
			operand = uint16(code[pc+1])
		} else if n > 2 {
			operand = binary.BigEndian.Uint16(code[pc+1:])
		}
		if op == classfile.OpGoto {
			target := pc + int(int16(operand))
			carried[target] = append(carried[target], w.top...)
		}
		w.top = w.step(op, operand)
		pc += n
	}
}

// primitiveArrays is indexed by the operand of newarray.
var primitiveArrays = [256]string{4: "[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J"}

// step records what one instruction consumes and returns the new top.
func (w *methodWalk) step(op classfile.Opcode, operand uint16) []node {
	justRead := w.justRead
	w.justRead = false
	switch op {
	case classfile.OpDup, classfile.OpDupX1, classfile.OpDupX2:
		return w.top
	case classfile.OpAload:
		return []node{w.local(int(operand))}
	case classfile.OpAload0, classfile.OpAload1, classfile.OpAload2, classfile.OpAload3:
		return []node{w.local(int(op - classfile.OpAload0))}
	case classfile.OpAstore:
		w.graph.add(w.local(int(operand)), w.top...)
	case classfile.OpAstore0, classfile.OpAstore1, classfile.OpAstore2, classfile.OpAstore3:
		w.graph.add(w.local(int(op-classfile.OpAstore0)), w.top...)
	case classfile.OpAreturn:
		w.graph.add(w.method, w.top...)
	case classfile.OpCheckcast:
		cast := classType(w.class.ClassName(operand))
		if justRead {
			w.graph.add(w.method.as(streamNode), cast)
		}
		return append(w.top, cast)
	case classfile.OpNewarray:
		return w.array(primitiveArrays[byte(operand)])
	case classfile.OpAnewarray:
		return w.array("[" + classType(w.class.ClassName(operand)).descriptor)
	case classfile.OpLdc, classfile.OpLdcW:
		w.literal(w.class.ClassName(operand))
	case classfile.OpGetfield, classfile.OpGetstatic, classfile.OpPutfield, classfile.OpPutstatic:
		return w.field(op, operand)
	case classfile.OpInvokevirtual, classfile.OpInvokespecial, classfile.OpInvokestatic, classfile.OpInvokeinterface:
		return w.call(operand)
	default:
	}
	return nil
}

func (w *methodWalk) array(descriptor string) []node {
	w.graph.add(w.method.as(arraysNode), typeOf(descriptor))
	return []node{typeOf(descriptor)}
}

func (w *methodWalk) literal(class string) {
	w.lastClass = nil
	if class != "" {
		w.lastClass = []node{classType(class)}
	}
	if strings.HasPrefix(class, "[") {
		w.array(class)
	}
}

func (w *methodWalk) field(op classfile.Opcode, ref uint16) []node {
	owner, name, descriptor := w.class.Ref(ref)
	declarer, _ := w.graph.jdk.declarer(owner, name, descriptor)
	field := node{valueNode, declarer, name, descriptor, 0}
	switch {
	case op == classfile.OpPutfield || op == classfile.OpPutstatic:
		// Counting stores by other classes would make the answer depend on
		// which of them earlier queries had walked.
		if declarer == w.class {
			w.graph.add(field, w.top...)
		}
		return nil
	case declarer == nil:
		return []node{typeOf(descriptor)}
	}
	return []node{typeOf(descriptor), field}
}

func (w *methodWalk) call(ref uint16) []node {
	owner, name, descriptor := w.class.Ref(ref)
	stream := w.method.as(streamNode)
	switch {
	case owner == "java/io/ObjectStreamField" && name == "<init>":
		w.graph.add(w.method.as(layoutNode), w.lastClass...)
		return nil
	case name == "<init>":
		return []node{classType(owner)}
	case strings.HasPrefix(owner, "java/io/ObjectOutput"): // ObjectOutputStream and its PutField too
		if strings.HasSuffix(descriptor, "Ljava/lang/Object;)V") {
			w.graph.add(stream, w.top...)
		}
		return nil
	case strings.HasPrefix(owner, "java/io/ObjectInput"):
		w.justRead = true
		return nil
	}
	_, result := classfile.SplitDescriptor(descriptor)
	declarer, _ := w.graph.jdk.declarer(owner, name, descriptor)
	if declarer == nil {
		return []node{typeOf(result)}
	}
	callee := node{valueNode, declarer, name, descriptor, 0}
	if strings.Contains(descriptor, "Ljava/io/ObjectOutput") || strings.Contains(descriptor, "Ljava/io/ObjectInput") {
		w.graph.add(stream, callee.as(streamNode))
		w.graph.add(w.method.as(arraysNode), callee.as(arraysNode))
	}
	return []node{typeOf(result), callee}
}
