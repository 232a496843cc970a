// Package explain says why a class, member or resource is, or is not, registered.
//
// A [Query] comes from a name that the user typed ([Index.Resolve]) or from what a native image printed when it failed
// ([ParseErrors]). [Index.Explain] answers it from a finished scan, and analyses nothing itself.
package explain

import (
	"slices"
	"strings"

	"reachgen/schema"
)

// Kind is the sort of access that a query is about.
type Kind uint8

// The kinds of query.
const (
	Anything      Kind = iota // Whatever has this name.
	Class                     // Finding a class by name.
	Member                    // A method, constructor or field; it is not known which.
	Method                    // A method or constructor.
	Field                     // A field.
	Allocation                // Making an instance without a constructor.
	Proxy                     // Name is the interfaces in order, joined by commas.
	Resource                  // Name is a path.
	Bundle                    // Name is a base name.
	Serialization             // Writing or reading instances of a class.
)

// Query is one thing to explain.
type Query struct {
	Kind Kind
	// Name is a binary class name unless Kind says otherwise. It is empty for a member of an unknown class.
	Name   string
	Member string
	// Params is the parameter types of a Method, joined by commas, or [schema.AnyParams].
	Params string
	// JNI is true if the access comes from native code.
	JNI bool
	// Invoked is true if the method was called, so that being able to look it up is not enough.
	Invoked bool
}

// String names the subject, as in "method a.B.run(int)".
func (q Query) String() string {
	subject := q.Name + q.Member
	if q.Name != "" && q.Member != "" {
		subject = q.Name + "." + q.Member
	}
	if (q.Kind == Method || q.Kind == Member) && q.Params != schema.AnyParams {
		subject += "(" + q.Params + ")"
	}
	if q.Kind == Proxy {
		subject = "[" + subject + "]"
	}
	prefix := [...]string{
		Class: "class ", Method: "method ", Field: "field ", Allocation: "allocation of ", Proxy: "proxy ",
		Resource: "resource ", Bundle: "bundle ", Serialization: "serialization of ",
	}[q.Kind]
	if q.JNI {
		prefix = "JNI " + prefix
	}
	return prefix + strings.ReplaceAll(subject, ",", ", ")
}

// fit says how well an entry of the right name serves a query.
type fit uint8

const (
	beside  fit = iota // It is about the same class, and does not grant the access.
	inBulk             // It grants the access if the class has such a member.
	exactly            // It grants the access.
)

func (q Query) fit(e schema.Entry) fit {
	var granted bool
	switch q.Kind {
	case Anything:
		granted = true
	case Class:
		granted = e.JNI == q.JNI && slices.Contains([]schema.Kind{schema.Type, schema.Flag, schema.Method, schema.QueriedMethod, schema.Field}, e.Kind)
	case Member, Method, Field:
		return q.memberFit(e)
	case Allocation:
		granted = e.Kind == schema.Flag && e.Member == schema.UnsafeAllocated
	case Proxy:
		granted = e.Name == q.Name && (e.Kind == schema.Proxy || e.Kind == schema.SerialProxy || e.Shape == schema.ProxyClass)
	case Resource:
		granted = e.Kind == schema.Resource || e.Kind == schema.Glob || e.Kind == schema.Pattern
	case Bundle:
		granted = e.Kind == schema.Bundle || e.Kind == schema.BundleClass
	case Serialization:
		granted = e.Kind == schema.Serial || e.Kind == schema.SerialLambda
	}
	if granted {
		return exactly
	}
	return beside
}

func (q Query) memberFit(e schema.Entry) fit {
	// A name that the user typed does not say who accesses it.
	if q.Kind != Member && e.JNI != q.JNI {
		return beside
	}
	switch e.Kind {
	case schema.Field:
		if q.Kind != Method && e.Member == q.Member {
			return exactly
		}
	case schema.Method, schema.QueriedMethod:
		overload := q.Params == schema.AnyParams || e.Params == schema.AnyParams || e.Params == q.Params
		if q.Kind != Field && e.Member == q.Member && overload && (e.Kind == schema.Method || !q.Invoked) {
			return exactly
		}
	case schema.Flag:
		if q.Name != "" && slices.Contains(q.bulkFlags(), e.Member) {
			return inBulk
		}
	default:
	}
	return beside
}

// bulkFlags lists the flags that could grant the access to a member.
func (q Query) bulkFlags() []string {
	fields := []string{schema.AllDeclaredFields, schema.AllPublicFields}
	access := []string{schema.AllDeclaredMethods, schema.AllPublicMethods}
	lookup := []string{schema.QueryAllDeclaredMethods, schema.QueryAllPublicMethods, schema.Complete}
	switch {
	case q.Kind == Field:
		return fields
	case q.Member == schema.Constructor:
		access = []string{schema.AllDeclaredConstructors, schema.AllPublicConstructors}
		lookup = []string{schema.QueryAllDeclaredConstructors, schema.QueryAllPublicConstructors, schema.Complete}
	case q.Kind == Member:
		access = append(access, fields...)
	}
	if q.Invoked {
		return access
	}
	return append(access, lookup...)
}

// siteKinds lists the kinds of call that could make the access.
func (q Query) siteKinds() []string {
	if q.JNI {
		return []string{"jni"}
	}
	switch q.Kind {
	case Class:
		return []string{"class"}
	case Method, Field, Allocation:
		return []string{"member"}
	case Member:
		return []string{"member", "jni"}
	case Proxy:
		return []string{"proxy"}
	case Resource:
		return []string{"resource"}
	case Bundle:
		return []string{"bundle"}
	case Serialization:
		return []string{"serialization"}
	default:
		return []string{"class", "member", "proxy", "serialization", "jni"}
	}
}
