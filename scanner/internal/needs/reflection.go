package needs

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// The keys of a reflection entry that stand for many members, or for a capability.
const (
	AllConstructors         = "allDeclaredConstructors"
	AllMethods              = "allDeclaredMethods"
	AllFields               = "allDeclaredFields"
	AllClasses              = "allDeclaredClasses"
	PublicConstructors      = "allPublicConstructors"
	PublicMethods           = "allPublicMethods"
	PublicFields            = "allPublicFields"
	PublicClasses           = "allPublicClasses"
	QueryConstructors       = "queryAllDeclaredConstructors"
	QueryMethods            = "queryAllDeclaredMethods"
	QueryPublicConstructors = "queryAllPublicConstructors"
	QueryPublicMethods      = "queryAllPublicMethods"
	RecordComponents        = "allRecordComponents"
	PermittedSubclasses     = "allPermittedSubclasses"
	NestMembers             = "allNestMembers"
	UnsafeAllocated         = "unsafeAllocated"
)

// onClass adds an entry about a class. An entry for a class that cannot be linked could break the image's build.
func (l *Ledger) onClass(c *program.Class, entry schema.Entry, why *Why) bool {
	entry.Name = c.String()
	return c.Linkable && !l.omits(c, why) && l.add(entry, c.Own(), why)
}

// Class lets a class be found by name.
func (l *Ledger) Class(c *program.Class, why Why) {
	l.onClass(c, schema.Entry{Kind: schema.Type}, &why)
}

// Load is Class for a lookup that may also initialize the class.
func (l *Ledger) Load(c *program.Class, why Why) {
	if l.onClass(c, schema.Entry{Kind: schema.Type}, &why) {
		l.Reach.Initialize(c)
	}
}

// Array registers the array type with this descriptor.
func (l *Ledger) Array(desc string, why Why) {
	element := l.Program.ClassOf(desc)
	if name := classfile.TypeName(desc); name != "" && l.linkable(desc) && !strings.HasPrefix(name, "void[") {
		l.add(schema.Entry{Kind: schema.Type, Name: name}, element != nil && element.Own(), &why)
	}
}

func (l *Ledger) linkable(desc string) bool {
	name := classfile.ElementClass(desc)
	if name == "" || strings.HasPrefix(name, "java/") {
		return true
	}
	c := l.Program.Class(name)
	return c != nil && c.Linkable
}

// MethodEntry is the entry that lets a method or constructor be called.
func MethodEntry(m *program.Method) schema.Entry {
	return schema.Entry{Kind: schema.Method, Name: m.Class.String(), Member: m.Name(), Params: ParamNames(m.Params())}
}

// ParamNames spells parameter descriptors as an entry does.
func ParamNames(descs []string) string {
	names := make([]string, len(descs))
	for i, desc := range descs {
		names[i] = classfile.TypeName(desc)
	}
	return strings.Join(names, ",")
}

// paramList is what entries need to know of a method descriptor.
type paramList struct {
	names    string
	linkable bool
}

func (l *Ledger) paramsOf(m *program.Method) paramList {
	list, known := l.params[m.Sig.Desc]
	if !known {
		descs := m.Params()
		list = paramList{ParamNames(descs), !slices.ContainsFunc(descs, func(desc string) bool { return !l.linkable(desc) })}
		l.params[m.Sig.Desc] = list
	}
	return list
}

// onMethod is onClass for a method.
func (l *Ledger) onMethod(m *program.Method, kind schema.Kind, jni bool, why *Why) bool {
	c, params := m.Class, l.paramsOf(m)
	if m.Name() == "<clinit>" || !params.linkable || !c.Linkable || l.omits(c, why) {
		return false
	}
	link := l.methods.At(m.ID())
	for ; *link != 0; link = &l.order.At(*link).next {
		if entry := &l.order.At(*link).entry; entry.Kind == kind && entry.JNI == jni {
			break
		}
	}
	if *link == 0 {
		*link = l.newRecord(schema.Entry{Kind: kind, JNI: jni, Name: c.String(), Member: m.Name(), Params: params.names}, c.Own())
	}
	return l.justify(l.order.At(*link), why)
}

