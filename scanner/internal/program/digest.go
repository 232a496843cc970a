package program

import (
	"encoding/binary"
	"fmt"
	"slices"

	"reachgen/scanner/classfile"
)

// firstSealedMajor is the class file version of Java 17. In older files the JVM ignores a list of permitted subclasses.
const firstSealedMajor = 61

// digester turns class files into classes. It is the hot path of a scan: all its buffers are reused.
type digester struct {
	symbols    interner
	file       classfile.Class
	allStrings bool
	pool       []poolState
	refs       []Ref
	uses       []Use
	keys       []key
	places     []uint16 // Of the keys, in the pool.
	warmth     uint32
	found      []Sym
	bootstraps []classfile.Bootstrap
	method     uint16 // Counts from 1.
}

type poolState struct {
	sym    Sym
	listed bool   // It is among the keys.
	ref    uint16 // One more than the index into refs.
	method uint16 // The last method that used the entry,
	ops    uint16 // and a bit for each way in which it did.
}

func (d *digester) digest(data []byte, withCode, allStrings bool) (*Class, error) {
	f := &d.file
	if err := f.Parse(data); err != nil {
		return nil, err
	}
	d.pool = slices.Grow(d.pool[:0], f.PoolSize())[:f.PoolSize()]
	clear(d.pool)
	d.refs, d.uses, d.found = d.refs[:0], d.uses[:0], d.found[:0]
	d.bootstraps, d.allStrings = nil, allStrings
	d.internNames()

	c := &Class{
		Flags:   Flags(f.Flags),
		Name:    d.symbols.text(d.className(f.This)),
		Fields:  make([]Field, len(f.Fields)),
		Methods: make([]Method, len(f.Methods)),
		major:   f.Major,
	}
	if body, ok := f.Attribute(f.Attributes, "SourceFile"); ok && len(body) == 2 {
		c.sourceFile = d.sym(binary.BigEndian.Uint16(body))
	}
	c.signature = d.sym(f.SignatureIndex(f.Attributes))
	if f.Major >= firstSealedMajor {
		_, c.sealed = f.Attribute(f.Attributes, "PermittedSubclasses")
	}
	for i := range f.Fields {
		c.Fields[i].Member = d.member(c, &f.Fields[i], i)
	}
	for i := range f.Methods {
		c.Methods[i].Member = d.member(c, &f.Methods[i], i)
		d.method = uint16(i + 1)
		from := len(d.uses)
		if code, ok := f.Code(&f.Methods[i]); ok && withCode {
			if err := d.walk(code); err != nil {
				return nil, fmt.Errorf("method %q: %w", f.Text(f.Methods[i].Name), err)
			}
		}
		c.Methods[i].from, c.Methods[i].to = uint32(from), uint32(len(d.uses))
	}
	c.refs, c.uses = slices.Clone(d.refs), slices.Clone(d.uses)
	c.indexMethods()
	return c, d.header(c)
}

// internNames interns in one go the names and descriptors that the digest will ask for.
func (d *digester) internNames() {
	f := &d.file
	d.keys, d.places = d.keys[:0], d.places[:0]
	list := func(indexes ...uint16) {
		for _, i := range indexes {
			if int(i) < len(d.pool) && !d.pool[i].listed {
				d.pool[i].listed = true
				d.keys, d.places = append(d.keys, d.symbols.rawKey(f.UTF8(i))), append(d.places, i)
			}
		}
	}
	for _, members := range [...][]classfile.Member{f.Fields, f.Methods} {
		for i := range members {
			list(members[i].Name, members[i].Descriptor)
		}
	}
	for i := range uint16(len(d.pool)) {
		if tag := f.Tag(i); tag == classfile.TagNameAndType || tag == classfile.TagClass {
			list(f.Operands(i))
		}
	}
	const batch = 64 // So that what is warmed is still in the nearest cache when it is used.
	for at, k := range d.keys {
		if at%batch == 0 {
			d.warmth += d.symbols.warm(d.keys[at:min(at+batch, len(d.keys))])
		}
		d.pool[d.places[at]].sym = d.symbols.intern(k)
	}
}

// header records the class's parents and annotations.
func (d *digester) header(c *Class) error {
	d.found = append(d.found, d.className(d.file.Super))
	for _, i := range d.file.Interfaces {
		d.found = append(d.found, d.className(i))
	}
	parents := len(d.found)
	err := d.file.AnnotationTypes(func(member int, i uint16) {
		if sym := d.sym(i); !slices.Contains(d.found[parents:], sym) {
			d.found = append(d.found, sym)
		}
		switch {
		case member == classfile.NoMember:
			return
		case member < len(c.Fields):
			c.Fields[member].Flags |= annotated
		default:
			c.Methods[member-len(c.Fields)].Flags |= annotated
		}
		c.onMembers = int32(len(d.found) - parents)
	})
	found := slices.Clone(d.found)
	c.parents, c.annotations = found[:parents], found[parents:]
	return err
}

func (d *digester) member(c *Class, m *classfile.Member, index int) Member {
	flags := Flags(m.Flags) &^ (annotated | generic)
	if d.file.SignatureIndex(m.Attributes) != 0 {
		flags |= generic
	}
	return Member{Class: c, Sig: Sig{d.sym(m.Name), d.sym(m.Descriptor)}, Flags: flags, index: uint16(index)}
}

func (d *digester) sym(i uint16) Sym {
	if int(i) >= len(d.pool) {
		return 0
	}
	if d.pool[i].sym == 0 {
		d.pool[i].sym = d.symbols.intern(d.symbols.rawKey(d.file.UTF8(i)))
	}
	return d.pool[i].sym
}

func (d *digester) className(i uint16) Sym {
	name, _ := d.file.Operands(i)
	return d.sym(name)
}
