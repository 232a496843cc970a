// Package classtest assembles class files without a Java compiler, including
// the bytecode that javac never emits:
//
//	data := classtest.New("app/Main").
//		Method(classfile.AccStatic, "load", "()V").
//		Ldc("app.Plugin").
//		Ref(classfile.OpInvokestatic, "java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;").
//		Op(classfile.OpPop, classfile.OpReturn).
//		End().
//		Bytes()
//
// It verifies nothing and writes no stack maps. Misuse, such as a jump to a
// label that is never placed, panics.
package classtest

import (
	"encoding/binary"
	"slices"

	"reachgen/scanner/classfile"
)

// defaultMajor is Java 8, which has invokedynamic and every annotation attribute.
const defaultMajor = 52

// A Builder assembles one class.
type Builder struct {
	major, minor uint16
	flags        uint16
	name, super  string
	interfaces   []string
	fields       [][]byte
	methods      [][]byte
	bootstraps   [][]byte
	attributes   []Attribute

	pool    []byte
	slots   int
	indexes map[string]uint16 // by the entry's bytes
}

// New starts a public class that extends Object. Names are internal names.
func New(name string) *Builder {
	return &Builder{
		major:   defaultMajor,
		flags:   classfile.AccPublic | classfile.AccSuper,
		name:    name,
		super:   "java/lang/Object",
		indexes: map[string]uint16{},
	}
}

// Version sets the class file version.
func (b *Builder) Version(major, minor uint16) *Builder {
	b.major, b.minor = major, minor
	return b
}

// Flags replaces the class's access flags.
func (b *Builder) Flags(flags uint16) *Builder {
	b.flags = flags
	return b
}

// Super sets the superclass; "" means none.
func (b *Builder) Super(name string) *Builder {
	b.super = name
	return b
}

// Implements adds interfaces.
func (b *Builder) Implements(names ...string) *Builder {
	b.interfaces = append(b.interfaces, names...)
	return b
}

// With adds attributes to the class.
func (b *Builder) With(attributes ...Attribute) *Builder {
	b.attributes = append(b.attributes, attributes...)
	return b
}

// Field adds a field.
func (b *Builder) Field(flags uint16, name, descriptor string, attributes ...Attribute) *Builder {
	b.fields = append(b.fields, b.member(flags, name, descriptor, attributes))
	return b
}

// Declare adds a method without code.
func (b *Builder) Declare(flags uint16, name, descriptor string, attributes ...Attribute) *Builder {
	b.methods = append(b.methods, b.member(flags, name, descriptor, attributes))
	return b
}

// Bytes returns the class file.
func (b *Builder) Bytes() []byte {
	attributes := slices.Clone(b.attributes)
	if len(b.bootstraps) > 0 {
		attributes = append(attributes, Raw("BootstrapMethods", table(b.bootstraps)))
	}
	// The body comes first because writing it adds to the pool.
	body := slices.Concat(
		u16(b.flags, b.class(b.name), b.class(b.super)),
		b.classList(b.interfaces), table(b.fields), table(b.methods), b.attributeList(attributes))
	return slices.Concat(u32(classfile.Magic), u16(b.minor, b.major, narrow(b.slots+1)), b.pool, body)
}

func (b *Builder) member(flags uint16, name, descriptor string, attributes []Attribute) []byte {
	return append(u16(flags, b.UTF8(name), b.UTF8(descriptor)), b.attributeList(attributes)...)
}

func (b *Builder) classList(names []string) []byte {
	return tableOf(names, func(name string) []byte { return u16(b.class(name)) })
}

// narrow fits a count or position into two bytes.
func narrow(n int) uint16 {
	if n != int(uint16(n)) {
		panic("classtest: a count or position exceeds 65535")
	}
	return uint16(n)
}

func u16(values ...uint16) []byte {
	var out []byte
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, v)
	}
	return out
}

func u32(v uint32) []byte { return binary.BigEndian.AppendUint32(nil, v) }

// table joins rows behind their count.
func table(rows [][]byte) []byte {
	return append(u16(narrow(len(rows))), slices.Concat(rows...)...)
}

func tableOf[T any](items []T, encode func(T) []byte) []byte {
	rows := make([][]byte, len(items))
	for i, item := range items {
		rows[i] = encode(item)
	}
	return table(rows)
}
