package program

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"reachgen/scanner/classfile"
)

// Ref is a constant that code refers to. A class has only Owner, and a string only Name.
type Ref struct {
	Owner Sym
	Sig
}

// Op says how code uses a [Ref].
type Op uint8

// The uses that reach and inference need. Method references count as the calls that they stand for.
const (
	CallVirtual Op = iota + 1
	CallDirect     // A static method, a constructor, or a private or super call.
	New            // For an interface, a lambda that implements it.
	Read           // A static field, or an instance field that can hold a container.
	Write          // A static field, or an instance field that can hold something that flow follows.
	Literal        // A class literal that is stored or passed on.
	Named          // A class literal that is asked for its name.
	Inspected      // A class literal that is only compared, or asked about itself.
	String
)

// Use is the first instruction in a method that uses a constant in one way.
type Use struct {
	ref  uint16
	Line uint16 // Set only for literals and for strings that could be names.
	Op   Op
}

// Ref is the constant that one of the class's methods uses.
func (c *Class) Ref(u Use) Ref { return c.refs[u.ref] }

// OwnerOf is the internal name of the class in the constant that one of the class's methods uses.
func (c *Class) OwnerOf(u Use) string { return c.program.Text(c.Ref(u).Owner) }

// maxLibraryString bounds the string constants kept from a library. Longer ones are messages and tables, not names.
const maxLibraryString = 256

func (d *digester) walk(code classfile.Code) error {
	b := code.Bytes
	for pc, size := 0, 0; pc < len(b); pc += size {
		if size = classfile.Length(b, pc); size == 0 {
			return fmt.Errorf("unknown or cut-off instruction 0x%02x at %d", b[pc], pc)
		}
		op := classfile.Opcode(b[pc])
		if op == classfile.OpLdc {
			d.load(uint16(b[pc+1]), code, pc, pc+size)
		}
		if size < 3 {
			continue
		}
		switch i := binary.BigEndian.Uint16(b[pc+1:]); op {
		case classfile.OpLdcW:
			d.load(i, code, pc, pc+size)
		case classfile.OpInvokevirtual, classfile.OpInvokeinterface:
			d.use(CallVirtual, i)
		case classfile.OpInvokestatic, classfile.OpInvokespecial:
			d.use(CallDirect, i)
		case classfile.OpNew:
			d.use(New, i)
		case classfile.OpGetstatic:
			d.use(Read, i)
		case classfile.OpPutstatic:
			d.use(Write, i)
		case classfile.OpGetfield:
			if d.fieldHolds(i) == holdsContainer {
				d.use(Read, i)
			}
		case classfile.OpPutfield:
			if d.fieldHolds(i) >= holdsValue {
				d.use(Write, i)
			}
		case classfile.OpInvokedynamic:
			d.dynamic(i, code, pc)
		default:
		}
	}
	return nil
}

// holding is how much a field's type matters to flow. The zero value is for a type that has not been looked at.
type holding uint8

const (
	holdsNothing holding = iota + 1
	holdsValue
	holdsContainer
)

func (d *digester) fieldHolds(i uint16) holding {
	if int(i) >= len(d.pool) {
		return holdsNothing
	}
	state := &d.pool[i]
	if state.holds == 0 {
		switch desc := d.peek(d.constantAt(i).desc); {
		case IsContainer(desc):
			state.holds = holdsContainer
		case len(desc) > 1, desc == "I", desc == "C":
			state.holds = holdsValue
		default:
			state.holds = holdsNothing
		}
	}
	return state.holds
}

// peek is a text in the pool, undecoded, and good only until the next class is read.
func (d *digester) peek(i uint16) string { return borrow(d.file.UTF8(i)) }

// use records a use of pool entry i, and reports whether it is the first of its kind in the method.
func (d *digester) use(op Op, i uint16) bool {
	if int(i) >= len(d.pool) {
		return false
	}
	state := &d.pool[i]
	if state.method != d.method {
		state.method, state.ops = d.method, 0
	}
	if state.ops&(1<<op) != 0 {
		return false
	}
	state.ops |= 1 << op
	if state.ref == 0 {
		d.constants = append(d.constants, d.constantAt(i))
		state.ref = uint16(len(d.constants))
	}
	d.uses = append(d.uses, Use{ref: state.ref - 1, Op: op})
	return true
}

