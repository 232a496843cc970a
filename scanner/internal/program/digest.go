package program

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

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

// firstSealedMajor is the class file version of Java 17. In older files the JVM ignores a list of permitted subclasses.
const firstSealedMajor = 61

// digester turns class files into classes. It is the hot path of a scan: all its buffers are reused.
type digester struct {
	symbols    interner
	file       classfile.Class
	allStrings bool
	pool       []poolState
	refs       []Ref
	uses       []Use
	keys       []key
	places     []uint16 // Of the keys, in the pool.
	warmth     uint32
	found      []Sym
	bootstraps []classfile.Bootstrap
	method     uint16 // Counts from 1.
}

type poolState struct {
	sym    Sym
	listed bool   // It is among the keys.
	ref    uint16 // One more than the index into refs.
	method uint16 // The last method that used the entry,
	ops    uint16 // and a bit for each way in which it did.
}

func (d *digester) digest(data []byte, withCode, allStrings bool) (*Class, error) {
	f := &d.file
	if err := f.Parse(data); err != nil {
		return nil, err
	}
	d.pool = slices.Grow(d.pool[:0], f.PoolSize())[:f.PoolSize()]
	clear(d.pool)
	d.refs, d.uses, d.found = d.refs[:0], d.uses[:0], d.found[:0]
	d.bootstraps, d.allStrings = nil, allStrings
	d.internNames()

	c := &Class{
		Flags:   Flags(f.Flags),
		Name:    d.symbols.text(d.className(f.This)),
		Fields:  make([]Field, len(f.Fields)),
		Methods: make([]Method, len(f.Methods)),
		major:   f.Major,
	}
	if body, ok := f.Attribute(f.Attributes, "SourceFile"); ok && len(body) == 2 {
		c.sourceFile = d.sym(binary.BigEndian.Uint16(body))
	}
	c.signature = d.sym(f.SignatureIndex(f.Attributes))
	if _, c.sealed = f.Attribute(f.Attributes, "PermittedSubclasses"); f.Major < firstSealedMajor {
		c.sealed = false
	}
	for i := range f.Fields {
		c.Fields[i].Member = d.member(c, &f.Fields[i], i)
	}
	for i := range f.Methods {
		c.Methods[i].Member = d.member(c, &f.Methods[i], i)
		d.method = uint16(i + 1)
		from := len(d.uses)
		if code, ok := f.Code(&f.Methods[i]); ok && withCode {
			if err := d.walk(code); err != nil {
				return nil, fmt.Errorf("method %q: %w", f.Text(f.Methods[i].Name), err)
			}
		}
		c.Methods[i].from, c.Methods[i].to = uint32(from), uint32(len(d.uses))
	}
	c.refs, c.uses = slices.Clone(d.refs), slices.Clone(d.uses)
	c.indexMethods()
	return c, d.header(c)
}

// internNames interns in one go the names and descriptors that the digest will ask for.
func (d *digester) internNames() {
	f := &d.file
	d.keys, d.places = d.keys[:0], d.places[:0]
	list := func(indexes ...uint16) {
		for _, i := range indexes {
			if int(i) < len(d.pool) && !d.pool[i].listed {
				d.pool[i].listed = true
				d.keys, d.places = append(d.keys, d.symbols.rawKey(f.UTF8(i))), append(d.places, i)
			}
		}
	}
	for _, members := range [...][]classfile.Member{f.Fields, f.Methods} {
		for i := range members {
			list(members[i].Name, members[i].Descriptor)
		}
	}
	for i := range uint16(len(d.pool)) {
		if tag := f.Tag(i); tag == classfile.TagNameAndType || tag == classfile.TagClass {
			list(f.Operands(i))
		}
	}
	const batch = 64 // So that what is warmed is still in the nearest cache when it is used.
	for at, k := range d.keys {
		if at%batch == 0 {
			d.warmth += d.symbols.warm(d.keys[at:min(at+batch, len(d.keys))])
		}
		d.pool[d.places[at]].sym = d.symbols.intern(k)
	}
}

