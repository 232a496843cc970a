package needs

import (
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/schema"
)

// serialMethods are those that object streams call on the classes in them.
var serialMethods = map[string]bool{
	"writeObject": true, "readObject": true, "readObjectNoData": true, "writeReplace": true, "readResolve": true,
	"writeExternal": true, "readExternal": true,
}

// IsSerialMethod reports whether a method is one that only an object stream calls.
func IsSerialMethod(m *program.Method) bool {
	return serialMethods[m.Name()] && !m.IsStatic() && IsSerializable(m.Class) &&
		(strings.HasSuffix(m.Name(), "External") || !m.IsPublic())
}

// IsSerializable reports whether instances of the class can be written to an object stream.
func IsSerializable(c *program.Class) bool { return c.Is("java/io/Serializable") }

// IsSerialized reports whether the class is registered for serialization.
func (l *Ledger) IsSerialized(c *program.Class) bool {
	return l.Has(schema.Entry{Kind: schema.Serial, Name: c.String()})
}

// Serial lets instances of a class be serialized. GraalVM's registration is not transitive, so this adds the
// serializable superclasses and, for the JDK's classes, all that their serial form holds. What the fields of the other
// classes hold is for flow to find: it reads the log Serialized.
func (l *Ledger) Serial(c *program.Class, why Why) {
	if c.IsInterface() || !IsSerializable(c) || !l.onClass(c, schema.Entry{Kind: schema.Serial}, &why) {
		return
	}
	if c.Super != nil {
		l.Serial(c.Super, why.Then(reason.On(c), "its superclass %s is in the stream too", c.Super))
	}
	if c.InJDK() {
		l.serialForm(c, why.Then(reason.On(c), "the serial form of %s holds it", c))
		return
	}
	l.Serialized = append(l.Serialized, Logged[*program.Class]{c, why})
	l.Reach.Instantiate(c)
	for m := range c.AllMethods() {
		if IsSerialMethod(m) {
			l.Reach.Enter(m)
		}
	}
}

func (l *Ledger) serialForm(c *program.Class, why Why) {
	for _, name := range jdk.SerialForm(c.Name) {
		if !strings.HasPrefix(name, "[") {
			name = "L" + name + ";"
		}
		l.SerialType(name, why)
	}
	for _, f := range SerialFields(c) {
		l.SerialType(f.Desc(), why)
	}
}

// SerialFields are the fields of a class whose values go into the stream and can be objects.
func SerialFields(c *program.Class) []*program.Field {
	var fields []*program.Field
	for f := range c.AllFields() {
		if !c.IsEnum() && !f.Has(classfile.AccStatic|classfile.AccTransient) && len(f.Desc()) > 1 {
			fields = append(fields, f)
		}
	}
	return fields
}

// SerialType is Serial for the type with this descriptor, which may be an array.
func (l *Ledger) SerialType(desc string, why Why) {
	c := l.Program.ClassOf(desc)
	for ; strings.HasPrefix(desc, "[") && l.linkable(desc); desc = desc[1:] {
		l.add(schema.Entry{Kind: schema.Serial, Name: classfile.TypeName(desc)}, c != nil && c.Own(), &why)
	}
	if c != nil {
		l.Serial(c, why)
	}
}

// SerialLambda lets the serializable lambdas in a class be serialized.
func (l *Ledger) SerialLambda(c *program.Class, why Why) {
	for m := range c.AllMethods() {
		if m.Name() == "$deserializeLambda$" && l.onClass(c, schema.Entry{Kind: schema.SerialLambda}, &why) {
			l.Reach.Enter(m)
			l.Class(c, why)
			l.SerialType("Ljava/lang/invoke/SerializedLambda;", why)
		}
	}
}
