package classfile

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// A Tag is the kind of a constant pool entry. The zero Tag stands for no entry.
type Tag uint8

// The tags of JVMS 4.4.
const (
	TagUtf8               Tag = 1
	TagInteger            Tag = 3
	TagFloat              Tag = 4
	TagLong               Tag = 5
	TagDouble             Tag = 6
	TagClass              Tag = 7
	TagString             Tag = 8
	TagFieldref           Tag = 9
	TagMethodref          Tag = 10
	TagInterfaceMethodref Tag = 11
	TagNameAndType        Tag = 12
	TagMethodHandle       Tag = 15
	TagMethodType         Tag = 16
	TagDynamic            Tag = 17
	TagInvokeDynamic      Tag = 18
	TagModule             Tag = 19
	TagPackage            Tag = 20
)

// The kinds of method handle (JVMS 5.4.3.5), as Operands returns them.
const (
	RefGetField = iota + 1
	RefGetStatic
	RefPutField
	RefPutStatic
	RefInvokeVirtual
	RefInvokeStatic
	RefInvokeSpecial
	RefNewInvokeSpecial
	RefInvokeInterface
)

// leastEntrySize is a tag and two bytes.
const leastEntrySize = 3

// entrySizes gives the size of each entry with its tag, not counting the text
// of a Utf8. It is 0 for an unknown tag.
var entrySizes = [256]uint8{
	TagUtf8: 3, TagInteger: 5, TagFloat: 5, TagLong: 9, TagDouble: 9, TagClass: 3, TagString: 3,
	TagFieldref: 5, TagMethodref: 5, TagInterfaceMethodref: 5, TagNameAndType: 5, TagMethodHandle: 4,
	TagMethodType: 3, TagDynamic: 5, TagInvokeDynamic: 5, TagModule: 3, TagPackage: 3,
}

// parsePool is most of the cost of Parse, so it indexes the bytes directly.
func (c *Class) parsePool(r *reader) {
	n := int(r.u16())
	if n == 0 {
		r.fail(r.pos-2, "constant pool count is 0")
		return
	}
	data, pos := r.data, r.pos
	pool := slices.Grow(c.pool, n)[:n]
	c.pool = pool
	pool[0] = 0
	for i := 1; i < len(pool); i++ {
		if pos > len(data)-leastEntrySize {
			r.stop()
			return
		}
		pool[i] = uint32(pos)
		entry := data[pos : pos+leastEntrySize]
		tag := Tag(entry[0])
		if tag == TagUtf8 {
			pos += leastEntrySize + int(binary.BigEndian.Uint16(entry[1:]))
			continue
		}
		if entrySizes[tag] == 0 {
			r.fail(pos, fmt.Sprintf("unknown tag %d on constant %d", tag, i))
			return
		}
		if tag == TagLong || tag == TagDouble {
			if i++; i == len(pool) {
				r.fail(pos, "the last constant needs two pool slots")
				return
			}
			pool[i] = 0
		}
		pos += int(entrySizes[tag])
	}
	r.pos = pos
}

// PoolSize returns one more than the highest pool index.
func (c *Class) PoolSize() int { return len(c.pool) }

// Tag returns the kind of entry i. It is 0 for index 0, for an index past the
// end, and for the slot after a long or double.
func (c *Class) Tag(i uint16) Tag {
	if int(i) >= len(c.pool) || c.pool[i] == 0 {
		return 0
	}
	return Tag(c.data[c.pool[i]])
}

// UTF8 returns the bytes of a Utf8 entry, still in modified UTF-8. They are
// part of the class file and must not be changed.
func (c *Class) UTF8(i uint16) []byte {
	if c.Tag(i) != TagUtf8 {
		return nil
	}
	entry := c.data[c.pool[i]:]
	end := 3 + int(entry[1])<<8 + int(entry[2])
	return entry[3:end:end]
}

// Text returns a Utf8 entry, decoded.
func (c *Class) Text(i uint16) string { return Decode(c.UTF8(i)) }

// Operands returns the indexes that entry i holds:
//
//	Class, String, MethodType, Module, Package   Utf8, 0
//	Fieldref, Methodref, InterfaceMethodref      Class, NameAndType
//	NameAndType                                  name, descriptor
//	MethodHandle                                 kind, reference
//	Dynamic, InvokeDynamic                       position in Bootstraps, NameAndType
func (c *Class) Operands(i uint16) (a, b uint16) {
	switch c.Tag(i) {
	case TagClass, TagString, TagMethodType, TagModule, TagPackage:
		return binary.BigEndian.Uint16(c.payload(i)), 0
	case TagFieldref, TagMethodref, TagInterfaceMethodref, TagNameAndType, TagDynamic, TagInvokeDynamic:
		both := binary.BigEndian.Uint32(c.payload(i))
		return uint16(both >> 16), uint16(both)
	case TagMethodHandle:
		p := c.payload(i)
		return uint16(p[0]), binary.BigEndian.Uint16(p[1:])
	default:
		return 0, 0
	}
}

func (c *Class) payload(i uint16) []byte { return c.data[c.pool[i]+1:] }

// ClassName returns the name in a Class entry: an internal name such as
// "java/lang/String", or the descriptor of an array type.
func (c *Class) ClassName(i uint16) string { return c.Text(c.classText(i)) }

// classText returns the index of the name in a Class entry, or 0.
func (c *Class) classText(i uint16) uint16 {
	if c.Tag(i) != TagClass {
		return 0
	}
	return binary.BigEndian.Uint16(c.payload(i))
}

// ClassNames returns the ClassName of each index.
func (c *Class) ClassNames(indexes []uint16) []string {
	if len(indexes) == 0 {
		return nil
	}
	names, table := make([]string, len(indexes)), textTable{}
	for n, i := range indexes {
		names[n] = table.className(c, i)
	}
	return names
}

// Ref decodes a Fieldref, Methodref or InterfaceMethodref entry.
func (c *Class) Ref(i uint16) (owner, name, descriptor string) {
	if tag := c.Tag(i); tag != TagFieldref && tag != TagMethodref && tag != TagInterfaceMethodref {
		return "", "", ""
	}
	class, nameAndType := c.Operands(i)
	n, d := c.Operands(nameAndType)
	return c.ClassName(class), c.Text(n), c.Text(d)
}

// Int returns the value of an Integer or Long entry.
func (c *Class) Int(i uint16) int64 {
	switch c.Tag(i) {
	case TagInteger:
		return int64(int32(binary.BigEndian.Uint32(c.payload(i))))
	case TagLong:
		return int64(binary.BigEndian.Uint64(c.payload(i)))
	default:
		return 0
	}
}

// Float returns the value of a Float or Double entry.
func (c *Class) Float(i uint16) float64 {
	switch c.Tag(i) {
	case TagFloat:
		return float64(math.Float32frombits(binary.BigEndian.Uint32(c.payload(i))))
	case TagDouble:
		return math.Float64frombits(binary.BigEndian.Uint64(c.payload(i)))
	default:
		return 0
	}
}
