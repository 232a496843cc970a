package classtest

import (
	"fmt"
	"slices"

	"reachgen/scanner/classfile"
)

// An Attribute is a name and a function that writes its body, adding to the
// pool of the class that it ends up in.
type Attribute struct {
	Name string
	Body func(*Builder) []byte
}

func (b *Builder) attributeList(attributes []Attribute) []byte {
	return tableOf(attributes, func(a Attribute) []byte {
		body := a.Body(b)
		return slices.Concat(u16(b.UTF8(a.Name)), u32(uint32(len(body))), body)
	})
}

// Raw is an attribute given as bytes.
func Raw(name string, body []byte) Attribute {
	return Attribute{name, func(*Builder) []byte { return body }}
}

// SourceFile names a class's source file.
func SourceFile(name string) Attribute {
	return Attribute{"SourceFile", func(b *Builder) []byte { return u16(b.UTF8(name)) }}
}

// Signature gives a class or member its generic type.
func Signature(signature string) Attribute {
	return Attribute{"Signature", func(b *Builder) []byte { return u16(b.UTF8(signature)) }}
}

// ConstantValue gives a field its value; see Builder.Constant.
func ConstantValue(value any) Attribute {
	return Attribute{"ConstantValue", func(b *Builder) []byte { return u16(b.Constant(value)) }}
}

// Exceptions is a method's throws clause.
func Exceptions(names ...string) Attribute {
	return Attribute{"Exceptions", func(b *Builder) []byte { return b.classList(names) }}
}

// PermittedSubclasses seals a class.
func PermittedSubclasses(names ...string) Attribute {
	return Attribute{"PermittedSubclasses", func(b *Builder) []byte { return b.classList(names) }}
}

// InnerClasses describes nested classes.
func InnerClasses(rows ...classfile.InnerClass) Attribute {
	return Attribute{"InnerClasses", func(b *Builder) []byte {
		return tableOf(rows, func(row classfile.InnerClass) []byte {
			var simpleName uint16
			if row.SimpleName != "" {
				simpleName = b.UTF8(row.SimpleName)
			}
			return u16(b.class(row.Inner), b.class(row.Outer), simpleName, row.Flags)
		})
	}}
}

// A Component is a component of a record.
type Component struct {
	Name, Descriptor string
	Attributes       []Attribute
}

// Record makes a class a record.
func Record(components ...Component) Attribute {
	return Attribute{"Record", func(b *Builder) []byte {
		return tableOf(components, func(c Component) []byte {
			return append(u16(b.UTF8(c.Name), b.UTF8(c.Descriptor)), b.attributeList(c.Attributes)...)
		})
	}}
}

// Annotations annotates a class or member. The first annotation's Visible
// decides for all of them, as it does in the other annotation attributes.
func Annotations(list ...classfile.Annotation) Attribute {
	return Attribute{retention(list) + "Annotations", func(b *Builder) []byte { return tableOf(list, b.annotation) }}
}

// ParameterAnnotations annotates a method's parameters.
func ParameterAnnotations(params ...[]classfile.Annotation) Attribute {
	return Attribute{retention(slices.Concat(params...)) + "ParameterAnnotations", func(b *Builder) []byte {
		body := []byte{byte(len(params))}
		for _, list := range params {
			body = append(body, tableOf(list, b.annotation)...)
		}
		return body
	}}
}

// TypeAnnotations annotates the type that target, the bytes of a target_type,
// target_info and type_path, points to.
func TypeAnnotations(target []byte, list ...classfile.Annotation) Attribute {
	return Attribute{retention(list) + "TypeAnnotations", func(b *Builder) []byte {
		return tableOf(list, func(a classfile.Annotation) []byte { return slices.Concat(target, b.annotation(a)) })
	}}
}

// AnnotationDefault gives an annotation's element its default.
func AnnotationDefault(v classfile.Value) Attribute {
	return Attribute{"AnnotationDefault", func(b *Builder) []byte { return b.value(v) }}
}

func retention(list []classfile.Annotation) string {
	if len(list) > 0 && list[0].Visible {
		return "RuntimeVisible"
	}
	return "RuntimeInvisible"
}

func (b *Builder) annotation(a classfile.Annotation) []byte {
	return append(u16(b.UTF8("L"+a.Type+";")), tableOf(a.Elements, func(e classfile.Element) []byte {
		return append(u16(b.UTF8(e.Name)), b.value(e.Value)...)
	})...)
}

func (b *Builder) value(v classfile.Value) []byte {
	var body []byte
	switch v.Tag {
	case 'B', 'C', 'I', 'S', 'Z':
		body = u16(b.Constant(int(v.Int)))
	case 'J':
		body = u16(b.Constant(v.Int))
	case 'F':
		body = u16(b.Constant(float32(v.Float)))
	case 'D':
		body = u16(b.Constant(v.Float))
	case 's', 'c':
		body = u16(b.UTF8(v.Text))
	case 'e':
		body = u16(b.UTF8("L"+v.EnumType+";"), b.UTF8(v.Text))
	case '@':
		body = b.annotation(*v.Annotation)
	case '[':
		body = tableOf(v.Array, b.value)
	default:
		panic(fmt.Sprintf("classtest: unknown annotation value tag %q", v.Tag))
	}
	return append([]byte{v.Tag}, body...)
}