// header records the class's parents and annotations.
func (d *digester) header(c *Class) error {
	d.found = append(d.found, d.className(d.file.Super))
	for _, i := range d.file.Interfaces {
		d.found = append(d.found, d.className(i))
	}
	parents := len(d.found)
	err := d.file.AnnotationTypes(func(member int, i uint16) {
		if sym := d.sym(i); !slices.Contains(d.found[parents:], sym) {
			d.found = append(d.found, sym)
		}
		switch {
		case member == classfile.NoMember:
			return
		case member < len(c.Fields):
			c.Fields[member].Flags |= annotated
		default:
			c.Methods[member-len(c.Fields)].Flags |= annotated
		}
		c.onMembers = int32(len(d.found) - parents)
	})
	found := slices.Clone(d.found)
	c.parents, c.annotations = found[:parents], found[parents:]
	return err
}

func (d *digester) member(c *Class, m *classfile.Member, index int) Member {
	flags := Flags(m.Flags) &^ (annotated | generic)
	if d.file.SignatureIndex(m.Attributes) != 0 {
		flags |= generic
	}
	return Member{Class: c, Sig: Sig{d.sym(m.Name), d.sym(m.Descriptor)}, Flags: flags, index: uint16(index)}
}

func (d *digester) sym(i uint16) Sym {
	if int(i) >= len(d.pool) {
		return 0
	}
	if d.pool[i].sym == 0 {
		d.pool[i].sym = d.symbols.intern(d.symbols.rawKey(d.file.UTF8(i)))
	}
	return d.pool[i].sym
}

func (d *digester) className(i uint16) Sym {
	name, _ := d.file.Operands(i)
	return d.sym(name)
}

func (d *digester) walk(code classfile.Code) error {
	b := code.Bytes
	for pc, size := 0, 0; pc < len(b); pc += size {
		if size = classfile.Length(b, pc); size == 0 {
			return fmt.Errorf("unknown or cut-off instruction 0x%02x at %d", b[pc], pc)
		}
		op := classfile.Opcode(b[pc])
		if op == classfile.OpLdc {
			d.constant(uint16(b[pc+1]), code, pc, pc+size)
		}
		if size < 3 {
			continue
		}
		switch i := binary.BigEndian.Uint16(b[pc+1:]); op {
		case classfile.OpLdcW:
			d.constant(i, code, pc, pc+size)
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
			if IsContainer(d.descriptor(i)) {
				d.use(Read, i)
			}
		case classfile.OpPutfield:
			if desc := d.descriptor(i); len(desc) > 1 || desc == "I" || desc == "C" {
				d.use(Write, i)
			}
		case classfile.OpInvokedynamic:
			d.dynamic(i, code, pc)
		default:
		}
	}
	return nil
}

func (d *digester) descriptor(ref uint16) string {
	_, nameAndType := d.file.Operands(ref)
	_, desc := d.file.Operands(nameAndType)
	return d.symbols.text(d.sym(desc))
}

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
		d.refs = append(d.refs, d.ref(i))
		state.ref = uint16(len(d.refs))
	}
	d.uses = append(d.uses, Use{ref: state.ref - 1, Op: op})
	return true
}

func (d *digester) ref(i uint16) Ref {
	a, b := d.file.Operands(i)
	switch d.file.Tag(i) {
	case classfile.TagClass:
		return Ref{Owner: d.sym(a)}
	case classfile.TagString:
		return Ref{Sig: Sig{Name: d.sym(a)}}
	case classfile.TagInvokeDynamic:
		result := ResultOf(d.descriptor(i))
		return Ref{Owner: d.symbols.intern(d.symbols.key(classfile.ElementClass(result)))}
	default:
		name, desc := d.file.Operands(b)
		return Ref{d.className(a), Sig{d.sym(name), d.sym(desc)}}
	}
}

func (d *digester) constant(i uint16, code classfile.Code, pc, next int) {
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
		switch called := d.ref(binary.BigEndian.Uint16(code[pc+1:])); {
		case d.symbols.text(called.Owner) != "java/lang/Class":
		case d.symbols.text(called.Name) == "getName", d.symbols.text(called.Name) == "getCanonicalName":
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
			d.constant(arg, code, pc, pc)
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
