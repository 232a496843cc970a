// Package classfile reads Java class files of every version, as chapter 4 of
// the Java Virtual Machine Specification (JVMS) defines them.
//
// Parse checks the structure and records where things lie; nothing is decoded
// until it is asked for. A Class that is reused allocates nothing once its
// slices have grown. Parse does not check that an index names the right kind
// of constant: accessors answer a bad index with a zero value.
//
// Accessors never write to the Class, so goroutines may share a parsed one.
package classfile

import (
	"fmt"
	"math"
)

// LatestMajor is the newest class file version known here, that of Java 25.
// Newer files are read as long as they hold no unknown kind of constant.
const LatestMajor = 69

// Magic is the first four bytes of every class file.
const Magic = 0xCAFEBABE

// Access flags. Some bits mean different things on classes, fields and methods.
const (
	AccPublic       = 0x0001
	AccPrivate      = 0x0002
	AccProtected    = 0x0004
	AccStatic       = 0x0008
	AccFinal        = 0x0010
	AccSuper        = 0x0020
	AccSynchronized = 0x0020
	AccVolatile     = 0x0040
	AccBridge       = 0x0040
	AccTransient    = 0x0080
	AccVarargs      = 0x0080
	AccNative       = 0x0100
	AccInterface    = 0x0200
	AccAbstract     = 0x0400
	AccStrict       = 0x0800
	AccSynthetic    = 0x1000
	AccAnnotation   = 0x2000
	AccEnum         = 0x4000
	AccModule       = 0x8000
)

// maxSize is the largest array that a class loader can hand to the JVM.
const maxSize = math.MaxInt32

// A FormatError says where and why bytes are not a class file.
type FormatError struct {
	Offset int
	Reason string
}

func (e *FormatError) Error() string {
	return fmt.Sprintf("invalid class file: %s at byte %d", e.Reason, e.Offset)
}

// A Class is a parsed class file. This, Super and Interfaces are pool indexes;
// Super is 0 for java.lang.Object and module-info.
type Class struct {
	Major, Minor uint16
	Flags        uint16
	This, Super  uint16
	Interfaces   []uint16
	Fields       []Member
	Methods      []Member
	Attributes   Attributes

	data []byte
	pool []uint32 // offset of each constant's tag; 0 for a slot that holds none
}

// A Member is a field, a method or a record component. Name and Descriptor are
// pool indexes.
type Member struct {
	Flags, Name, Descriptor uint16
	Attributes              Attributes
	// Generic is true for a field or method with a generic signature.
	Generic bool

	annotated bool // it or a parameter is
	code      span // body of the Code attribute, empty if there is none
}

// Parse reads data into c, reusing c's slices. c keeps data, which must not
// change while c is in use. The error is a *FormatError, and leaves c empty.
func (c *Class) Parse(data []byte) error {
	c.reset(data)
	err := c.parse()
	if err != nil {
		c.reset(nil)
	}
	return err
}

// Data returns the bytes that c was parsed from.
func (c *Class) Data() []byte { return c.data }

// Name returns the internal name of the class, such as "java/util/Map$Entry".
func (c *Class) Name() string { return c.ClassName(c.This) }

func (c *Class) reset(data []byte) {
	*c = Class{Interfaces: c.Interfaces[:0], Fields: c.Fields[:0], Methods: c.Methods[:0], pool: c.pool[:0], data: data}
}

func (c *Class) parse() error {
	if len(c.data) > maxSize {
		return &FormatError{maxSize, "the file exceeds 2 GiB"}
	}
	r := reader{data: c.data}
	if magic := r.u32(); magic != Magic {
		r.fail(0, fmt.Sprintf("expected magic number 0xCAFEBABE, found 0x%08X", magic))
	}
	c.Minor, c.Major = r.u16(), r.u16()
	c.parsePool(&r)
	c.Flags, c.This, c.Super = r.u16(), r.u16(), r.u16()
	c.Interfaces = r.indexes(c.Interfaces)
	members := memberParser{class: c, reader: &r}
	c.Fields = members.parse(c.Fields, false)
	c.Methods = members.parse(c.Methods, true)
	c.Attributes = r.attributes()
	if r.pos < len(r.data) {
		r.fail(r.pos, "extra bytes after the end of the class")
	}
	return r.result()
}
