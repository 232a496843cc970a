package apply

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// selection is what to register for a class.
type selection struct {
	effects rules.Effects
	methods []rules.Member
	fields  []string
}

// flagEffects are the effects that one key of the metadata expresses.
var flagEffects = [...]struct {
	effect rules.Effects
	flag   string
}{
	{rules.Constructors, needs.AllConstructors},
	{rules.Methods, needs.AllMethods},
	{rules.Fields, needs.AllFields},
	{rules.PublicConstructors, needs.PublicConstructors},
	{rules.PublicMethods, needs.PublicMethods},
	{rules.PublicFields, needs.PublicFields},
	{rules.Unsafe, needs.UnsafeAllocated},
}

func (r *rule) selection() selection { return selection{r.Register, r.Methods, r.Fields} }

func (e *Engine) selectClass(r *rule, c *program.Class, why needs.Why) {
	e.match(r, why)
	e.register(r, c, r.selection(), why)
}

// match applies the effects that need no class, the first time that a rule selects anything.
func (e *Engine) match(r *rule, why needs.Why) {
	if r.matched {
		return
	}
	// They serve every later match too, so the first one's condition must not hold them back.
	r.matched, why.Condition, why.Cause = true, r.when, ""
	for _, glob := range r.Resources {
		if len(e.resources(glob, why)) > 0 {
			r.find(glob)
		}
	}
	for _, name := range r.Bundles {
		if e.bundle(name, "", why) {
			r.find(name)
		}
	}
	for _, names := range r.Proxies {
		if e.namedProxy(names, why) {
			r.find(strings.Join(names, ", "))
		}
	}
	for _, option := range r.Args {
		e.ledger.Arg(option, why)
	}
	why.Condition = nil
	for _, entry := range r.predefined {
		e.ledger.Add(entry, why)
	}
}

// register applies a selection to a class, and to the relatives that it asks for.
func (e *Engine) register(r *rule, c *program.Class, s selection, why needs.Why) {
	if r.Note != "" {
		if e.note(r, c); s.effects == 0 && len(s.methods)+len(s.fields) == 0 {
			return
		}
	}
	if why.Cause == "" {
		why.Cause = c.String()
	}
	family := []*program.Class{c}
	if s.effects.Has(rules.Nested) {
		// The names of member classes only grow, which also ends a cycle in a damaged InnerClasses table.
		for i := 0; i < len(family); i++ {
			outer := family[i]
			family = append(family, slices.DeleteFunc(outer.Nested(), func(n *program.Class) bool { return len(n.Name) <= len(outer.Name) })...)
		}
	}
	for _, member := range family {
		why := why
		if member != c {
			why = why.Then(reason.On(member), "is nested in %s", c)
		}
		e.registerOne(r, member, s, why)
		for _, super := range member.Supertypes()[1:] {
			if s.effects.Has(rules.Supertypes) && (c.InJDK() || !super.InJDK()) {
				e.registerOne(r, super, s, why.Then(reason.On(member), "extends %s", super))
			}
		}
	}
}

func (e *Engine) registerOne(r *rule, c *program.Class, s selection, why needs.Why) {
	l, effects := e.ledger, s.effects
	e.members(r, c, s, why)
	// A rule that only lists members says nothing about a class that has none of them.
	if effects&^(rules.Nested|rules.Supertypes|rules.JNI) == 0 && len(s.methods)+len(s.fields) > 0 {
		return
	}
	l.Load(c, why)
	for _, f := range flagEffects {
		if effects.Has(f.effect) {
			l.Flag(c, f.flag, why)
		}
	}
	if m := c.DefaultConstructor(); m != nil && effects.Has(rules.DefaultConstructor) && !c.IsAbstract() {
		e.method(m, effects, why)
	}
	if c.IsRecord() && effects.Has(rules.Fields|rules.Methods) {
		l.Components(c, why)
	}
	if effects.Has(rules.JNI) {
		e.flagsForJNI(c, effects, why)
	}
	if effects.Has(rules.Serializable) {
		l.Serial(c, why)
		l.SerialLambda(c, why)
	}
	if effects.Has(rules.Proxy) {
		l.Proxy([]*program.Class{c}, why)
	}
	if effects.Has(rules.Array) {
		l.Array("["+c.Descriptor(), why)
	}
	if effects.Has(rules.ClassFile) {
		e.resources(c.Name+".class", why)
	}
	if effects.Has(rules.Bind) && c.InJDK() {
		l.Companions(c, needs.Binds, why)
	} else if effects.Has(rules.Bind) {
		l.Bind(c, needs.Binds, why)
	}
}

