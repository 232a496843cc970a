package program

import (
	"encoding/binary"
	"fmt"
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/slab"
)

// firstSealedMajor is the class file version of Java 17. In older files the JVM ignores a list of permitted subclasses.
const firstSealedMajor = 61

// digester turns class files into classes. It is the hot path of a scan: all its buffers are reused.
type digester struct {
	symbols    interner
	file       classfile.Class
	allStrings bool
	pool       []poolState
	constants  []constant // Those that the code uses. Each becomes a Ref.
	uses       []Use
	keys       []key
	places     []uint16 // Of the keys, in the pool.
	warmth     uint32
	found      []Sym
	bootstraps []classfile.Bootstrap
	method     uint16 // Counts from 1.

	slabs struct {
		classes slab.Slab[Class]
		fields  slab.Slab[Field]
		methods slab.Slab[Method]
		refs    slab.Slab[Ref]
		uses    slab.Slab[Use]
		symbols slab.Slab[Sym]
		slots   slab.Slab[uint16]
	}
}

type poolState struct {
	sym    Sym
	ref    uint16 // One more than the index into constants.
	method uint16 // The last method that used the entry,
	ops    uint16 // and a bit for each way in which it did.
	listed bool   // It is among the keys.
	holds  holding
}

func (d *digester) digest(data []byte, withCode, allStrings bool) (*Class, error) {
	f := &d.file
	if err := f.Parse(data); err != nil {
		return nil, err
	}
	d.pool = slices.Grow(d.pool[:0], f.PoolSize())[:f.PoolSize()]
	clear(d.pool)
	d.constants, d.uses, d.found = d.constants[:0], d.uses[:0], d.found[:0]
	d.bootstraps, d.allStrings = nil, allStrings

	c := d.slabs.classes.New()
	c.Flags, c.major = Flags(f.Flags), f.Major
	c.Fields, c.Methods = d.slabs.fields.Make(len(f.Fields)), d.slabs.methods.Make(len(f.Methods))
	for i := 0; i < len(f.Methods) && withCode; i++ {
		d.method, c.Methods[i].firstUse = uint16(i+1), uint32(len(d.uses))
		if code, ok := f.Code(&f.Methods[i]); ok {
			if err := d.walk(code); err != nil {
				return nil, fmt.Errorf("method %q: %w", f.Text(f.Methods[i].Name), err)
			}
		}
	}
	d.internNames()
	for i := range f.Fields {
		d.member(c, &c.Fields[i].Member, &f.Fields[i], i)
	}
	for i := range f.Methods {
		d.member(c, &c.Methods[i].Member, &f.Methods[i], i)
	}
	c.uses, c.refs = d.slabs.uses.Clone(d.uses...), d.slabs.refs.Make(len(d.constants))
	for i, k := range d.constants {
		c.refs[i] = d.ref(k)
	}
	c.indexMethods(&d.slabs.slots)
	return c, d.header(c)
}

// internNames interns in one go the names and descriptors of the members, and of the constants in use.
func (d *digester) internNames() {
	d.keys, d.places = d.keys[:0], d.places[:0]
	for _, members := range [...][]classfile.Member{d.file.Fields, d.file.Methods} {
		for i := range members {
			d.list(members[i].Name)
			d.list(members[i].Descriptor)
		}
	}
	for _, k := range d.constants {
		d.list(k.owner)
		d.list(k.name)
		d.list(k.desc)
	}
	const batch = 64 // So that what is warmed is still in the nearest cache when it is used.
	for at, k := range d.keys {
		if at%batch == 0 {
			d.warmth += d.symbols.warm(d.keys[at:min(at+batch, len(d.keys))])
		}
		d.pool[d.places[at]].sym = d.symbols.intern(k)
	}
}

func (d *digester) list(i uint16) {
	if int(i) < len(d.pool) && !d.pool[i].listed {
		d.addKey(i)
	}
}

func (d *digester) addKey(i uint16) {
	d.pool[i].listed = true
	d.keys, d.places = append(d.keys, d.symbols.rawKey(d.file.UTF8(i))), append(d.places, i)
}

// header records the class's name, parents and attributes, and the annotations anywhere in it.
func (d *digester) header(c *Class) error {
	f := &d.file
	c.Name, c.signature = d.symbols.text(d.className(f.This)), d.sym(f.SignatureIndex(f.Attributes))
	if body, ok := f.Attribute(f.Attributes, "SourceFile"); ok && len(body) == 2 {
		c.sourceFile = d.sym(binary.BigEndian.Uint16(body))
	}
	if f.Major >= firstSealedMajor {
		_, c.sealed = f.Attribute(f.Attributes, "PermittedSubclasses")
	}
	d.found = append(d.found, d.className(f.Super))
	for _, i := range f.Interfaces {
		d.found = append(d.found, d.className(i))
	}
	parents := len(d.found)
	err := f.AnnotationTypes(func(member int, i uint16) {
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
	c.named, c.parentCount = d.slabs.symbols.Clone(d.found...), int32(parents)
	return err
}

func (d *digester) member(c *Class, m *Member, raw *classfile.Member, index int) {
	m.Class, m.Sig, m.index = c, Sig{d.sym(raw.Name), d.sym(raw.Descriptor)}, uint16(index)
	if m.Flags = Flags(raw.Flags) &^ (annotated | generic); raw.Generic {
		m.Flags |= generic
	}
}

func (d *digester) sym(i uint16) Sym {
	if int(i) < len(d.pool) && d.pool[i].listed {
		return d.pool[i].sym
	}
	return d.symbols.intern(d.symbols.rawKey(d.file.UTF8(i)))
}

func (d *digester) className(i uint16) Sym {
	name, _ := d.file.Operands(i)
	return d.sym(name)
}