// Method lets a method or constructor be called.
func (l *Ledger) Method(m *program.Method, why Why) {
	if !l.onMethod(m, schema.Method, false, &why) {
		return
	}
	l.Reach.Enter(m)
	if m.IsConstructor() {
		l.constructed(m.Class, why)
	}
}

func (l *Ledger) constructed(c *program.Class, why Why) {
	if !c.IsAbstract() && l.walked.Admit(classWork{c.ID, 0, constructing}, &why) {
		l.Constructed = append(l.Constructed, Logged[*program.Class]{c, why})
	}
}

// Query lets a method or constructor be looked up, but not called.
func (l *Ledger) Query(m *program.Method, why Why) { l.onMethod(m, schema.QueriedMethod, false, &why) }

// Field lets a field be read and written.
func (l *Ledger) Field(f *program.Field, why Why) {
	if l.onClass(f.Class, schema.Entry{Kind: schema.Field, Member: f.Name()}, &why) && f.IsStatic() {
		l.Reach.Initialize(f.Class)
	}
}

// Flag sets one of the keys above on a class.
func (l *Ledger) Flag(c *program.Class, flag string, why Why) {
	if flag == UnsafeAllocated && c.IsAbstract() || !l.onClass(c, schema.Entry{Kind: schema.Flag, Member: flag}, &why) {
		return
	}
	l.enterFlagged(c, flag)
	if flag == AllConstructors || flag == PublicConstructors || flag == UnsafeAllocated {
		l.constructed(c, why)
	}
}

func (l *Ledger) enterFlagged(c *program.Class, flag string) {
	switch flag {
	case AllConstructors, PublicConstructors:
		for _, m := range c.Constructors() {
			if flag == AllConstructors || m.IsPublic() {
				l.Reach.Enter(m)
			}
		}
	case AllMethods, PublicMethods:
		for _, m := range c.ListMethods(flag == AllMethods) {
			// Reflection lists the bodies of lambdas and other synthetic methods too, but nobody calls them that way.
			if !m.IsSynthetic() {
				l.Reach.Enter(m)
			}
		}
	case AllFields, PublicFields:
		l.Reach.Initialize(c)
	case UnsafeAllocated:
		l.Reach.Instantiate(c)
	}
}

// Proxy registers the proxy class that implements these interfaces, in this order.
func (l *Ledger) Proxy(interfaces []*program.Class, why Why) { l.proxy(schema.Proxy, interfaces, why) }

// SerialProxy lets that proxy be serialized.
func (l *Ledger) SerialProxy(interfaces []*program.Class, why Why) {
	l.proxy(schema.SerialProxy, interfaces, why)
}

func (l *Ledger) proxy(kind schema.Kind, interfaces []*program.Class, why Why) {
	names := make([]string, len(interfaces))
	for i, c := range interfaces {
		if !c.IsInterface() || !c.Linkable || slices.Index(interfaces, c) < i || len(c.Permitted()) > 0 {
			return // The JVM would refuse this proxy too.
		}
		names[i] = c.String()
	}
	own := slices.ContainsFunc(interfaces, (*program.Class).Own)
	if len(names) == 0 || !l.add(schema.Entry{Kind: kind, Name: strings.Join(names, ",")}, own, &why) {
		return
	}
	for _, c := range interfaces {
		l.Reach.Instantiate(c)
	}
}

// JNIClass lets native code find a class.
func (l *Ledger) JNIClass(c *program.Class, why Why) {
	if l.onClass(c, schema.Entry{Kind: schema.Type, JNI: true}, &why) {
		l.Reach.Initialize(c)
	}
}

// JNIMethod lets native code call a method or constructor.
func (l *Ledger) JNIMethod(m *program.Method, why Why) {
	if l.onMethod(m, schema.Method, true, &why) {
		l.Reach.Enter(m)
	}
}

// JNIField lets native code read and write a field. Native code may write even a final one.
func (l *Ledger) JNIField(f *program.Field, why Why) {
	write := f.Has(classfile.AccFinal) && !f.IsStatic() && !f.Class.InJDK()
	l.onClass(f.Class, schema.Entry{Kind: schema.Field, JNI: true, Member: f.Name(), Write: write}, &why)
}

// Arg adds a builder option.
func (l *Ledger) Arg(option string, why Why) {
	l.Add(schema.Entry{Kind: schema.Arg, Name: option}, why)
}
