package infer

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/text"
)

const originWords = "words"

// choices are the classes that some library has been given or has made. Those are the receivers that its open lookups
// can have.
type choices struct {
	chosen          []choice
	choosing        needs.Once[choosing]
	nameable        map[*program.Class][]*program.Method // For the words so far.
	interfaces      []needs.Logged[*program.Class]       // That a library may make a proxy of.
	annotationTypes []needs.Logged[*program.Class]
	proxied         [3]int // The shapes, interfaces and annotation types that have been combined.
}

type choice struct {
	class   *program.Class
	why     needs.Why
	listed  needs.Appetite // The kinds of member that flow saw listed, which need no other appetite.
	isValue bool           // It is a class of the JDK that only lookups by a known name apply to.
	// What the members were last chosen with.
	words, lookups int
	appetite       needs.Appetite
}

type choosing struct {
	class  int32
	listed needs.Appetite
	weakly bool
}

func (x *Inference) choose(c *program.Class, why needs.Why) {
	if !c.InJDK() && x.choosing.Admit(choosing{c.ID, 0, why.Origin == originLiteral}, &why) {
		x.chosen = append(x.chosen, choice{class: c, why: why, words: -1})
	}
}

// chooseParts chooses the objects that a library's class makes when it is constructed by reflection. A factory that is
// named in a configuration file passes the properties there on to them.
func (x *Inference) chooseParts(c *program.Class, why needs.Why) {
	m := c.DefaultConstructor()
	if m == nil || c.Own() {
		return
	}
	why.Origin = originLiteral
	for _, use := range m.Uses() {
		if use.Op != program.New {
			continue
		}
		if part := x.program.ClassAt(c.Ref(use).Owner); part != nil && part.Unit == c.Unit && part.IsPublic() {
			x.choose(part, why.Then(reason.In(m, 0), "makes a %s", part))
		}
	}
}

func (x *Inference) chooseListed(c *program.Class, listed needs.Appetite, why needs.Why) {
	if x.choosing.Admit(choosing{c.ID, listed, false}, &why) {
		x.chosen = append(x.chosen, choice{class: c, why: why, listed: listed, words: -1})
	}
}

// construct registers the constructors by which a library may make one of its own classes.
func (x *Inference) construct(c *program.Class, why needs.Why) {
	if c.IsAbstract() || c.IsEnum() {
		return
	}
	for _, m := range c.Constructors() {
		if m.IsPublic() || m.Desc() == "()V" {
			x.ledger.Method(m, why)
		}
	}
}

func (x *Inference) proxy(c *program.Class, why needs.Why) {
	x.interfaces = append(x.interfaces, needs.Logged[*program.Class]{Subject: c, Why: why})
}

// chooseMembers looks again at each chosen class for which there are new words, lookups or appetites.
func (x *Inference) chooseMembers() {
	x.nameable = map[*program.Class][]*program.Method{}
	x.indexLookups()
	for i := range x.chosen {
		c := &x.chosen[i]
		appetite := c.listed
		for _, unit := range []*program.Unit{c.class.Unit, c.why.Asker} {
			if unit != nil {
				appetite |= x.near[unit.ID]
			}
		}
		if c.class.Own() {
			appetite |= x.everywhere
		}
		if c.lookups != x.lookupCount {
			x.lookUp(c)
		}
		if words := x.solver.Text.Version(); !c.isValue && (c.words != words || c.appetite != appetite) {
			c.words, c.appetite = words, appetite
			x.worded(c)
		}
	}
	x.lookUpInLoaded()
	x.combineProxies()
}

func (x *Inference) inferred(why needs.Why, origin string) needs.Why {
	inferred := because(origin, why.Trace, why.Asker)
	inferred.Condition, inferred.Cause = why.Condition, why.Cause
	return inferred
}

// worded registers the members of a library's class, or those that the user's class inherits from one, that the
// text names.
func (x *Inference) worded(c *choice) {
	if !c.appetite.Has(needs.UsesMethods | needs.UsesFields) {
		return
	}
	why := x.inferred(c.why, originWords)
	for _, super := range c.class.Supertypes() {
		if super.Own() || super.Name == "java/lang/Object" || super.InJDK() && !c.class.Own() && super != c.class {
			continue
		}
		for _, m := range x.candidates(c, super) {
			if x.isNamed(m, c) {
				why := why.Then(reason.On(super), "has a method that the text names: %s", m)
				// A library that names the JDK's methods is nearly always listing what to allow or to skip.
				if super.InJDK() && !c.why.Trace.Own && !x.solver.Text.SelectsMember(m.Name()) {
					x.ledger.Query(m, why)
					continue
				}
				x.ledger.Method(m, why)
				x.companions(m, c.appetite, why)
			}
		}
		for f := range super.AllFields() {
			if c.appetite.Has(needs.UsesFields) && !super.InJDK() && !f.IsSynthetic() && (c.class.Own() && !f.IsStatic() || x.solver.Text.Says(f.Name()) || c.listed.Has(needs.UsesFields) && f.IsPublic()) {
				x.ledger.Field(f, why.Then(reason.On(super), "has the field %s", f))
			}
		}
	}
}

