package summary

import (
	"encoding/binary"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
)

// step interprets the instruction at pc.
func (b *builder) step() {
	code := b.code.Bytes[b.pc:]
	op, slot := local(b.code.Bytes, b.pc)
	var index uint16
	if len(code) >= 3 {
		index = binary.BigEndian.Uint16(code[1:])
	}
	switch {
	case slot >= 0:
		b.variable(op, slot)
	case op == classfile.OpAconstNull:
		b.push(null)
	case op >= classfile.OpIconstM1 && op <= classfile.OpIconst5:
		b.push(b.integer(int32(op) - int32(classfile.OpIconst0)))
	case op == classfile.OpBipush:
		b.push(b.integer(int32(int8(code[1]))))
	case op == classfile.OpSipush:
		b.push(b.integer(int32(int16(index))))
	case op == classfile.OpLdc:
		b.push(b.constant(uint16(code[1])))
	case op == classfile.OpLdcW:
		b.push(b.constant(index))
	case op >= classfile.OpDup && op <= classfile.OpSwap:
		b.shuffle(op)
	case op >= classfile.OpGetstatic && op <= classfile.OpPutfield:
		b.field(op, index)
	case op >= classfile.OpInvokevirtual && op <= classfile.OpInvokeinterface:
		b.invoke(op, index)
	case op == classfile.OpInvokedynamic:
		b.dynamic(index)
	default:
		b.compute(op, index)
	}
}

func (b *builder) compute(op classfile.Opcode, index uint16) {
	switch op {
	case classfile.OpNew:
		b.allocate(b.typeAt(index))
	case classfile.OpAnewarray:
		b.push(b.located(Node{Op: NewArray, Type: "[" + b.typeAt(index), Args: b.list(b.pop())}))
	case classfile.OpNewarray:
		b.pop()
		b.push(b.add(Node{Type: "[" + string("ZCFDBSIJ"[(b.code.Bytes[b.pc+1]-4)%8])}))
	case classfile.OpMultianewarray:
		b.drop(int(b.code.Bytes[b.pc+3]))
		b.push(b.located(Node{Op: NewArray, Type: b.typeAt(index), Args: b.list(unknownInt)}))
	case classfile.OpAaload:
		at, array := b.pop(), b.pop()
		element, isArray := strings.CutPrefix(array.Type, "[")
		if !isArray || len(element) == 1 {
			element = program.ObjectDesc
		}
		b.push(b.located(Node{Op: Element, Type: element, Args: b.list(array, at)}))
	case classfile.OpAastore:
		value, at, array := b.escape(b.pop()), b.pop(), b.pop()
		b.add(Node{Op: PutElement, Args: b.list(array, at, value)})
	case classfile.OpCheckcast:
		value := b.pop()
		if _, isBuilder := b.builders[value]; !isBuilder && value != null {
			value = b.located(Node{Op: Cast, Type: b.typeAt(index), Args: b.list(value)})
		}
		b.push(value)
	case classfile.OpIadd, classfile.OpIsub:
		right, left, sign := b.pop(), b.pop(), int32(1)
		if op == classfile.OpIsub {
			sign = -1
		}
		b.push(b.add(Node{Op: Add, Type: "I", Int: sign, Args: b.list(left, right)}))
	case classfile.OpI2c:
	case classfile.OpJsr, classfile.OpJsrW:
		b.push(opaque) // The return address.
	case classfile.OpAreturn, classfile.OpIreturn:
		b.returns = append(b.returns, b.located(Node{Op: Return, Args: b.list(b.escape(b.pop()))}))
	default:
		pops, pushes := effect(op)
		b.drop(pops)
		if pushes == 1 {
			b.push(unknownInt)
		} else {
			b.pushOpaque(pushes)
		}
	}
}

// effects lists, for each run of instructions whose values are not followed, a pair of digits for each instruction:
// the slots that it pops and pushes.
var effects = [...]struct {
	first classfile.Opcode
	pairs string
}{
	{classfile.OpLconst0, "02 02 01 01 01 02 02"},
	{classfile.OpLdc2W, "02"},
	{classfile.OpIaload, "21 22 21 22 21 21 21 21"},
	{classfile.OpIastore, "30 40 30 40 30 30 30 30 10 20"},
	{classfile.OpIadd, "21 42 21 42 21 42 21 42 21 42 21 42 21 42 21 42 21 42 21 42 11 22 11 22 21 32 21 32 21 32 21 42 21 42 21 42"},
	{classfile.OpI2l, "12 11 12 21 21 22 11 12 12 21 22 21 11 11 11 41 21 21 41 41 10 10 10 10 10 10 20 20 20 20 20 20 20 20"},
	{classfile.OpTableswitch, "10 10"},
	{classfile.OpArraylength, "11 10 11 11 10 10 00 00 10 10"},
}

