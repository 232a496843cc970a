package summary

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
)

// flagSerializable is LambdaMetafactory.FLAG_SERIALIZABLE.
const flagSerializable = 1

// arguments pops the arguments of a call with this descriptor, and with them the receiver if there is one.
func (b *builder) arguments(desc string, receiver bool) (args []*Node, types []string) {
	types = b.params(desc)
	first := 0
	if receiver {
		first = 1
	}
	args = b.lists.Make(first + len(types))
	for i := len(types) - 1; i >= 0; i-- {
		args[first+i] = b.popTyped(types[i])
	}
	if receiver {
		args[0] = b.pop()
	}
	return args, types
}

func (b *builder) invoke(op classfile.Opcode, i uint16) {
	n, desc := b.member(Call, i)
	n.Static, n.Type = op == classfile.OpInvokestatic, program.ResultOf(desc)
	n.Direct = n.Static || op == classfile.OpInvokespecial
	args, types := b.arguments(desc, !n.Static)
	if !n.Static && b.buildString(n.Text, args, types, n.Type) {
		return
	}
	n.Args = args
	for i, arg := range args {
		if at := i - len(args) + len(types); at >= 0 && strings.HasPrefix(types[at], "Ljava/lang/StringBu") {
			args[i] = b.escape(arg)
		} else {
			args[i] = b.textOf(arg)
		}
	}
	if call := b.call(n); n.Type != "V" {
		b.push(call)
	}
}

func (b *builder) call(n Node) *Node {
	call := b.located(n)
	b.calls = append(b.calls, call)
	if n.Text == "<init>" && len(n.Args) > 0 && n.Args[0].Op == New {
		n.Args[0].Link = call
	}
	return call
}

// allocate makes an object. A string builder also gets a slot for its text, which then merges as locals do.
func (b *builder) allocate(desc string) {
	n := b.located(Node{Op: New, Type: desc})
	if desc == "Ljava/lang/StringBuilder;" || desc == "Ljava/lang/StringBuffer;" {
		if b.builders == nil {
			b.builders = map[*Node]int{}
		}
		slot := max(len(b.stores), len(b.params(b.Method.Desc()))*2+1) + len(b.builders)
		b.builders[n] = slot
		b.slots = append(b.slots, make([]*Node, max(slot+1-len(b.slots), 0))...)
	}
	b.push(n)
}

// contents is the slot with the text of n, or nil if n is not a string builder that this method made.
func (b *builder) contents(n *Node) **Node {
	if slot, ok := b.builders[n]; ok && slot < len(b.slots) {
		return &b.slots[slot]
	}
	return nil
}

// textOf is a string builder's text so far, and any other value itself.
func (b *builder) textOf(n *Node) *Node {
	if text := b.contents(n); text != nil && *text != nil {
		return *text
	}
	return n
}

// escape is textOf for a string builder that other code may go on to append to.
func (b *builder) escape(n *Node) *Node {
	before := b.textOf(n)
	if before != n {
		*b.contents(n) = b.concat(before, b.located(Node{Type: program.StringDesc}))
	}
	return before
}

// maxFlatParts is the length up to which a chain of appends becomes one concatenation, as newer compilers write it.
const maxFlatParts = 32

func (b *builder) concat(parts ...*Node) *Node {
	var head []*Node
	if len(parts) > 0 && parts[0].Op == Concat && len(parts[0].Args) < maxFlatParts {
		head, parts = parts[0].Args, parts[1:]
	}
	args := append(append(b.lists.Make(len(head) + len(parts))[:0], head...), parts...)
	return b.located(Node{Op: Concat, Type: program.StringDesc, Args: args})
}

// part is a value of the declared type as it appears in a string.
func (b *builder) part(n *Node, desc string) *Node {
	switch desc {
	case "C":
		return b.located(Node{Op: Cast, Type: "C", Args: b.list(n)})
	case "Z", "F":
		return opaque
	}
	return b.textOf(n)
}

