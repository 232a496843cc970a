package apply

import (
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
)

// maxMetas bounds the meta-annotations that are followed from one annotation. Spring's deepest have about twenty.
const maxMetas = 256

// bearer is the class, member or parameter that carries an annotation.
type bearer struct {
	place  rules.Places
	class  *program.Class
	field  *program.Field
	method *program.Method
}

// annotationMatch is a rule that an annotation type triggers: by itself, or through the meta-annotation.
type annotationMatch struct {
	*rule
	meta *classfile.Annotation
}

func (b *batch) visitAnnotations(c *program.Class) {
	for super := range c.Chain() {
		if super == c || !b.concerns(super) {
			continue
		}
		inherited := slices.DeleteFunc(super.Annotations(), func(a classfile.Annotation) bool { return !b.isInherited(a.Type) })
		b.visitBearer(bearer{place: rules.OnType, class: c}, inherited)
	}
	if !b.concerns(c) {
		return
	}
	b.visitBearer(bearer{place: rules.OnType, class: c}, c.Annotations())
	for f := range c.AllFields() {
		b.visitBearer(bearer{place: rules.OnField, class: c, field: f}, f.Annotations())
	}
	for m := range c.AllMethods() {
		on := bearer{place: rules.OnMethod, class: c, method: m}
		if m.IsConstructor() {
			on.place = rules.OnConstructor
		}
		b.visitBearer(on, m.Annotations())
		for _, list := range m.ParameterAnnotations() {
			b.visitBearer(bearer{place: rules.OnParameter, class: c, method: m}, list)
		}
	}
}

// concerns reports, without reading the class again, whether any annotation in it triggers a rule.
func (b *batch) concerns(c *program.Class) bool {
	for name := range c.AnnotationTypes() {
		if len(b.matches(name)) > 0 {
			return true
		}
	}
	return false
}

func (b *batch) matches(annotation string) byPackage[annotationMatch] {
	found, known := b.byAnnotation[annotation]
	if known {
		return found
	}
	add := func(m annotationMatch) {
		if len(m.Classes) == 1 {
			found.add(program.Slashed(m.Classes[0]), m)
		} else {
			found.add("", m)
		}
	}
	direct := b.annotations.lookup(annotation)
	for _, r := range direct {
		add(annotationMatch{r, nil})
	}
	for _, meta := range b.metaAnnotations(annotation) {
		for _, r := range b.annotations.lookup(meta.Type) {
			// A pack that reads an annotation's elements says all that the annotation means.
			if !slices.ContainsFunc(direct, func(d *rule) bool { return d.Pack == r.Pack && d.From != nil }) {
				add(annotationMatch{r, meta})
			}
		}
	}
	b.byAnnotation[annotation] = found
	return found
}

// metaAnnotations are the annotations on an annotation type, on their types, and so on.
func (e *Engine) metaAnnotations(name string) []*classfile.Annotation {
	found, known := e.metas[name]
	if known {
		return found
	}
	queue := []string{name}
	for i := 0; i < len(queue) && len(found) < maxMetas; i++ {
		if c := e.program.Class(queue[i]); c != nil {
			for _, meta := range unpack(c.Annotations()) {
				if found = append(found, meta); !slices.Contains(queue, meta.Type) {
					queue = append(queue, meta.Type)
				}
			}
		}
	}
	e.metas[name] = found
	return found
}

func (e *Engine) isInherited(annotation string) bool {
	c := e.program.Class(annotation)
	return c != nil && slices.ContainsFunc(c.Annotations(), func(a classfile.Annotation) bool {
		return a.Type == "java/lang/annotation/Inherited"
	})
}

// unpack adds to annotations those that they contain, as the container of a repeated annotation does.
func unpack(annotations []classfile.Annotation) (all []*classfile.Annotation) {
	for i := range annotations {
		all = append(all, &annotations[i])
	}
	for i := 0; i < len(all); i++ {
		value, _ := all[i].Element("value")
		all = append(all, annotationsIn(value)...)
	}
	return all
}

func (b *batch) visitBearer(on bearer, annotations []classfile.Annotation) {
	for _, a := range unpack(annotations) {
		for m := range b.matches(a.Type).around(on.class.Name) {
			if !m.On.Allows(on.place) || !m.admits(on.class) {
				continue
			}
			use := &annotationUse{Engine: b.Engine, rule: m.rule, bearer: on, annotation: a}
			use.why = m.whyFor(on.class).Then(on.location(), "%s", on.String()+" carries @"+program.Dotted(a.Type))
			if m.meta != nil {
				use.annotation, use.why = m.meta, use.why.Then(on.location(), "which is marked @%s", program.Dotted(m.meta.Type))
			}
			use.apply()
		}
	}
}

func (b bearer) location() reason.Place {
	if b.method != nil {
		return reason.In(b.method, b.method.Line())
	}
	return reason.On(b.class)
}

func (b bearer) String() string {
	switch {
	case b.field != nil:
		return b.field.String()
	case b.place == rules.OnParameter:
		return "a parameter of " + b.method.String()
	case b.method != nil:
		return b.method.String()
	}
	return b.class.String()
}
