package program

import "reachgen/scanner/classfile"

// Bearer is one use of an annotation. Field or Method is set if it is on that member, or on one of its parameters.
type Bearer struct {
	Class       *Class
	Field       *Field
	Method      *Method
	Annotation  *classfile.Annotation
	OnParameter bool
}

// Subject is the field, method or class that bears the annotation.
func (b Bearer) Subject() any {
	switch {
	case b.Field != nil:
		return b.Field
	case b.Method != nil:
		return b.Method
	}
	return b.Class
}

// Annotated is every use of an annotation in the class. One that is nested in another, as a repeated annotation is,
// counts as being on the same class or member.
func (c *Class) Annotated() []Bearer {
	if len(c.annotations()) == 0 {
		return nil
	}
	var all []Bearer
	var add func(b Bearer, value classfile.Value)
	add = func(b Bearer, value classfile.Value) {
		if b.Annotation = value.Annotation; b.Annotation != nil {
			all = append(all, b)
			for _, element := range b.Annotation.Elements {
				add(b, element.Value)
			}
		}
		for _, item := range value.Array {
			add(b, item)
		}
	}
	addAll := func(b Bearer, annotations []classfile.Annotation) {
		for i := range annotations {
			add(b, classfile.Value{Annotation: &annotations[i]})
		}
	}
	addAll(Bearer{Class: c}, c.Annotations())
	for f := range c.AllFields() {
		file, raw := f.Raw()
		onType, _ := file.TypeAnnotations(raw.Attributes) // The JVM ignores malformed ones as well.
		addAll(Bearer{Class: c, Field: f}, append(f.Annotations(), onType...))
	}
	for m := range c.AllMethods() {
		addAll(Bearer{Class: c, Method: m}, m.Annotations())
		for _, annotations := range m.ParameterAnnotations() {
			addAll(Bearer{Class: c, Method: m, OnParameter: true}, annotations)
		}
	}
	return all
}

// OwnBearers are the uses of the annotation with this internal name in the user's classes.
func (p *Program) OwnBearers(annotation string) []Bearer {
	if p.annotated == nil {
		p.annotated, p.bearers = map[string][]*Class{}, map[string][]Bearer{}
		for _, c := range p.Own {
			for name := range c.AnnotationTypes() {
				p.annotated[name] = append(p.annotated[name], c)
			}
		}
	}
	for _, c := range p.annotated[annotation] {
		for _, b := range c.Annotated() {
			if b.Annotation.Type == annotation {
				p.bearers[annotation] = append(p.bearers[annotation], b)
			}
		}
	}
	delete(p.annotated, annotation)
	return p.bearers[annotation]
}

// Leaves are the values in an annotation's element, with arrays flattened.
func Leaves(value classfile.Value) []classfile.Value {
	if value.Tag != '[' {
		return []classfile.Value{value}
	}
	var leaves []classfile.Value
	for _, item := range value.Array {
		leaves = append(leaves, Leaves(item)...)
	}
	return leaves
}
