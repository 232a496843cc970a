package classfile

import (
	"iter"
	"slices"
)

// attributeHeaderSize is a name index and a four-byte length.
const attributeHeaderSize = 6

// Attributes locates the attributes of a class, a member or a method body. It
// has meaning only for the Class that it came from.
type Attributes span

// each yields the raw name and the body of every attribute in a.
func (c *Class) each(a Attributes) iter.Seq2[[]byte, span] {
	return func(yield func([]byte, span) bool) {
		for r := c.read(span(a)); r.pos < len(r.data); {
			name := c.UTF8(r.u16())
			if !yield(name, r.skip(r.u32())) {
				return
			}
		}
	}
}

// find returns the body of the first attribute with this name.
func (c *Class) find(a Attributes, name string) (span, bool) {
	for found, body := range c.each(a) {
		if string(found) == name {
			return body, true
		}
	}
	return span{}, false
}

// open returns a cursor over the named attribute. That of a missing attribute
// reads as zeros, which are empty tables and null indexes.
func (c *Class) open(a Attributes, name string) reader {
	body, _ := c.find(a, name)
	return c.read(body)
}

// Attribute returns the body of the first attribute with this name.
func (c *Class) Attribute(a Attributes, name string) ([]byte, bool) {
	body, ok := c.find(a, name)
	return c.data[body.start:body.end:body.end], ok
}

// index reads an attribute that starts with a pool index.
func (c *Class) index(a Attributes, name string) uint16 {
	r := c.open(a, name)
	return r.u16()
}

// classList reads an attribute that is a list of classes.
func (c *Class) classList(a Attributes, name string) []string {
	r := c.open(a, name)
	return c.ClassNames(r.indexes(nil))
}

// SourceFile returns the name of the source file, without its folder, or "".
func (c *Class) SourceFile() string { return c.Text(c.index(c.Attributes, "SourceFile")) }

// Signature returns the generic signature of a class or member, or "".
func (c *Class) Signature(a Attributes) string { return c.Text(c.SignatureIndex(a)) }

// SignatureIndex returns the pool index of that signature, or 0.
func (c *Class) SignatureIndex(a Attributes) uint16 { return c.index(a, "Signature") }

// ConstantValue returns the pool index of a field's constant value, or 0.
func (c *Class) ConstantValue(m *Member) uint16 { return c.index(m.Attributes, "ConstantValue") }

// Exceptions returns the internal names in a method's throws clause.
func (c *Class) Exceptions(m *Member) []string { return c.classList(m.Attributes, "Exceptions") }

// PermittedSubclasses returns the internal names that a sealed class permits.
func (c *Class) PermittedSubclasses() []string {
	return c.classList(c.Attributes, "PermittedSubclasses")
}

// RecordComponents returns the components of a record, and whether c is one.
func (c *Class) RecordComponents() ([]Member, bool) {
	body, ok := c.find(c.Attributes, "Record")
	if !ok {
		return nil, false
	}
	return slices.Collect(c.components(body)), true
}

func (c *Class) components(record span) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		const leastComponentSize = 6
		r := c.read(record)
		for range r.count(leastComponentSize) {
			m := Member{Name: r.u16(), Descriptor: r.u16(), Attributes: r.attributes()}
			if !r.ok() || !yield(m) {
				return
			}
		}
	}
}

// An InnerClass describes a nested class that the class declares, is, or
// mentions. Outer is empty for a local or anonymous class, and SimpleName for
// an anonymous one.
type InnerClass struct {
	Inner, Outer, SimpleName string
	Flags                    uint16
}

// InnerClasses returns the rows of the InnerClasses attribute.
func (c *Class) InnerClasses() []InnerClass {
	const rowSize = 8
	var rows []InnerClass
	r, t := c.open(c.Attributes, "InnerClasses"), textTable{}
	for range r.count(rowSize) {
		rows = append(rows, InnerClass{t.className(c, r.u16()), t.className(c, r.u16()), t.text(c, r.u16()), r.u16()})
	}
	return rows
}

// A Bootstrap links a Dynamic or InvokeDynamic constant. Method is the pool
// index of a MethodHandle, and Args are those of its static arguments.
type Bootstrap struct {
	Method uint16
	Args   []uint16
}

// Bootstraps returns the rows of the BootstrapMethods attribute.
func (c *Class) Bootstraps() []Bootstrap {
	const leastRowSize = 4
	r := c.open(c.Attributes, "BootstrapMethods")
	n := r.count(leastRowSize)
	if n == 0 {
		return nil
	}
	rows := make([]Bootstrap, n)
	args := make([]uint16, 0, (len(r.data)-r.pos-n*leastRowSize)/2) // one array serves every row
	for i := range rows {
		method, start := r.u16(), len(args)
		args = r.indexes(args)
		rows[i] = Bootstrap{method, slices.Clip(args[start:])}
	}
	if !r.ok() {
		return nil
	}
	return rows
}