func (e *Engine) members(r *rule, c *program.Class, s selection, why needs.Why) {
	var chosen []*program.Method
	for m := range c.AllMethods() {
		if len(s.methods) > 0 && r.names(s.methods, m) {
			chosen = append(chosen, m)
		}
	}
	if len(chosen) > 0 {
		e.ledger.Class(c, why)
	}
	for _, m := range chosen {
		e.methodAlone(m, s.effects, why)
	}
	for _, glob := range s.fields {
		for f := range c.AllFields() {
			if rules.MatchName(glob, f.Name()) {
				r.find(glob)
				e.field(f, s.effects, why)
			}
		}
	}
}

// names reports whether some patterns name a method, and notes those that match it.
func (r *rule) names(patterns []rules.Member, m *program.Method) bool {
	name, desc := m.Name(), m.Desc()
	named, excepted := false, false
	for i := range patterns {
		pattern := &patterns[i]
		if r.found == nil && (excepted || named && !pattern.Except) {
			continue
		}
		if pattern.Matches(name, desc) && (!m.IsSynthetic() || !rules.IsGlob(pattern.Name)) {
			if named, excepted = named || !pattern.Except, excepted || pattern.Except; r.found != nil {
				r.find(pattern.String())
			}
		}
	}
	return named && !excepted
}

func (e *Engine) method(m *program.Method, effects rules.Effects, why needs.Why) {
	e.ledger.Class(m.Class, why)
	e.methodAlone(m, effects, why)
}

// methodAlone is method for a class that is registered already.
func (e *Engine) methodAlone(m *program.Method, effects rules.Effects, why needs.Why) {
	if e.ledger.Method(m, why); effects.Has(rules.JNI) {
		e.ledger.JNIClass(m.Class, why)
		e.ledger.JNIMethod(m, why)
	}
}

func (e *Engine) field(f *program.Field, effects rules.Effects, why needs.Why) {
	e.ledger.Class(f.Class, why)
	if e.ledger.Field(f, why); effects.Has(rules.JNI) {
		e.ledger.JNIClass(f.Class, why)
		e.ledger.JNIField(f, why)
	}
}

// flagsForJNI gives native code the members that the effects give to reflection.
func (e *Engine) flagsForJNI(c *program.Class, effects rules.Effects, why needs.Why) {
	e.ledger.JNIClass(c, why)
	wants := func(m *program.Member, all, public rules.Effects) bool {
		return effects.Has(all) || effects.Has(public) && m.IsPublic()
	}
	for m := range c.AllMethods() {
		if m.IsConstructor() && wants(&m.Member, rules.Constructors, rules.PublicConstructors) ||
			m.IsOrdinary() && !m.IsSynthetic() && wants(&m.Member, rules.Methods, rules.PublicMethods) {
			e.ledger.JNIMethod(m, why)
		}
	}
	for f := range c.AllFields() {
		if wants(&f.Member, rules.Fields, rules.PublicFields) {
			e.ledger.JNIField(f, why)
		}
	}
}

// array registers an array type such as "a.B[]", and reports whether there is one.
func (e *Engine) array(name string, effects rules.Effects, why needs.Why) bool {
	desc := classfile.Descriptor(name)
	if classfile.ElementClass(desc) != "" && e.program.ClassOf(desc) == nil {
		return false
	}
	if e.ledger.Array(desc, why); effects.Has(rules.Serializable) {
		e.ledger.SerialType(desc, why)
	}
	if effects.Has(rules.JNI) {
		e.ledger.Add(schema.Entry{Kind: schema.Type, JNI: true, Name: name}, why)
	}
	return true
}

// namedProxy registers a proxy, and reports whether all the names are interfaces.
func (e *Engine) namedProxy(names []string, why needs.Why) bool {
	interfaces := make([]*program.Class, len(names))
	for i, name := range names {
		if interfaces[i] = e.program.Named(name); interfaces[i] == nil || !interfaces[i].IsInterface() {
			return false
		}
	}
	e.ledger.Proxy(interfaces, why)
	return true
}

// bundle registers a bundle, and reports whether there is one. One in a module other than ours is taken on trust.
func (e *Engine) bundle(name, module string, why needs.Why) bool {
	if e.ledger.Bundle(name, why) {
		return true
	}
	if module == "" && !e.program.Exists(program.Slashed(name)) {
		return false
	}
	e.ledger.Add(schema.Entry{Kind: schema.Bundle, Name: name, Module: module}, why)
	return true
}
