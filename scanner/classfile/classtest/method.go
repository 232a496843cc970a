package classtest

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"reachgen/scanner/classfile"
)

// defaultFrameSize is room enough for a hand-written method; see Method.Limits.
const defaultFrameSize = 16

// A Method assembles one method body. End returns to the class.
type Method struct {
	class               *Builder
	flags               uint16
	name, descriptor    string
	attributes          []Attribute
	maxStack, maxLocals int

	code     []byte
	labels   map[string]int
	jumps    []jump
	handlers []handler
	lines    [][]byte
}

// A jump is an offset to fill in once every label is placed.
type jump struct {
	from, at, size int
	label          string
}

type handler struct{ start, end, target, class string }

// Method starts a method with code.
func (b *Builder) Method(flags uint16, name, descriptor string, attributes ...Attribute) *Method {
	return &Method{
		class: b, flags: flags, name: name, descriptor: descriptor, attributes: attributes,
		maxStack: defaultFrameSize, maxLocals: defaultFrameSize, labels: map[string]int{},
	}
}

// Limits sets the sizes of the operand stack and the local variables.
func (m *Method) Limits(maxStack, maxLocals int) *Method {
	m.maxStack, m.maxLocals = maxStack, maxLocals
	return m
}

// Raw appends bytes to the code.
func (m *Method) Raw(code ...byte) *Method {
	m.code = append(m.code, code...)
	return m
}

// Op appends instructions that have no operands.
func (m *Method) Op(ops ...classfile.Opcode) *Method {
	for _, op := range ops {
		m.Raw(byte(op))
	}
	return m
}

func (m *Method) indexed(op classfile.Opcode, index uint16) *Method {
	return m.Op(op).Raw(u16(index)...)
}

// Var appends a load, a store or ret, widened if the slot needs it.
func (m *Method) Var(op classfile.Opcode, slot int) *Method {
	if slot > math.MaxUint8 {
		return m.Op(classfile.OpWide).indexed(op, narrow(slot))
	}
	return m.Op(op).Raw(byte(slot))
}

// Iinc appends iinc, widened if an operand needs it.
func (m *Method) Iinc(slot int, delta int16) *Method {
	if slot > math.MaxUint8 || delta != int16(int8(delta)) {
		return m.Op(classfile.OpWide, classfile.OpIinc).Raw(u16(narrow(slot), uint16(delta))...)
	}
	return m.Op(classfile.OpIinc).Raw(byte(slot), byte(delta))
}

// Ldc loads a constant (see Builder.Constant) with ldc, ldc_w or ldc2_w.
func (m *Method) Ldc(value any) *Method {
	index, twoSlots := m.class.Constant(value), false
	switch v := value.(type) {
	case int64, float64:
		twoSlots = true
	case Dynamic:
		twoSlots = slots(v.Descriptor) == 2
	}
	switch {
	case twoSlots:
		return m.indexed(classfile.OpLdc2W, index)
	case index > math.MaxUint8:
		return m.indexed(classfile.OpLdcW, index)
	}
	return m.Op(classfile.OpLdc).Raw(byte(index))
}

// Type appends new, anewarray, checkcast or instanceof.
func (m *Method) Type(op classfile.Opcode, class string) *Method {
	return m.indexed(op, m.class.class(class))
}

// Ref appends a field access or a call other than invokedynamic.
func (m *Method) Ref(op classfile.Opcode, owner, name, descriptor string) *Method {
	switch {
	case op <= classfile.OpPutfield:
		return m.indexed(op, m.class.ref(classfile.TagFieldref, owner, name, descriptor))
	case op == classfile.OpInvokeinterface:
		params, _ := classfile.SplitDescriptor(descriptor)
		return m.indexed(op, m.class.ref(classfile.TagInterfaceMethodref, owner, name, descriptor)).Raw(1+slots(params...), 0)
	}
	return m.indexed(op, m.class.ref(classfile.TagMethodref, owner, name, descriptor))
}

