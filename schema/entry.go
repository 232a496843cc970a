package schema

import (
	"cmp"
	"fmt"
	"strings"
)

// Kind says what an [Entry] registers.
type Kind uint8

// The kinds of entry. Each comment names the fields of [Entry] that the kind uses besides Name.
const (
	Type          Kind = iota + 1 // The class can be found by name.
	Flag                          // Member is a boolean key such as "allDeclaredFields" or "unsafeAllocated".
	Method                        // Member, Params: the method or constructor can be called.
	QueriedMethod                 // Member, Params: it can be looked up but not called.
	Field                         // Member, Write.
	Proxy                         // Name is the interfaces in order, joined by commas.
	Resource                      // Name is one literal path, without a leading slash.
	Glob                          // Name is a resource glob in GraalVM's syntax.
	Bundle                        // Name is the base name; Member is one locale tag, or empty for the image's own.
	Serial                        // The class can be serialized. Member is its customTargetConstructorClass, if any.
	SerialLambda                  // The serializable lambdas that the class contains can be.
	SerialProxy                   // As Proxy, and the proxy can be serialized.
	Arg                           // Name is one builder option for Args.
	Pattern                       // Name is a Java regex of resources. An empty Module is any; see [Unnamed].
	Exclude                       // As Pattern, and the resources are left out, whatever includes them.
	BundleClass                   // Name is the base name; Member is a class that implements the bundle.
	SerialDeny                    // The class cannot be serialized, whatever registers it.
	Predefined                    // Member is the hash that names the class data; Name, if any, is the class.
	Foreign                       // Member is "downcalls", "upcalls" or "directUpcalls"; Name is the call as JSON.
	LegacyForeign                 // As Foreign, in the different syntax of foreign-config.json.
)

// Shape says how [Entry.Name] denotes the class of a Type, Flag, Method, QueriedMethod, Field or Serial entry.
type Shape uint8

// The shapes of a class.
const (
	NamedClass  Shape = iota // Name is the class.
	ProxyClass               // Name is the proxy's interfaces in order, joined by commas.
	LambdaClass              // Name is "class;method;parameters;interfaces". An empty method is any.
)

const (
	// AnyParams in [Entry.Params] stands for every overload of a method.
	AnyParams = "*"
	// Constructor is the [Entry.Member] of a constructor.
	Constructor = "<init>"
	// RootLocale is the [Entry.Member] of a bundle's base file.
	RootLocale = "und"
	// Unnamed is the [Entry.Module] of a Pattern or Exclude that applies to the class path only.
	Unnamed = "ALL-UNNAMED"
)

// Entry is the smallest thing that metadata can say. It is comparable, so metadata is a set of entries and merging is
// their union. Class names are binary names with dots, and arrays are spelled "a.B[]".
type Entry struct {
	Kind  Kind
	Shape Shape
	JNI   bool // A Type, Flag, Method or Field for JNI instead of reflection.
	Write bool // JNI may write the field even if it is final.
	// KeepCondition marks a Serial entry whose Condition a unified file already held. [Encode] trusts no other
	// condition there, because one on a record aborts the build.
	KeepCondition bool

	Name      string
	Member    string
	Params    string // Parameter types joined by commas, or AnyParams.
	Module    string // The named module that holds a resource or bundle; empty for the class path.
	Condition string // The class that must be reached for the entry to count; empty for always.
}

// Compare is a total order on entries. What concerns one class comes together, before all that does not.
func Compare(a, b Entry) int { return a.Compare(&b) }

// Compare is [Compare] without the copies.
func (e *Entry) Compare(other *Entry) int {
	if c := compareSubjects(e, other); c != 0 {
		return c
	}
	return compareOnSubject(e, other)
}

// compareSubjects orders entries by what they are about: a class, a resource or the like.
func compareSubjects(a, b *Entry) int {
	if c := a.section() - b.section(); c != 0 {
		return cmp.Compare(c, 0)
	}
	return strings.Compare(a.Name, b.Name)
}

// compareOnSubject orders entries with the same subject.
func compareOnSubject(a, b *Entry) int {
	if a.Condition != b.Condition {
		return strings.Compare(a.Condition, b.Condition)
	}
	if c := compareGrants(a, b); c != 0 {
		return c
	}
	return compareBool(a.KeepCondition, b.KeepCondition)
}

// compareGrants orders entries with the same name by what they grant, whatever their conditions.
func compareGrants(a, b *Entry) int {
	switch {
	case a.Module != b.Module:
		return strings.Compare(a.Module, b.Module)
	case a.JNI != b.JNI:
		return compareBool(a.JNI, b.JNI)
	case a.Kind != b.Kind:
		return cmp.Compare(a.Kind, b.Kind)
	case a.Shape != b.Shape:
		return cmp.Compare(a.Shape, b.Shape)
	case a.Member != b.Member:
		return strings.Compare(a.Member, b.Member)
	case a.Params != b.Params:
		return strings.Compare(a.Params, b.Params)
	}
	return compareBool(a.Write, b.Write)
}

