package schema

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
	Serial                        // The class can be serialized.
	SerialLambda                  // The serializable lambdas that the class contains can be.
	SerialProxy                   // As Proxy, and the proxy can be serialized.
	Arg                           // Name is one builder option for Args.
)

// AnyParams in [Entry.Params] stands for every overload of a method.
const AnyParams = "*"

// Entry is the smallest thing that metadata can say. It is comparable, so metadata is a set of entries and merging is
// their union. Class names are binary names with dots, and arrays are spelled "a.B[]".
type Entry struct {
	Kind      Kind
	JNI       bool // A Type, Flag, Method or Field for JNI instead of reflection.
	Write     bool // JNI may write the field even if it is final.
	Name      string
	Member    string
	Params    string // Parameter types joined by commas, or AnyParams.
	Module    string // The named module that holds a resource or bundle; empty for the class path.
	Condition string // The class that must be reached for the entry to count; empty for always.
}
