// Package jdk answers questions about the JDK's own classes, which are not on
// the class path. The answers come from a table in the binary, so they do not
// depend on which Java is installed, or on there being one.
//
// The table holds the run-time modules of JDK 25 for Linux. It lacks the
// development tools, anonymous classes that are not Serializable, and the
// internal classes of other operating systems. To remake it:
//
//	go run ./scanner/internal/jdk/gen -jdk /path/to/jdk-25 -o scanner/internal/jdk/classes.bin
//
// Names are internal names, such as "java/util/Map$Entry". Every function is
// safe for concurrent use.
package jdk

import (
	_ "embed"
	"sync"

	"reachgen/scanner/internal/jdk/table"
)

//go:embed classes.bin
var embedded []byte

var classes = sync.OnceValue(func() *table.Table { return table.Open(embedded) })

// Class returns a class file without code, or nil if the JDK has no such class.
// The bytes are shared and must not be changed.
//
// A class in an exported package, or in one of the few internal packages that
// libraries reach into, has all its members except synthetic ones and the static
// initializer. Other classes have their constructors and, if Serializable,
// their fields and serialization methods.
func Class(name string) []byte { return classes().File(name) }

// Has reports whether the JDK has this class.
func Has(name string) bool {
	_, ok := classes().PackageOf(name)
	return ok
}

// HasPackage reports whether the JDK has classes directly in a package, such
// as "java/util".
func HasPackage(pkg string) bool {
	_, ok := classes().Package(pkg)
	return ok
}

// Module returns the module of a class, such as "java.base", or "".
func Module(name string) string {
	if p, ok := classes().PackageOf(name); ok {
		return p.Module()
	}
	return ""
}

// Exported reports whether a class lies in a package that its module exports
// to everyone. The class itself need not be public.
func Exported(name string) bool {
	p, ok := classes().PackageOf(name)
	return ok && p.Exported()
}

// SerialForm returns, sorted, the classes that serializing or deserializing an
// instance of a class involves besides its superclasses and the declared types
// of their fields: the proxy that writeReplace puts in its place, the types of
// serialPersistentFields, what writeObject writes, the classes that the JDK
// itself stores in its fields, and the arrays that readObject allocates or
// checks. An array is named by its descriptor, as in "[Ljava/lang/Object;".
//
// The result covers what the superclasses contribute, but is not transitive:
// each class in it has superclasses, fields and a serial form of its own. It
// lacks what reaches a field only as an argument, such as a list's elements.
func SerialForm(name string) []string { return classes().SerialForm(name) }
