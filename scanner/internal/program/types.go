package program

import (
	"strings"

	"reachgen/scanner/classfile"
)

// Descriptors that the analysis treats specially.
const (
	ObjectDesc = "Ljava/lang/Object;"
	StringDesc = "Ljava/lang/String;"
	ClassDesc  = "Ljava/lang/Class;"
)

// IsContainer reports whether a type is an array of objects, or one of the JDK's holders of other objects.
func IsContainer(desc string) bool {
	rest, inUtil := strings.CutPrefix(desc, "Ljava/util/")
	if !inUtil {
		return len(desc) > 2 && desc[0] == '[' || desc == "Ljava/lang/Iterable;" ||
			strings.HasPrefix(desc, "Ljava/lang/ref/") || desc == "Ljava/lang/ThreadLocal;"
	}
	for _, suffix := range containerSuffixes {
		if strings.HasSuffix(rest, suffix) {
			return true
		}
	}
	return false
}

var containerSuffixes = [...]string{
	"Map;", "List;", "Set;", "Collection;", "Queue;", "Deque;", "Entry;", "Iterator;", "Enumeration;", "Optional;",
	"Stream;", "Properties;", "Hashtable;", "Dictionary;", "Vector;", "Stack;", "Reference;", "ReferenceArray;",
	"Future;", "FutureTask;", "CompletionStage;", "Spliterator;",
}

// ClassOf is the class of a field descriptor, or of its elements. It is nil for primitives and absent classes.
func (p *Program) ClassOf(desc string) *Class { return p.Class(classfile.ElementClass(desc)) }

// PlatformClassOf is ClassOf for the JDK's classes, and reads no other.
func (p *Program) PlatformClassOf(desc string) *Class {
	if name := classfile.ElementClass(desc); mayBeInJDK(name) {
		if c := p.Class(name); c != nil && c.InJDK() {
			return c
		}
	}
	return nil
}

// Mentioned calls visit with every class in a generic type, outermost first, and how deep among the type arguments
// it stands.
func (p *Program) Mentioned(t classfile.GenericType, visit func(c *Class, dims, depth int)) {
	p.mentioned(t, 0, visit)
}

func (p *Program) mentioned(t classfile.GenericType, depth int, visit func(*Class, int, int)) {
	if c := p.Class(t.Class); c != nil {
		visit(c, t.Dims, depth)
	}
	for _, arg := range t.Args {
		p.mentioned(arg, depth+1, visit)
	}
}

// RefName is the class and the name of a member that code refers to. It is put into words only when it is printed.
type RefName struct {
	program     *Program
	owner, name Sym
}

// NameOf is the name of a member.
func (p *Program) NameOf(ref Ref) RefName { return RefName{p, ref.Owner, ref.Name} }

func (n RefName) String() string {
	return Dotted(n.program.Text(n.owner)) + "." + n.program.Text(n.name)
}

// Called is the method that a call runs in the program's own code, where the JDK only passes the call on:
// ClassValue.get stands for computeValue.
func (p *Program) Called(ref Ref) Ref {
	if ref.Owner == p.classValue && p.Text(ref.Name) == "get" {
		ref.Name = p.Sym("computeValue")
	}
	return ref
}
