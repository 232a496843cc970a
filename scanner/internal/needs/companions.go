package needs

import (
	"strings"

	"reachgen/scanner/internal/program"
)

// Companions registers what a binder needs to make a value of a library's or the JDK's type: its constants, its
// factories from text, its plain constructors, or those of its usual implementation.
func (l *Ledger) Companions(c *program.Class, appetite Appetite, why Why) {
	if !hasCompanions(c) || !l.walked.Admit(classWork{c.ID, appetite, findingCompanions}, &why) {
		return
	}
	if c.IsEnum() && appetite.Has(UsesFields) {
		l.Flag(c, PublicFields, why)
	}
	container := program.IsContainer(c.Descriptor())
	if usual := l.Implementations(c); container && len(usual) > 0 {
		c = usual[0]
	}
	for m := range c.AllMethods() {
		switch desc := m.Desc(); {
		case !m.IsPublic():
		case m.IsConstructor():
			plain := desc == "()V" && (container || !c.InJDK()) || desc == "(Ljava/lang/String;)V" && isValueType(c)
			if plain && !c.IsAbstract() && appetite.Has(Constructs) {
				l.Method(m, why)
			}
		case m.IsStatic() && appetite.Has(UsesMethods) && isTextFactory(m):
			l.Method(m, why)
		}
	}
}

func hasCompanions(c *program.Class) bool {
	return c.Name != "java/lang/Object" && c.Name != "java/lang/String"
}

// isValueType tells a class that stands for its text, such as File or BigDecimal, from one that opens or starts something.
func isValueType(c *program.Class) bool {
	return !c.Is("java/lang/AutoCloseable") && !c.Is("java/lang/Runnable") && c.Name != "java/net/URL"
}

func isTextFactory(m *program.Method) bool {
	switch m.Name() {
	case "values":
		return m.Class.IsEnum()
	case "valueOf", "of", "parse", "fromString", "from", "fromValue":
		params, result, _ := strings.Cut(m.Desc(), ")")
		return result == m.Class.Descriptor() && (params == "(Ljava/lang/String;" || params == "(Ljava/lang/CharSequence;")
	}
	return false
}

// Implementations are the classes that usually stand behind an abstract type of the JDK.
func (l *Ledger) Implementations(c *program.Class) []*program.Class {
	var found []*program.Class
	for _, name := range l.implementations[c.String()] {
		if usual := l.Program.Named(name); usual != nil {
			found = append(found, usual)
		}
	}
	return found
}