// constant is a [Ref] whose texts are still places in the pool.
type constant struct {
	owner, name, desc uint16
	lambda            bool // The owner is the result in desc.
}

func (d *digester) constantAt(i uint16) (k constant) {
	a, b := d.file.Operands(i)
	switch d.file.Tag(i) {
	case classfile.TagClass:
		k.owner = a
	case classfile.TagString:
		k.name = a
	case classfile.TagInvokeDynamic:
		_, k.desc = d.file.Operands(b)
		k.lambda = true
	default:
		k.owner, _ = d.file.Operands(a)
		k.name, k.desc = d.file.Operands(b)
	}
	return k
}

func (d *digester) ref(k constant) Ref {
	if k.lambda {
		result := ResultOf(d.symbols.text(d.sym(k.desc)))
		return Ref{Owner: d.symbols.intern(d.symbols.key(classfile.ElementClass(result)))}
	}
	return Ref{d.sym(k.owner), Sig{d.sym(k.name), d.sym(k.desc)}}
}

// load records a constant that the instruction at pc pushes.
func (d *digester) load(i uint16, code classfile.Code, pc, next int) {
	located := false
	switch d.file.Tag(i) {
	case classfile.TagString:
		located = d.text(i)
	case classfile.TagClass:
		op := d.literalUse(code.Bytes, next)
		located = d.use(op, i) && op != Inspected
	case classfile.TagMethodHandle:
		d.handle(i)
	default:
	}
	if located {
		d.uses[len(d.uses)-1].Line = uint16(d.file.Lines(code).At(pc))
	}
}

// text records a string constant, and reports whether it is new and could be the name of a class or resource.
func (d *digester) text(i uint16) bool {
	utf8, _ := d.file.Operands(i)
	raw := d.file.UTF8(utf8)
	if d.allStrings {
		return d.use(String, i)
	}
	return len(raw) <= maxLibraryString && bytes.IndexByte(raw, ' ') < 0 && d.use(String, i) && bytes.ContainsAny(raw, "./")
}

// literalUse is what the instruction at pc does with the class literal before it.
func (d *digester) literalUse(code []byte, pc int) Op {
	if pc < len(code) && code[pc] >= byte(classfile.OpAload0) && code[pc] <= byte(classfile.OpAload3) {
		pc++ // The argument of X.class.isAssignableFrom(y), or the other side of a comparison.
	}
	if pc+3 > len(code) {
		return Literal
	}
	switch classfile.Opcode(code[pc]) {
	case classfile.OpIfAcmpeq, classfile.OpIfAcmpne:
		return Inspected
	case classfile.OpInvokevirtual:
		switch called := d.constantAt(binary.BigEndian.Uint16(code[pc+1:])); {
		case d.peek(called.owner) != "java/lang/Class":
		case d.peek(called.name) == "getName", d.peek(called.name) == "getCanonicalName":
			return Named
		default:
			return Inspected
		}
	default:
	}
	return Literal
}

// dynamic records the lambda, or the constant parts of the string concatenation, at an invokedynamic.
func (d *digester) dynamic(i uint16, code classfile.Code, pc int) {
	if d.bootstraps == nil {
		d.bootstraps = d.file.Bootstraps()
	}
	row, _ := d.file.Operands(i)
	if int(row) >= len(d.bootstraps) {
		return
	}
	for _, arg := range d.bootstraps[row].Args {
		switch d.file.Tag(arg) {
		case classfile.TagString:
			d.load(arg, code, pc, pc)
		case classfile.TagMethodHandle:
			if d.handle(arg) {
				d.use(New, i)
			}
		default:
		}
	}
}

// handle records the call that a method handle stands for, and reports whether it stands for one.
func (d *digester) handle(i uint16) bool {
	switch kind, ref := d.file.Operands(i); kind {
	case classfile.RefInvokeVirtual, classfile.RefInvokeInterface:
		d.use(CallVirtual, ref)
	case classfile.RefInvokeStatic, classfile.RefInvokeSpecial:
		d.use(CallDirect, ref)
	case classfile.RefNewInvokeSpecial:
		owner, _ := d.file.Operands(ref)
		d.use(New, owner)
		d.use(CallDirect, ref)
	default:
		return false
	}
	return true
}
