package program

import (
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
)

// Class is what the analysis keeps of a class file: its header, its members, and what each method's code refers to.
// Everything else is read again on request.
type Class struct {
	Flags
	// Linkable is false if a supertype is absent, so that the JVM could not load the class.
	Linkable   bool
	ID         int32  // Dense, in the order in which the analysis first asked for classes.
	Name       string // Internal, with slashes.
	Super      *Class // Nil for Object, and if the superclass is absent.
	Interfaces []*Class
	Fields     []Field
	Methods    []Method
	Source     *classpath.File // Nil for a class of the JDK.
	Unit       *Unit           // Nil for a class of the JDK.

	program    *Program
	refs       []Ref
	uses       []Use
	bySig      []uint16
	supertypes []*Class
	dotted     string
	data       *[]byte // The class file, if it was kept.
	// named are the superclass and the interfaces, then the descriptor of every annotation on a member, then of every other.
	named                   []Sym
	parentCount, onMembers  int32
	firstMethod, firstField int32 // The IDs.
	signature, sourceFile   Sym
	major                   uint16
	sealed                  bool
}

func (c *Class) parents() []Sym { return c.named[:c.parentCount] }

func (c *Class) annotations() []Sym { return c.named[c.parentCount:] }

// Sig is a member's name and descriptor.
type Sig struct{ Name, Desc Sym }

// Member is what fields and methods have in common. There are a million of them, so it is kept to three words.
type Member struct {
	Class *Class
	Sig   Sig
	Flags
	index    uint16
	firstUse uint32 // Of a method, where its part of the class's uses starts.
}

// Field is a declared field.
type Field struct{ Member }

// ID is dense among the fields of the program.
func (f *Field) ID() int32 { return f.Class.firstField + int32(f.index) }

// Method is a declared method, constructor or class initializer.
type Method struct{ Member }

// ID is dense among the methods of the program.
func (m *Method) ID() int32 { return m.Class.firstMethod + int32(m.index) }

// Uses are the constants that the method's code refers to.
func (m *Method) Uses() []Use {
	c := m.Class
	if next := int(m.index) + 1; next < len(c.Methods) {
		return c.uses[m.firstUse:c.Methods[next].firstUse]
	}
	return c.uses[m.firstUse:]
}

// Flags are the access flags of a class or member.
type Flags uint16

// Two flags that mean nothing on a member say which details it has, so that the class is not read again to find none.
const (
	annotated = classfile.AccAnnotation // It or one of its parameters is.
	generic   = classfile.AccModule
)

// Has reports whether any of the classfile.Acc flags in mask is set.
func (f Flags) Has(mask uint16) bool { return uint16(f)&mask != 0 }

// IsPublic reports whether the class or member is public.
func (f Flags) IsPublic() bool { return f.Has(classfile.AccPublic) }

// IsStatic reports whether the member is static.
func (f Flags) IsStatic() bool { return f.Has(classfile.AccStatic) }

// IsAbstract reports whether the class or method is abstract, as every interface is.
func (f Flags) IsAbstract() bool { return f.Has(classfile.AccAbstract | classfile.AccInterface) }

// IsInterface reports whether the class is an interface or an annotation.
func (f Flags) IsInterface() bool { return f.Has(classfile.AccInterface) }

// IsEnum reports whether the class is an enum, or the field one of its constants.
func (f Flags) IsEnum() bool { return f.Has(classfile.AccEnum) }

// IsSynthetic reports whether the compiler made the class or member up.
func (f Flags) IsSynthetic() bool { return f.Has(classfile.AccSynthetic) }

// Own reports whether the class is the user's.
func (c *Class) Own() bool { return c.Unit != nil && c.Unit.Own }

// Given reports whether the class is in a library that is an input.
func (c *Class) Given() bool { return c.Unit != nil && c.Unit.Given }

// InJDK reports whether the class belongs to the platform. Such a class has no code here.
func (c *Class) InJDK() bool { return c.Source == nil }

// IsRecord reports whether the class is a record.
func (c *Class) IsRecord() bool { return c.Super != nil && c.Super.Name == "java/lang/Record" }

// String is the binary name, as Class.getName gives it.
func (c *Class) String() string {
	if c.dotted == "" {
		c.dotted = Dotted(c.Name)
	}
	return c.dotted
}

// Package is the internal name of the class's package.
func (c *Class) Package() string { return Folder(c.Name) }

// SimpleName is the name without package and enclosing classes.
func (c *Class) SimpleName() string { return SimpleName(c.Name) }

// Descriptor is the class as a field descriptor.
func (c *Class) Descriptor() string { return "L" + c.Name + ";" }

// SourcePath is the source file below its source root, or empty if the compiler did not record it.
func (c *Class) SourcePath() string {
	if c.sourceFile == 0 {
		return ""
	}
	return c.Name[:strings.LastIndexByte(c.Name, '/')+1] + c.program.Text(c.sourceFile)
}

// Name is the member's name.
func (m *Member) Name() string { return m.Class.program.Text(m.Sig.Name) }

// Desc is the member's descriptor.
func (m *Member) Desc() string { return m.Class.program.Text(m.Sig.Desc) }

// String is the class and the member's name, as in a stack trace.
func (m *Member) String() string { return m.Class.String() + "." + m.Name() }

// IsConstructor reports whether the method is a constructor.
func (m *Method) IsConstructor() bool { return m.Name() == "<init>" }

// IsOrdinary reports whether reflection lists the method as a Method.
func (m *Method) IsOrdinary() bool { return !strings.HasPrefix(m.Name(), "<") }

// HasCode reports whether the method has a body that the analysis can read.
func (m *Method) HasCode() bool {
	return !m.Class.InJDK() && !m.Has(classfile.AccAbstract|classfile.AccNative)
}

// Params are the descriptors of the method's parameters.
func (m *Method) Params() []string {
	params, _ := classfile.SplitDescriptor(m.Desc())
	return params
}

// Result is the descriptor of the method's return type.
func (m *Method) Result() string { return ResultOf(m.Desc()) }

// ResultOf is the return type in a method descriptor.
func ResultOf(desc string) string { return desc[strings.LastIndexByte(desc, ')')+1:] }

// Dotted turns an internal name into a binary one.
func Dotted(name string) string { return strings.ReplaceAll(name, "/", ".") }

// Slashed turns a binary name into an internal one.
func Slashed(name string) string { return strings.ReplaceAll(name, ".", "/") }

// Folder is an internal name or resource path without its last part.
func Folder(name string) string { return name[:max(strings.LastIndexByte(name, '/'), 0)] }

// SimpleName is an internal name without package and enclosing classes.
func SimpleName(name string) string {
	return name[strings.LastIndexAny(strings.TrimRight(name, "$"), "/$")+1:]
}