// candidates are the methods in a supertype of a chosen class that are worth asking isNamed about. Thousands of classes
// may share that supertype.
func (x *Inference) candidates(c *choice, super *program.Class) []*program.Method {
	if !c.appetite.Has(needs.UsesMethods) {
		return nil
	}
	listed := c.listed.Has(needs.UsesMethods)
	found, known := x.nameable[super]
	if known && !listed {
		return found
	}
	found = nil
	for m := range super.AllMethods() {
		if m.IsPublic() && m.IsOrdinary() && !m.IsSynthetic() && (listed || isSetter(m.Name()) || x.solver.Text.SelectsMember(m.Name())) {
			found = append(found, m)
		}
	}
	if !listed {
		x.nameable[super] = found
	}
	return found
}

func isSetter(name string) bool {
	_, isAccessor := text.Property(name)
	return isAccessor && (strings.HasPrefix(name, "set") || strings.HasPrefix(name, "add"))
}

// isNamed reports whether the text names a method. The user's words count for any method of a class that the user
// brought in. A library's constants are full of words that are also the names of its methods, so they select only
// setters, unless flow saw the class's methods listed.
func (x *Inference) isNamed(m *program.Method, c *choice) bool {
	name, words := m.Name(), x.solver.Text
	_, isAccessor := text.Property(name)
	switch {
	case strings.HasPrefix(name, "create"):
		return words.SelectsMember(name)
	case c.listed.Has(needs.UsesMethods) && (isAccessor || c.why.Trace.Own), isSetter(name) && !m.Class.InJDK() && c.why.Origin != originLiteral:
		return words.SelectsMember(name, m.Class.Unit, c.why.Asker)
	case c.listed.Has(needs.UsesMethods):
		return words.Says(name, c.why.Asker)
	}
	return (isSetter(name) || c.class.Own() || c.why.Trace.Own) && words.SelectsMember(name)
}

// companions registers what is needed to make the arguments of a setter from text.
func (x *Inference) companions(m *program.Method, appetite needs.Appetite, why needs.Why) {
	params := m.Params()
	if len(params) != 1 || m.Has(classfile.AccStatic) || !x.solver.Text.SelectsMember(m.Name()) {
		return
	}
	if params[0][0] == '[' {
		x.ledger.Array(params[0], why)
	}
	if c := x.program.ClassOf(params[0]); c != nil {
		x.ledger.Companions(c, appetite, why)
	}
	for _, b := range m.Annotations() {
		x.elementClasses(&b, appetite, why)
	}
}

// combineProxies fills the gap in each open proxy site with the interfaces and annotations that it may be given.
func (x *Inference) combineProxies() {
	done := x.proxied
	x.proxied = [3]int{len(x.finder.Shapes), len(x.interfaces), len(x.annotationTypes)}
	for i, shape := range x.finder.Shapes {
		candidates, from := x.interfaces, done[1]
		if x.makesAnnotations(shape.Site) {
			candidates, from = x.annotationTypes, done[2]
		}
		if i >= done[0] {
			from = 0
		}
		for _, candidate := range candidates[from:] {
			asker := candidate.Why.Asker
			if asker != nil && !x.leadsTo(asker, shape.Site.Unit()) {
				continue
			}
			interfaces := slices.Clone(shape.Interfaces)
			interfaces[slices.Index(interfaces, nil)] = candidate.Subject
			x.fedSites[shape.Site] = true
			x.ledger.Proxy(interfaces, candidate.Why.Then(shape.Site.Frame.At(shape.Site.Call), "may be given to %s", shape.Site.Name()))
		}
	}
}

// leadsTo reports whether code in one unit can get to another in at most two steps.
func (x *Inference) leadsTo(from, to *program.Unit) bool {
	callees := x.ledger.Reach.Callees
	return from == to || slices.ContainsFunc(callees(from), func(next *program.Unit) bool {
		return next == to || !next.Own && slices.Contains(callees(next), to)
	})
}
