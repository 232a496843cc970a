package classtest

import (
	"encoding/binary"
	"fmt"
	"math"

	"reachgen/scanner/classfile"
)

// Class is a class constant: an internal name or an array descriptor.
type Class string

// MethodType is a method type constant: a method descriptor.
type MethodType string

// Handle is a method handle constant. Kind is one of classfile's Ref constants.
type Handle struct {
	Kind                    byte
	Owner, Name, Descriptor string
}

// Dynamic is a dynamic constant or call site. Args are constants.
type Dynamic struct {
	Name, Descriptor string
	Bootstrap        Handle
	Args             []any
}

// UTF8 returns the pool index of text.
func (b *Builder) UTF8(text string) uint16 {
	raw := classfile.Encode(text)
	return b.Entry(classfile.TagUtf8, append(u16(narrow(len(raw))), raw...))
}

// Constant returns the pool index of a string, int, int64, float32, float64,
// Class, MethodType, Handle or Dynamic.
func (b *Builder) Constant(value any) uint16 {
	switch v := value.(type) {
	case string:
		return b.Entry(classfile.TagString, u16(b.UTF8(v)))
	case int:
		return b.Entry(classfile.TagInteger, u32(uint32(v)))
	case int64:
		return b.Entry(classfile.TagLong, binary.BigEndian.AppendUint64(nil, uint64(v)))
	case float32:
		return b.Entry(classfile.TagFloat, u32(math.Float32bits(v)))
	case float64:
		return b.Entry(classfile.TagDouble, binary.BigEndian.AppendUint64(nil, math.Float64bits(v)))
	case Class:
		return b.class(string(v))
	case MethodType:
		return b.Entry(classfile.TagMethodType, u16(b.UTF8(string(v))))
	case Handle:
		return b.handle(v)
	case Dynamic:
		return b.dynamic(classfile.TagDynamic, v)
	}
	panic(fmt.Sprintf("classtest: a %T is not a constant", value))
}

// Entry returns the pool index of an entry given as bytes, valid or not.
func (b *Builder) Entry(tag classfile.Tag, payload []byte) uint16 {
	entry := string(append([]byte{byte(tag)}, payload...))
	if i, ok := b.indexes[entry]; ok {
		return i
	}
	b.slots++
	i := narrow(b.slots)
	if tag == classfile.TagLong || tag == classfile.TagDouble {
		b.slots++
	}
	b.pool, b.indexes[entry] = append(b.pool, entry...), i
	return i
}

// class gives the null index for an empty name.
func (b *Builder) class(name string) uint16 {
	if name == "" {
		return 0
	}
	return b.Entry(classfile.TagClass, u16(b.UTF8(name)))
}

func (b *Builder) nameAndType(name, descriptor string) uint16 {
	return b.Entry(classfile.TagNameAndType, u16(b.UTF8(name), b.UTF8(descriptor)))
}

func (b *Builder) ref(tag classfile.Tag, owner, name, descriptor string) uint16 {
	return b.Entry(tag, u16(b.class(owner), b.nameAndType(name, descriptor)))
}

func (b *Builder) handle(h Handle) uint16 {
	tag := classfile.TagMethodref
	switch {
	case h.Kind <= classfile.RefPutStatic:
		tag = classfile.TagFieldref
	case h.Kind == classfile.RefInvokeInterface:
		tag = classfile.TagInterfaceMethodref
	}
	return b.Entry(classfile.TagMethodHandle, append([]byte{h.Kind}, u16(b.ref(tag, h.Owner, h.Name, h.Descriptor))...))
}

func (b *Builder) dynamic(tag classfile.Tag, d Dynamic) uint16 {
	args := tableOf(d.Args, func(arg any) []byte { return u16(b.Constant(arg)) })
	b.bootstraps = append(b.bootstraps, append(u16(b.handle(d.Bootstrap)), args...))
	return b.Entry(tag, u16(narrow(len(b.bootstraps)-1), b.nameAndType(d.Name, d.Descriptor)))
}
