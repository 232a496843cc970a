package classfile

import "fmt"

// The least that an annotation, an element and an element's value can occupy.
const (
	leastAnnotationSize = 4
	leastElementSize    = 5
	leastValueSize      = 3
)

// An Annotation holds the elements that the source gave; see AnnotationDefault
// for the rest.
type Annotation struct {
	Type     string // internal name
	Visible  bool   // retained at run time
	Elements []Element
}

// An Element is one name = value pair of an annotation.
type Element struct {
	Name  string
	Value Value
}

// A Value is the value of an annotation's element. Tag (JVMS 4.7.16.1) says
// which other fields are set.
type Value struct {
	Tag        byte
	Text       string      // 's': the string; 'e': the constant's name; 'c': the class's descriptor
	EnumType   string      // 'e': the enum's internal name
	Int        int64       // 'B', 'C', 'I', 'J', 'S', 'Z'
	Float      float64     // 'D', 'F'
	Annotation *Annotation // '@'
	Array      []Value     // '['
}

// Element returns the value given for the named element.
func (a *Annotation) Element(name string) (Value, bool) {
	for i := range a.Elements {
		if a.Elements[i].Name == name {
			return a.Elements[i].Value, true
		}
	}
	return Value{}, false
}

// An annotationTable is what an attribute annotates.
type annotationTable uint8

const (
	noAnnotations annotationTable = iota
	onDeclaration
	onParameters
	onTypes
)

func classifyAttribute(name []byte) (table annotationTable, visible bool) {
	switch string(name) {
	case "RuntimeVisibleAnnotations":
		return onDeclaration, true
	case "RuntimeInvisibleAnnotations":
		return onDeclaration, false
	case "RuntimeVisibleParameterAnnotations":
		return onParameters, true
	case "RuntimeInvisibleParameterAnnotations":
		return onParameters, false
	case "RuntimeVisibleTypeAnnotations":
		return onTypes, true
	case "RuntimeInvisibleTypeAnnotations":
		return onTypes, false
	}
	return noAnnotations, false
}

// Annotations returns the visible and invisible annotations of a class or member.
func (c *Class) Annotations(a Attributes) ([]Annotation, error) {
	return c.annotations(a, onDeclaration)
}

// TypeAnnotations returns the annotations on the types that a class, member or
// method body uses, such as the one in List<@Valid Order>, without their targets.
func (c *Class) TypeAnnotations(a Attributes) ([]Annotation, error) {
	return c.annotations(a, onTypes)
}

func (c *Class) annotations(a Attributes, want annotationTable) ([]Annotation, error) {
	var list []Annotation
	d := annotationDecoder{class: c}
	for name, body := range c.each(a) {
		if table, visible := classifyAttribute(name); table == want {
			d.reader, d.visible = c.read(body), visible
			list = d.list(list, table)
			if err := d.result(); err != nil {
				return nil, err
			}
		}
	}
	return list, nil
}

// ParameterAnnotations returns the annotations of each parameter, or nil if the
// method has none. javac leaves out the leading parameters that it adds to the
// constructors of inner classes and enums, so the result can be shorter than
// the descriptor's list.
func (c *Class) ParameterAnnotations(m *Member) ([][]Annotation, error) {
	var params [][]Annotation
	d := annotationDecoder{class: c}
	for name, body := range c.each(m.Attributes) {
		table, visible := classifyAttribute(name)
		if table != onParameters {
			continue
		}
		d.reader, d.visible = c.read(body), visible
		for i := range int(d.u8()) {
			if i == len(params) {
				params = append(params, nil)
			}
			params[i] = d.list(params[i], table)
		}
		if err := d.result(); err != nil {
			return nil, err
		}
	}
	return params, nil
}

// AnnotationDefault returns the default of the annotation element that m
// declares. A malformed default counts as none.
func (c *Class) AnnotationDefault(m *Member) (Value, bool) {
	d := annotationDecoder{reader: c.open(m.Attributes, "AnnotationDefault"), class: c, visible: true}
	if v := d.value(0); d.ok() {
		return v, true
	}
	return Value{}, false
}

type annotationDecoder struct {
	annotationReader
	texts   textTable
	visible bool
}

func (d *annotationDecoder) list(list []Annotation, table annotationTable) []Annotation {
	for n := d.count(leastAnnotationSize); n > 0 && d.ok(); n-- {
		if table == onTypes {
			d.skipTypeTarget()
		}
		list = append(list, d.annotation(0))
	}
	return list
}

func (d *annotationDecoder) annotation(depth int) Annotation {
	d.charge(decodedSize)
	a := Annotation{Type: ElementClass(d.text()), Visible: d.visible}
	for n := d.count(leastElementSize); n > 0 && d.ok(); n-- {
		a.Elements = append(a.Elements, Element{d.text(), d.value(depth)})
	}
	return a
}

func (d *annotationDecoder) value(depth int) Value {
	v := Value{Tag: d.valueTag(depth)}
	switch v.Tag {
	case 'B', 'C', 'I', 'J', 'S', 'Z':
		v.Int = d.class.Int(d.u16())
	case 'D', 'F':
		v.Float = d.class.Float(d.u16())
	case 's', 'c':
		v.Text = d.text()
	case 'e':
		v.EnumType, v.Text = ElementClass(d.text()), d.text()
	case '@':
		v.Annotation = new(d.annotation(depth + 1))
	case '[':
		for n := d.count(leastValueSize); n > 0 && d.ok(); n-- {
			v.Array = append(v.Array, d.value(depth+1))
		}
	}
	return v
}

func (d *annotationDecoder) text() string { return d.texts.text(d.class, d.textIndex()) }

// valueTag reads the tag of an element's value, or fails and returns 0.
func (r *annotationReader) valueTag(depth int) byte {
	r.charge(decodedSize)
	if depth > MaxNesting {
		r.fail(r.pos, fmt.Sprintf("annotation values nest more than %d deep", MaxNesting))
		return 0
	}
	switch tag := r.u8(); tag {
	case 'B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z', 's', 'c', 'e', '@', '[':
		return tag
	default:
		r.fail(r.pos-1, fmt.Sprintf("unknown annotation value tag 0x%02X", tag))
		return 0
	}
}

// skipTypeTarget passes over target_info and type_path (JVMS 4.7.20).
func (r *reader) skipTypeTarget() {
	switch target := r.u8(); target {
	case 0x13, 0x14, 0x15: // field, result, receiver
	case 0x00, 0x01, 0x16: // type parameter, formal parameter
		r.skip(1)
	case 0x10, 0x11, 0x12, 0x17, 0x42, 0x43, 0x44, 0x45, 0x46: // supertype, bound, throws, catch, expression
		r.skip(2)
	case 0x47, 0x48, 0x49, 0x4A, 0x4B: // cast, type argument of a call
		r.skip(3)
	case 0x40, 0x41: // local variable: a table of ranges
		r.skip(6 * uint32(r.u16()))
	default:
		r.fail(r.pos-1, fmt.Sprintf("unknown type annotation target 0x%02X", target))
	}
	r.skip(2 * uint32(r.u8()))
}