func effect(op classfile.Opcode) (pops, pushes int) {
	for _, run := range effects {
		if at := 3 * (int(op) - int(run.first)); at >= 0 && at < len(run.pairs) {
			return int(run.pairs[at] - '0'), int(run.pairs[at+1] - '0')
		}
	}
	return 0, 0
}

func (b *builder) variable(op classfile.Opcode, slot int) {
	if slot >= len(b.stores) {
		b.Partial = true
		return
	}
	switch op {
	case classfile.OpIload, classfile.OpFload, classfile.OpAload:
		if b.slots[slot] == nil {
			b.slots[slot] = opaque
		}
		b.stack = append(b.stack, b.slots[slot])
	case classfile.OpLload, classfile.OpDload:
		b.pushOpaque(2)
	case classfile.OpIstore, classfile.OpFstore, classfile.OpAstore:
		b.slots[slot] = b.pop()
	case classfile.OpLstore, classfile.OpDstore:
		b.drop(2)
		b.slots[slot] = opaque
	case classfile.OpIinc:
		b.slots[slot] = unknownInt
	default:
	}
}

// shuffle does the dup family and swap, which only move slots.
func (b *builder) shuffle(op classfile.Opcode) {
	copied, skipped := 1+int(op-classfile.OpDup)/3, int(op-classfile.OpDup)%3
	if op == classfile.OpSwap {
		copied, skipped = 1, 1
	}
	top := len(b.stack) - copied
	if top < skipped {
		b.Partial = true
		return
	}
	b.stack = slices.Insert(b.stack, top-skipped, b.stack[top:]...)
	if op == classfile.OpSwap {
		b.pop()
	}
}

func (b *builder) integer(value int32) *Node { return b.add(Node{Op: Int, Type: "I", Int: value}) }

func (b *builder) text(value string) *Node {
	return b.located(Node{Op: String, Type: program.StringDesc, Text: value})
}

func (b *builder) utf8(i uint16) (program.Sym, string) {
	sym := b.program.RawSym(b.file.UTF8(i))
	return sym, b.program.Text(sym)
}

func (b *builder) className(i uint16) string {
	name, _ := b.file.Operands(i)
	_, text := b.utf8(name)
	return text
}

func (b *builder) typeAt(i uint16) string {
	name := b.className(i)
	if strings.HasPrefix(name, "[") {
		return name
	}
	return "L" + name + ";"
}

func (b *builder) constant(i uint16) *Node {
	switch first, _ := b.file.Operands(i); b.file.Tag(i) {
	case classfile.TagString:
		_, text := b.utf8(first)
		return b.text(text)
	case classfile.TagInteger:
		return b.integer(int32(b.file.Int(i)))
	case classfile.TagClass:
		return b.located(Node{Op: Class, Type: program.ClassDesc, Text: b.typeAt(i)})
	default:
		return b.located(Node{Type: program.ObjectDesc})
	}
}

// member is a node for the field or method at pool entry i, and the member's descriptor.
func (b *builder) member(op Op, i uint16) (n Node, desc string) {
	class, nameAndType := b.file.Operands(i)
	name, descriptor := b.file.Operands(nameAndType)
	owner, _ := b.file.Operands(class)
	n.Op = op
	if b.file.Tag(i) != classfile.TagInvokeDynamic {
		n.Ref.Owner, _ = b.utf8(owner)
	}
	n.Ref.Name, n.Text = b.utf8(name)
	n.Ref.Desc, desc = b.utf8(descriptor)
	n.Ref = b.program.Called(n.Ref)
	return n, desc
}

func (b *builder) field(op classfile.Opcode, i uint16) {
	n, desc := b.member(GetField, i)
	n.Static, n.Type = op <= classfile.OpPutstatic, desc
	operands := make([]*Node, 0, 2)
	if op == classfile.OpPutstatic || op == classfile.OpPutfield {
		n.Op, operands = PutField, append(operands, b.escape(b.popTyped(desc)))
	}
	if !n.Static {
		operands = slices.Insert(operands, 0, b.pop())
	}
	n.Args = b.list(operands...)
	node := b.located(n)
	b.fields = append(b.fields, node)
	if n.Op == GetField {
		b.push(node)
	}
}
