package program

import (
	"iter"
	"strings"

	"reachgen/scanner/classfile"
)

// Raw is the field in its class file.
func (f *Field) Raw() (*classfile.Class, *classfile.Member) {
	file := f.Class.File()
	return file, memberAt(file.Fields, f.index)
}

// Raw is the method in its class file.
func (m *Method) Raw() (*classfile.Class, *classfile.Member) {
	file := m.Class.File()
	return file, memberAt(file.Methods, m.index)
}

// memberAt tolerates a file that changed or vanished since it was first read.
func memberAt(members []classfile.Member, i uint16) *classfile.Member {
	if int(i) >= len(members) {
		return new(classfile.Member)
	}
	return &members[i]
}

// Line is the first source line of the method, or 0.
func (m *Method) Line() int {
	file, raw := m.Raw()
	code, _ := file.Code(raw)
	return file.Lines(code).At(0)
}

// AnnotationTypes yields the internal name of every annotation on the class, its members and their parameters.
// It costs nothing, so ask it before reading the annotations themselves.
func (c *Class) AnnotationTypes() iter.Seq[string] { return c.annotationTypes(c.annotations()) }

// MemberAnnotationTypes yields those of them that are on a member or a parameter.
func (c *Class) MemberAnnotationTypes() iter.Seq[string] {
	return c.annotationTypes(c.annotations()[:c.onMembers])
}

func (c *Class) annotationTypes(descriptors []Sym) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, sym := range descriptors {
			if !yield(classfile.ElementClass(c.program.Text(sym))) {
				return
			}
		}
	}
}

// Annotations are those on the class itself, of CLASS and of RUNTIME retention.
func (c *Class) Annotations() []classfile.Annotation {
	if len(c.annotations()) == 0 {
		return nil
	}
	return annotations(c.File(), c.File().Attributes)
}

// Annotations are those on the field.
func (f *Field) Annotations() []classfile.Annotation {
	if !f.Has(annotated) {
		return nil
	}
	file, raw := f.Raw()
	return annotations(file, raw.Attributes)
}

// Annotations are those on the method.
func (m *Method) Annotations() []classfile.Annotation {
	if !m.Has(annotated) {
		return nil
	}
	file, raw := m.Raw()
	return annotations(file, raw.Attributes)
}

// ParameterAnnotations are those on each of the method's parameters.
func (m *Method) ParameterAnnotations() [][]classfile.Annotation {
	if !m.Has(annotated) {
		return nil
	}
	file, raw := m.Raw()
	found, _ := file.ParameterAnnotations(raw) // The digest has checked them.
	return found
}

func annotations(file *classfile.Class, of classfile.Attributes) []classfile.Annotation {
	found, _ := file.Annotations(of) // The digest has checked them.
	return found
}

// Elements are an annotation's elements: those that were written, then the defaults of the others.
func (p *Program) Elements(a *classfile.Annotation) []classfile.Element {
	elements := a.Elements[:len(a.Elements):len(a.Elements)]
	if c := p.Class(a.Type); c != nil {
		for i := range c.Methods {
			m := &c.Methods[i]
			if _, written := a.Element(m.Name()); written {
				continue
			}
			file, raw := m.Raw()
			if value, ok := file.AnnotationDefault(raw); ok {
				elements = append(elements, classfile.Element{Name: m.Name(), Value: value})
			}
		}
	}
	return elements
}

// Signature holds the class's type parameters, and in Params its generic superclass and interfaces.
// It is empty if none of them is generic.
func (c *Class) Signature() classfile.Signature {
	return signature(c.program.Text(c.signature), "")
}

// IsGeneric reports whether the class has type parameters.
func (c *Class) IsGeneric() bool { return strings.HasPrefix(c.program.Text(c.signature), "<") }

// Type is the field's generic type.
func (f *Field) Type() classfile.GenericType {
	if s := f.signature(f.Raw); len(s.Params) > 0 {
		return s.Params[0]
	}
	return classfile.GenericType{}
}

// Signature is the method's generic signature.
func (m *Method) Signature() classfile.Signature { return m.signature(m.Raw) }

func (m *Member) signature(read func() (*classfile.Class, *classfile.Member)) classfile.Signature {
	if !m.Has(generic) {
		return signature("", m.Desc())
	}
	file, raw := read()
	return signature(file.Signature(raw.Attributes), m.Desc())
}

// signature falls back on the descriptor: the JVM does not check signatures, and obfuscators break them.
func signature(written, desc string) classfile.Signature {
	for _, text := range [...]string{written, desc} {
		if text == "" {
			continue
		}
		if s, err := classfile.ParseSignature(text); err == nil {
			return s
		}
	}
	return classfile.Signature{}
}

// Components are the fields that back a record's components, in order.
func (c *Class) Components() []*Field {
	var fields []*Field
	for i := range c.Fields {
		if c.IsRecord() && !c.Fields[i].IsStatic() {
			fields = append(fields, &c.Fields[i])
		}
	}
	return fields
}

// Nested are the member classes that the class declares.
func (c *Class) Nested() []*Class {
	var nested []*Class
	for _, inner := range c.File().InnerClasses() {
		if inner.Outer != c.Name {
			continue
		}
		if member := c.program.Class(inner.Inner); member != nil {
			nested = append(nested, member)
		}
	}
	return nested
}

// IsSealed reports whether the class lists the subclasses that it permits.
func (c *Class) IsSealed() bool { return c.sealed && c.IsAbstract() }

// Permitted are the subclasses that a sealed class permits.
func (c *Class) Permitted() []*Class {
	if !c.sealed {
		return nil
	}
	var permitted []*Class
	for _, name := range c.File().PermittedSubclasses() {
		if sub := c.program.Class(name); sub != nil {
			permitted = append(permitted, sub)
		}
	}
	return permitted
}