// buildString interprets a call on a string builder that this method made, and reports whether it did.
func (b *builder) buildString(name string, args []*Node, types []string, result string) bool {
	text := b.contents(args[0])
	if text == nil {
		if args[0].Op == Phi && result == args[0].Type { // Either of two builders is changed.
			for _, candidate := range args[0].Args {
				b.escape(candidate)
			}
		}
		return false
	}
	switch {
	case name == "<init>":
		if *text = b.concat(); len(types) == 1 && types[0] != "I" {
			*text = b.textOf(args[1])
		}
		return true
	case *text == nil:
		return false
	case name == "toString":
		b.push(*text)
		return true
	case name == "append" && len(types) == 1:
		*text = b.concat(*text, b.part(args[1], types[0]))
	case name == "append":
		*text = b.concat(*text, opaque)
	case name == "insert" && len(types) == 2 && args[1].Op == Int && args[1].Int == 0:
		*text = b.concat(b.part(args[2], types[1]), *text)
	case name == "setLength" && len(types) == 1 && args[1].Op == Int && args[1].Int == 0:
		*text = b.concat()
	case result == "V" && name != "setLength" && name != "setCharAt", result != "V" && result != args[0].Type:
		return false // It only reads the text.
	default:
		*text = b.located(Node{Type: program.StringDesc})
	}
	if result != "V" {
		b.push(args[0])
	}
	return true
}

func (b *builder) dynamic(i uint16) {
	n, desc := b.member(Lambda, i)
	args, types := b.arguments(desc, false)
	n.Type, n.Args = program.ResultOf(desc), args
	if b.bootstraps == nil {
		b.bootstraps = b.file.Bootstraps()
	}
	var bootstrap classfile.Bootstrap
	if row, _ := b.file.Operands(i); int(row) < len(b.bootstraps) {
		bootstrap = b.bootstraps[row]
	}
	_, method := b.file.Operands(bootstrap.Method)
	class, _ := b.file.Operands(method)
	switch owner := b.className(class); {
	case owner == "java/lang/invoke/StringConcatFactory":
		b.push(b.recipe(bootstrap.Args, args, types))
	case owner == "java/lang/invoke/LambdaMetafactory" && len(bootstrap.Args) >= 3:
		b.push(b.lambda(n, bootstrap.Args))
	case n.Type != "V":
		b.push(b.located(Node{Type: n.Type}))
	}
}

// recipe joins a concatenation's parts: in its first constant, \1 stands for an argument and \2 for a further constant.
func (b *builder) recipe(constants []uint16, args []*Node, types []string) *Node {
	recipe := strings.Repeat("\x01", len(args))
	if len(constants) > 0 {
		recipe, constants = b.constant(constants[0]).Text, constants[1:]
	}
	var parts []*Node
	for recipe != "" {
		end := strings.IndexAny(recipe, "\x01\x02")
		switch {
		case end < 0:
			return b.concat(append(parts, b.text(recipe))...)
		case end > 0:
			parts, end = append(parts, b.text(recipe[:end])), end-1
		case recipe[0] == 1 && len(args) > 0:
			parts, args, types = append(parts, b.part(args[0], types[0])), args[1:], types[1:]
		case recipe[0] == 2 && len(constants) > 0:
			parts, constants = append(parts, b.constant(constants[0])), constants[1:]
		}
		recipe = recipe[end+1:]
	}
	return b.concat(parts...)
}

// lambda makes the closure and the call that is its body. The constants are the interface method's erased type, the
// target, the method's type at this use, and perhaps flags.
func (b *builder) lambda(n Node, constants []uint16) *Node {
	erased, _ := b.file.Operands(constants[0])
	kind, target := b.file.Operands(constants[1])
	specific, _ := b.file.Operands(constants[2])
	n.Ref.Owner = b.program.Sym(classfile.ElementClass(n.Type))
	n.Ref.Desc, _ = b.utf8(erased)
	n.Serializable = len(constants) > 3 && b.file.Int(constants[3])&flagSerializable != 0
	for i, captured := range n.Args {
		n.Args[i] = b.escape(captured)
	}
	closure := b.located(n)

	body, desc := b.member(Call, target)
	body.Args, body.Type = slices.Clone(n.Args), program.ResultOf(desc)
	body.Static = kind == classfile.RefInvokeStatic
	body.Direct = kind != classfile.RefInvokeVirtual && kind != classfile.RefInvokeInterface
	_, specificDesc := b.utf8(specific)
	for i, param := range b.params(specificDesc) {
		body.Args = append(body.Args, b.located(Node{Op: LambdaParam, Int: int32(i), Type: param, Link: closure}))
	}
	if kind == classfile.RefNewInvokeSpecial {
		closure.Link = b.located(Node{Op: New, Type: "L" + b.program.Text(body.Ref.Owner) + ";"})
		body.Args = slices.Insert(body.Args, 0, closure.Link)
	}
	// A signature-polymorphic or malformed target could leave the call with the wrong number of arguments.
	if len(body.Arguments()) != len(b.params(desc)) || !body.Static && len(body.Args) == 0 {
		closure.Link = opaque
	} else if call := b.call(body); closure.Link == nil {
		closure.Link = call
	}
	return closure
}
