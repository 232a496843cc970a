package program

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/slab"
)

// linearSearch is the number of methods up to which a scan beats an index.
const linearSearch = 6

// Scatter is 2^64 divided by the golden ratio. Multiplying by it spreads close numbers over the high bits of a hash.
const Scatter = 0x9E3779B97F4A7C15

// Supertypes are the class itself, its superclasses from the nearest up, and then all its interfaces.
func (c *Class) Supertypes() []*Class {
	if c.supertypes != nil {
		return c.supertypes
	}
	all := slices.Collect(c.Chain())
	for i := 0; i < len(all); i++ {
		for _, parent := range all[i].Interfaces {
			if !slices.Contains(all, parent) {
				all = append(all, parent)
			}
		}
	}
	c.supertypes = all
	return all
}

// Chain yields the class and its superclasses.
func (c *Class) Chain() iter.Seq[*Class] {
	return func(yield func(*Class) bool) {
		for at := c; at != nil && yield(at); {
			at = at.Super
		}
	}
}

// Extends reports whether the class is super or a subtype of it.
func (c *Class) Extends(super *Class) bool { return slices.Contains(c.Supertypes(), super) }

// Is reports whether the class is, or is a subtype of, the one with this internal name.
func (c *Class) Is(name string) bool {
	return slices.ContainsFunc(c.Supertypes(), func(s *Class) bool { return s.Name == name })
}

// Declared is the method that the class itself declares with this signature, or nil.
func (c *Class) Declared(sig Sig) *Method {
	if len(c.Methods) <= linearSearch {
		for i := range c.Methods {
			if c.Methods[i].Sig == sig {
				return &c.Methods[i]
			}
		}
		return nil
	}
	if at := *c.slot(sig); at != 0 {
		return &c.Methods[at-1]
	}
	return nil
}

// indexMethods fills bySig, an open-addressed table of places in Methods, each plus one. It is a tenth of the size of a
// map, and the hierarchy is searched through it for every call.
func (c *Class) indexMethods(slots *slab.Slab[uint16]) {
	if len(c.Methods) > linearSearch {
		c.bySig = slots.Make(1 << bits.Len(uint(2*len(c.Methods))))
		for i := range slices.Backward(c.Methods) {
			*c.slot(c.Methods[i].Sig) = uint16(i + 1)
		}
	}
}

func (c *Class) slot(sig Sig) *uint16 {
	for at := (uint64(sig.Name)*Scatter ^ uint64(sig.Desc)) * Scatter >> 40; ; at++ {
		if slot := &c.bySig[at&uint64(len(c.bySig)-1)]; *slot == 0 || c.Methods[*slot-1].Sig == sig {
			return slot
		}
	}
}

// Method is the method that the class itself declares with this name and descriptor, or nil.
func (c *Class) Method(name, desc string) *Method { return c.Declared(c.program.Sig(name, desc)) }

// DefaultConstructor is the constructor without parameters, or nil.
func (c *Class) DefaultConstructor() *Method { return c.Declared(c.program.defaultConstructor) }

// Initializer is the class's static initializer, or nil.
func (c *Class) Initializer() *Method { return c.Declared(c.program.initializer) }

// Resolve is the method that a call with this signature runs on an instance of the class. It is abstract if nothing
// implements the method, and nil if nothing declares it.
func (c *Class) Resolve(sig Sig) *Method {
	var best *Method
	for _, super := range c.Supertypes() {
		switch m := super.Declared(sig); {
		case m == nil:
		case !super.IsInterface():
			if best == nil {
				return m
			}
		case best == nil, super.Extends(best.Class), best.IsAbstract() && !m.IsAbstract() && !best.Class.Extends(super):
			best = m
		}
	}
	return best
}

// ResolveField is the field that the class declares or inherits with this signature, or nil.
func (c *Class) ResolveField(sig Sig) *Field {
	for _, super := range c.Supertypes() {
		for i := range super.Fields {
			if super.Fields[i].Sig == sig {
				return &super.Fields[i]
			}
		}
	}
	return nil
}

// Field is the field that the class itself declares with this name, or nil.
func (c *Class) Field(name string) *Field {
	for f := range c.AllFields() {
		if f.Name() == name {
			return f
		}
	}
	return nil
}

// AllFields yields the fields that the class declares.
func (c *Class) AllFields() iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for i := 0; i < len(c.Fields) && yield(&c.Fields[i]); {
			i++
		}
	}
}

// AllMethods yields the methods, constructors and initializer that the class declares.
func (c *Class) AllMethods() iter.Seq[*Method] {
	return func(yield func(*Method) bool) {
		for i := 0; i < len(c.Methods) && yield(&c.Methods[i]); {
			i++
		}
	}
}

// Constructors are those that the class declares.
func (c *Class) Constructors() []*Method {
	var found []*Method
	for m := range c.AllMethods() {
		if m.IsConstructor() {
			found = append(found, m)
		}
	}
	return found
}

// ListMethods is what getDeclaredMethods returns, or with declared false what getMethods does, less the methods of
// Object, which need no metadata. Overridden methods stay in.
func (c *Class) ListMethods(declared bool) []*Method {
	var found []*Method
	for _, super := range c.listed(declared) {
		for m := range super.AllMethods() {
			if m.IsOrdinary() && (declared || m.IsPublic()) && super.Name != "java/lang/Object" {
				found = append(found, m)
			}
		}
	}
	return found
}

// ListFields is what getDeclaredFields returns, or with declared false what getFields does.
func (c *Class) ListFields(declared bool) []*Field {
	var found []*Field
	for _, super := range c.listed(declared) {
		for f := range super.AllFields() {
			if declared || f.IsPublic() {
				found = append(found, f)
			}
		}
	}
	return found
}

func (c *Class) listed(declared bool) []*Class {
	if declared {
		return c.Supertypes()[:1]
	}
	return c.Supertypes()
}

// OwnSubtypes are the user's classes that extend or implement c, itself included if it is the user's.
func (p *Program) OwnSubtypes(c *Class) []*Class {
	if p.ownSubtypes == nil {
		p.ownSubtypes = map[*Class][]*Class{}
		for _, own := range p.Own {
			for _, super := range own.Supertypes() {
				p.ownSubtypes[super] = append(p.ownSubtypes[super], own)
			}
		}
	}
	return p.ownSubtypes[c]
}

// IsAnonymous reports whether the class has a number in place of a name.
func (c *Class) IsAnonymous() bool {
	name := c.SimpleName()
	return name != "" && strings.Trim(name, "0123456789") == ""
}

// IsAnnotation reports whether the class is an annotation type.
func (c *Class) IsAnnotation() bool { return c.Has(classfile.AccAnnotation) }