// Subject is the class, proxy, file or option that an entry is about. [Compare] keeps the entries of one together.
type Subject struct {
	section int
	name    string
}

// Subject returns what the entry is about.
func (e *Entry) Subject() Subject { return Subject{e.section(), e.Name} }

// section is the first sort key: the shape for entries about a class, and the kind for the rest.
func (e *Entry) section() int {
	if e.onClass() || e.Kind == Serial {
		return int(e.Shape)
	}
	return int(e.Kind)<<2 | int(e.Shape)
}

// onClass reports whether e belongs in a reflection or JNI registration.
func (e *Entry) onClass() bool { return e.Kind >= Type && e.Kind <= Field }

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// String names the kind as it appears in messages.
func (k Kind) String() string {
	names := [...]string{
		Type: "class", Flag: "flag", Method: "method", QueriedMethod: "queried method", Field: "field", Proxy: "proxy",
		Resource: "resource", Glob: "resource glob", Bundle: "bundle", Serial: "serializable class",
		SerialLambda: "serializable lambdas in", SerialProxy: "serializable proxy", Arg: "option",
		Pattern: "resource pattern", Exclude: "resource exclude", BundleClass: "bundle class",
		SerialDeny: "serialization denied for", Predefined: "predefined class", Foreign: "foreign",
		LegacyForeign: "legacy foreign",
	}
	if k == 0 || int(k) >= len(names) {
		return fmt.Sprintf("kind %d", k)
	}
	return names[k]
}

// String describes the entry for people, as in "method a.B.run(int) when a.Main is reached". Names are not escaped.
func (e Entry) String() string {
	kind, subject := e.Kind.String(), e.subject()
	switch e.Kind {
	case Flag:
		kind = e.Member + " of"
		if e.Member == Complete {
			kind = "all queries on"
		}
	case Method, QueriedMethod:
		if e.Member == Constructor {
			kind = strings.Replace(kind, "method", "constructor", 1)
		} else {
			subject += "." + e.Member
		}
		subject += "(" + spaced(e.Params) + ")"
	case Field:
		subject += "." + e.Member
		if e.Write {
			kind = "writable field"
		}
	case Foreign, LegacyForeign:
		kind += " " + strings.TrimSuffix(e.Member, "s")
	case Bundle, BundleClass, Serial, Predefined:
		if e.Member != "" {
			subject += " (" + e.Member + ")"
		}
	default:
	}
	if e.JNI {
		kind = "JNI " + kind
	}
	if e.Module != "" {
		subject += " in module " + e.Module
	}
	if e.Condition != "" {
		subject += " when " + e.Condition + " is reached"
	}
	return kind + " " + subject
}

func (e *Entry) subject() string {
	switch {
	case e.Kind == Proxy || e.Kind == SerialProxy:
		return "[" + spaced(e.Name) + "]"
	case e.Shape == ProxyClass:
		return "proxy[" + spaced(e.Name) + "]"
	case e.Shape == LambdaClass:
		l := parseLambda(e.Name)
		return "lambda[" + spaced(l.interfaces) + " in " + strings.TrimSuffix(l.class+"."+l.method, ".") + "]"
	}
	return e.Name
}

func spaced(list string) string { return strings.ReplaceAll(list, ",", ", ") }

// Classes lists the classes that the entry registers or builds on, without its condition and parameter types.
func (e Entry) Classes() []string {
	switch {
	case e.Kind == Proxy || e.Kind == SerialProxy || e.Shape == ProxyClass:
		return SplitList(e.Name)
	case e.Shape == LambdaClass:
		l := parseLambda(e.Name)
		return append([]string{l.class}, SplitList(l.interfaces)...)
	case e.onClass() || e.Kind == Serial || e.Kind == SerialLambda || e.Kind == SerialDeny:
		return []string{e.Name}
	case e.Kind == BundleClass:
		return []string{e.Member}
	}
	return nil
}

// SplitList splits the parameters of a method or the interfaces of a proxy. An empty list has no elements.
func SplitList(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(list, ",")
}

// lambda is the Name of a [LambdaClass] entry, taken apart. No name in the JVM contains the semicolon that joins it.
type lambda struct{ class, method, params, interfaces string }

func parseLambda(name string) lambda {
	var l lambda
	l.class, name, _ = strings.Cut(name, ";")
	l.method, name, _ = strings.Cut(name, ";")
	l.params, l.interfaces, _ = strings.Cut(name, ";")
	return l
}

func (l lambda) name() string { return l.class + ";" + l.method + ";" + l.params + ";" + l.interfaces }

func (l lambda) inAnyMethod() lambda { return lambda{class: l.class, interfaces: l.interfaces} }
