package main

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk/table"
)

func isSerialField(f *classfile.Member) bool {
	return f.Flags&(classfile.AccStatic|classfile.AccTransient) == 0
}

// serialForm works out what jdk.SerialForm returns.
func (g *flowGraph) serialForm(c *class) []string {
	lineage := slices.DeleteFunc(g.jdk.lineage(c.Name()), func(c *class) bool { return !g.jdk.serializable(c.Name()) })
	if len(lineage) == 0 || c.Flags&classfile.AccInterface != 0 || c.Flags&classfile.AccEnum != 0 {
		return nil // an enum constant is written as its name, whatever it holds
	}
	var known []string // what the caller can see without us
	for _, c := range lineage {
		known = append(known, c.Name())
	}
	form := g.replacements(c)
	// The fields are never written if writeReplace always gives another class.
	if len(form) == 0 || slices.ContainsFunc(form, func(name string) bool { return slices.Contains(known, name) }) {
		for _, c := range lineage {
			written, declared := g.contents(c)
			form, known = append(form, written...), append(known, declared...)
		}
	}
	form = slices.DeleteFunc(form, func(name string) bool { return slices.Contains(known, name) })
	slices.Sort(form)
	return slices.Compact(form)
}

// replacements returns the classes that writeReplace can return for c.
func (g *flowGraph) replacements(c *class) []string {
	const name, descriptor = "writeReplace", "()Ljava/lang/Object;"
	declarer, m := g.jdk.declarer(c.Name(), name, descriptor)
	if m == nil || declarer != c && m.Flags&classfile.AccPrivate != 0 {
		return nil
	}
	return g.streamClasses(g.types(node{valueNode, declarer, name, descriptor, 0}))
}

// contents returns the classes that one class of a lineage adds to the stream,
// and the declared types of the fields that it writes by default.
func (g *flowGraph) contents(c *class) (written, declared []string) {
	method := func(kind nodeKind, name, descriptor string) node { return node{kind, c, name, descriptor, 0} }
	readObject := method(streamNode, "readObject", "(Ljava/io/ObjectInputStream;)V")
	readExternal := method(streamNode, "readExternal", "(Ljava/io/ObjectInput;)V")
	roots := []node{
		readObject, readExternal,
		method(streamNode, "writeObject", "(Ljava/io/ObjectOutputStream;)V"),
		method(streamNode, "writeExternal", "(Ljava/io/ObjectOutput;)V"),
	}
	if c.member("serialPersistentFields", "[Ljava/io/ObjectStreamField;") != nil {
		roots = append(roots, method(layoutNode, "<clinit>", "()V"))
	}
	// With writeExternal or putFields, a class writes its values by hand.
	if c.member("writeExternal", "(Ljava/io/ObjectOutput;)V") == nil && !c.refersTo("putFields") {
		for _, f := range c.Fields {
			if isSerialField(&f) {
				roots = append(roots, node{valueNode, c, c.Text(f.Name), c.Text(f.Descriptor), 0})
				roots = append(roots, g.standardImplementations(c.Text(f.Descriptor))...)
				declared = append(declared, c.Text(f.Descriptor))
			}
		}
	}
	arrays := g.types(readObject.as(arraysNode), readExternal.as(arraysNode))
	return append(g.streamClasses(g.types(roots...)), arrays...), g.streamClasses(declared)
}

// standardImplementations returns, for an abstract class, the public subclasses
// in its own package. Factories such as Calendar.getInstance reach them through
// service providers, where the flow graph cannot follow.
func (g *flowGraph) standardImplementations(descriptor string) []node {
	const kind = classfile.AccPublic | classfile.AccAbstract | classfile.AccInterface | classfile.AccEnum
	name := classfile.ElementClass(descriptor)
	if base := g.jdk[name]; base == nil || base.Flags&kind != classfile.AccPublic|classfile.AccAbstract {
		return nil
	}
	pkg, _ := table.Split(name)
	var found []node
	for subName, sub := range g.jdk {
		if subPkg, _ := table.Split(subName); subPkg == pkg && sub.Flags&kind == classfile.AccPublic && sub.ClassName(sub.Super) == name {
			found = append(found, classType(subName))
		}
	}
	return found
}

// refersTo reports whether the pool of c holds this name.
func (c *class) refersTo(name string) bool {
	for i := range c.PoolSize() {
		if string(c.UTF8(uint16(i))) == name {
			return true
		}
	}
	return false
}

// streamClasses keeps the types that a stream can name: arrays, and the
// Serializable classes among the types and their elements.
func (g *flowGraph) streamClasses(descriptors []string) []string {
	var names []string
	for _, d := range descriptors {
		if strings.HasPrefix(d, "[") {
			names = append(names, d)
		}
		if name := classfile.ElementClass(d); g.jdk.serializable(name) && g.jdk[name].Flags&classfile.AccInterface == 0 {
			names = append(names, name)
		}
	}
	return names
}
