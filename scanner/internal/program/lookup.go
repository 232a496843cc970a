package program

import (
	"strings"

	"reachgen/scanner/internal/jdk"
)

// maxHierarchy bounds the depth of a class hierarchy. Real ones stay below 30; a class past it counts as unlinkable.
const maxHierarchy = 500

// progressStep is the number of classes between reports of progress, and between looks at the context.
const progressStep = 256

// A symbol's note says what is known of the class with that name: nothing, one of these, or its ID plus linked.
const (
	wanted = iota + 1
	absent
	linked
)

// Exists reports, without reading it, whether there is a class with this internal name.
func (p *Program) Exists(name string) bool { return p.Path.FindClass(name) != nil || inJDK(name) }

func inJDK(name string) bool { return mayBeInJDK(name) && jdk.Has(name) }

func mayBeInJDK(name string) bool {
	switch top, _, _ := strings.Cut(name, "/"); top {
	case "java", "javax", "jdk", "sun":
		return true
	case "com", "org":
		return strings.HasPrefix(name, "com/sun/") || strings.HasPrefix(name, "org/w3c/") ||
			strings.HasPrefix(name, "org/xml/") || strings.HasPrefix(name, "org/ietf/")
	}
	return false
}

// Class is the class with this internal name, or nil.
func (p *Program) Class(name string) *Class { return p.ClassAt(p.Sym(name)) }

// Named is the class with this binary name, or nil. It suits names that are unlikely to exist.
func (p *Program) Named(name string) *Class {
	if strings.Contains(name, "/") || !p.Exists(Slashed(name)) {
		return nil
	}
	return p.Class(Slashed(name))
}

// Prefetch says that the class with this internal name will soon be asked for.
func (p *Program) Prefetch(name Sym) {
	if name == 0 || *p.symbols.note(name) != 0 {
		return
	}
	*p.symbols.note(name) = wanted
	p.prefetch(p.Text(name))
}

// PrefetchNamed is Prefetch for a binary name, which may be that of no class.
func (p *Program) PrefetchNamed(name string) { p.prefetch(Slashed(name)) }

func (p *Program) prefetch(name string) {
	if file := p.Path.FindClass(name); file != nil {
		p.loader.want(file)
	}
}

// ClassAt is the class with this internal name, or nil.
func (p *Program) ClassAt(name Sym) *Class {
	if name == 0 {
		return nil
	}
	note := p.symbols.note(name)
	if *note >= linked {
		return p.classes[*note-linked]
	}
	if *note == absent {
		return nil
	}
	*note = absent // While a class is being linked it counts as absent, which cuts a circular hierarchy.
	c := p.read(p.Text(name))
	if c != nil {
		p.link(c)
		*note = uint32(c.ID) + linked
	}
	return c
}

func (p *Program) read(name string) *Class {
	if p.err != nil {
		return nil
	}
	if inJDK(name) {
		c, _ := p.loader.own.digest(jdk.Class(name), false, false) // The table's test parses every class.
		return c
	}
	file := p.Path.FindClass(name)
	if file == nil {
		return nil
	}
	c, err := p.loader.load(file)
	if p.err = err; c != nil && c.Name != name {
		p.misplaced = append(p.misplaced, c)
		return nil
	}
	return c
}

func (p *Program) link(c *Class) {
	c.program, c.ID, c.Linkable = p, int32(len(p.classes)), true
	if p.classes = append(p.classes, c); len(p.classes)%progressStep == 0 {
		if p.err = p.Err(); p.progress != nil {
			p.progress(len(p.classes))
		}
	}
	c.firstMethod, p.methods = p.methods, p.methods+int32(len(c.Methods))
	c.firstField, p.fields = p.fields, p.fields+int32(len(c.Fields))
	p.linking++
	for i, name := range c.parents() {
		var parent *Class
		if p.linking < maxHierarchy {
			parent = p.ClassAt(name)
		}
		switch {
		case name == 0:
		case parent == nil:
			c.Linkable = c.InJDK()
		case i == 0:
			c.Super, c.Linkable = parent, parent.Linkable
		default:
			c.Interfaces, c.Linkable = append(c.Interfaces, parent), c.Linkable && parent.Linkable
		}
	}
	p.linking--
}
