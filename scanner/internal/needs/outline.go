package needs

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
)

// outline is where a binding walk can go from a class. A class is walked for several appetites and conditions, and its
// signatures are read only for the first.
type outline struct {
	supertypes, properties []link
	hasProperties          bool
}

// link leads to a class or an array.
type link struct {
	format  string // With subject, the step in a reason.
	subject any

	class     *program.Class // Nil for an array of a primitive.
	dims      int
	primitive byte
	exact     bool // The class is entered whatever it is, and without its subtypes.
}

func (l *Ledger) outlineOf(c *program.Class) *outline {
	o := l.outlines[c]
	if o != nil {
		return o
	}
	o = &outline{}
	l.outlines[c] = o
	for _, super := range c.Supertypes()[1:] {
		if super.Own() || !super.InJDK() && super.Unit == c.Unit && !super.IsInterface() {
			o.supertypes = append(o.supertypes, link{format: "extends %s", subject: super, class: super, exact: true})
		}
	}
	// The A of "extends Page<A>" is the type of an inherited property.
	for _, super := range c.Signature().Params {
		o.supertypes = l.appendLinks(o.supertypes, link{format: "is a type argument of a supertype of %s", subject: c}, super.Args...)
	}
	return o
}

func (l *Ledger) supertypesOf(c *program.Class) []link { return l.outlineOf(c).supertypes }

// propertiesOf also tells reach that a binder may set the class's fields.
func (l *Ledger) propertiesOf(c *program.Class) []link {
	o := l.outlineOf(c)
	if o.hasProperties {
		return o.properties
	}
	var links []link
	for f := range c.AllFields() {
		if !f.Has(classfile.AccStatic|classfile.AccTransient|classfile.AccSynthetic) && len(f.Desc()) > 1 {
			l.Reach.Expose(f)
			links = l.appendLinks(links, link{format: "is in the type of the field %s", subject: f}, f.Type())
		}
	}
	for m := range c.AllMethods() {
		if !carriesData(m) {
			continue
		}
		signature, step := m.Signature(), link{format: "is in the signature of %s", subject: m}
		links = l.appendLinks(l.appendLinks(links, step, signature.Params...), step, signature.Result)
		if c.IsInterface() {
			links = l.appendThrown(links, step, m)
		}
	}
	o.properties, o.hasProperties = distinctLinks(links), true
	return o.properties
}

// appendLinks adds a link with the given step for each class and array in some types.
func (l *Ledger) appendLinks(links []link, step link, types ...classfile.GenericType) []link {
	for _, t := range types {
		if t.Primitive != 0 && t.Dims > 0 {
			links = append(links, link{format: step.format, subject: step.subject, dims: t.Dims, primitive: t.Primitive})
		}
		l.Program.Mentioned(t, func(c *program.Class, dims, _ int) {
			if step.class, step.dims = c, dims; dims > 0 || hasCompanions(c) {
				links = append(links, step)
			}
		})
	}
	return links
}

// appendThrown adds the exceptions that the method of a client interface declares: the client has to make them.
func (l *Ledger) appendThrown(links []link, step link, m *program.Method) []link {
	file, raw := m.Raw()
	for _, name := range file.Exceptions(raw) {
		if step.class, step.exact = l.Program.Class(name), true; step.class != nil && step.class.Own() {
			links = append(links, step)
		}
	}
	return links
}

// distinctLinks keeps the first of the links that lead to the same place.
func distinctLinks(links []link) []link {
	seen := map[link]bool{}
	return slices.Clone(slices.DeleteFunc(links, func(to link) bool {
		to.format, to.subject = "", nil
		repeated := seen[to]
		seen[to] = true
		return repeated
	}))
}

// carriesData reports whether a binder or injector would look at the types in a method's signature.
func carriesData(m *program.Method) bool {
	name, params := m.Name(), m.Params()
	switch {
	case m.IsSynthetic() || name == "<clinit>":
		return false
	case m.IsConstructor():
		return !m.Class.IsAnonymous() && !m.Class.IsEnum()
	case m.IsAbstract() && m.Class.IsInterface(), len(m.Annotations()) > 0:
		return true
	}
	return !m.IsStatic() && !m.Has(classfile.AccPrivate) && (len(params) == 0 || len(params) == 1 && strings.HasPrefix(name, "set"))
}