func slots(descriptors ...string) (n byte) {
	for _, d := range descriptors {
		if n++; d == "J" || d == "D" {
			n++
		}
	}
	return n
}

// InvokeDynamic appends a dynamic call site.
func (m *Method) InvokeDynamic(site Dynamic) *Method {
	return m.indexed(classfile.OpInvokedynamic, m.class.dynamic(classfile.TagInvokeDynamic, site)).Raw(0, 0)
}

// Label names the position of the next instruction.
func (m *Method) Label(name string) *Method {
	m.labels[name] = len(m.code)
	return m
}

// Line says that the instructions which follow come from this source line.
func (m *Method) Line(line int) *Method {
	m.lines = append(m.lines, u16(narrow(len(m.code)), narrow(line)))
	return m
}

// Jump appends a branch, goto or jsr, in its short or wide form.
func (m *Method) Jump(op classfile.Opcode, label string) *Method {
	from, size := len(m.code), 2
	if op == classfile.OpGotoW || op == classfile.OpJsrW {
		size = 4
	}
	return m.Op(op).offset(from, size, label)
}

func (m *Method) offset(from, size int, label string) *Method {
	m.jumps = append(m.jumps, jump{from, len(m.code), size, label})
	return m.Raw(make([]byte, size)...)
}

// TableSwitch appends a switch whose keys count up from low.
func (m *Method) TableSwitch(defaultLabel string, low int32, labels ...string) *Method {
	from := m.startSwitch(classfile.OpTableswitch, defaultLabel)
	m.Raw(u32(uint32(low))...).Raw(u32(uint32(low) + uint32(len(labels)) - 1)...)
	for _, label := range labels {
		m.offset(from, 4, label)
	}
	return m
}

// LookupSwitch appends a switch on any keys.
func (m *Method) LookupSwitch(defaultLabel string, labels map[int32]string) *Method {
	from := m.startSwitch(classfile.OpLookupswitch, defaultLabel)
	m.Raw(u32(uint32(len(labels)))...)
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		m.Raw(u32(uint32(key))...).offset(from, 4, labels[key])
	}
	return m
}

func (m *Method) startSwitch(op classfile.Opcode, defaultLabel string) (pc int) {
	pc = len(m.code)
	for m.Op(op); len(m.code)%4 != 0; {
		m.Raw(0)
	}
	m.offset(pc, 4, defaultLabel)
	return pc
}

// Catch adds a handler between labels. An empty class catches everything.
func (m *Method) Catch(start, end, target, class string) *Method {
	m.handlers = append(m.handlers, handler{start, end, target, class})
	return m
}

// End adds the method to its class.
func (m *Method) End() *Builder {
	for _, j := range m.jumps {
		distance := int(m.position(j.label)) - j.from
		if j.size == 2 && distance != int(int16(distance)) {
			panic(fmt.Sprintf("classtest: label %q is too far for a short jump", j.label))
		}
		copy(m.code[j.at:], u32(uint32(distance))[4-j.size:])
	}
	handlers := tableOf(m.handlers, func(h handler) []byte {
		return u16(m.position(h.start), m.position(h.end), m.position(h.target), m.class.class(h.class))
	})
	var nested []Attribute
	if len(m.lines) > 0 {
		nested = append(nested, Raw("LineNumberTable", table(m.lines)))
	}
	code := Raw("Code", slices.Concat(u16(narrow(m.maxStack), narrow(m.maxLocals)),
		u32(uint32(len(m.code))), m.code, handlers, m.class.attributeList(nested)))
	return m.class.Declare(m.flags, m.name, m.descriptor, append([]Attribute{code}, m.attributes...)...)
}

func (m *Method) position(label string) uint16 {
	pc, ok := m.labels[label]
	if !ok {
		panic(fmt.Sprintf("classtest: label %q is never placed in %s", label, m.name))
	}
	return narrow(pc)
}
