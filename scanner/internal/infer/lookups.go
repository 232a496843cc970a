package infer

import (
	"slices"

	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/sites"
	"reachgen/scanner/internal/slab"
	"reachgen/scanner/rules"
)

// lostReceivers are the lookups of a known member in a class that flow lost.
type lostReceivers struct {
	lookups     program.SymMap[[]sites.Lookup]  // By name.
	named       map[*program.Class]namedMembers // Of the classes that have any.
	searched    slab.Table[int32]               // By class, how many names there were when it was last searched for them.
	lookupCount int
	loadedSeen  []int // By lookup, how many of the classes that its method loads it has been applied to.
}

func (x *Inference) indexLookups() {
	for ; x.lookupCount < len(x.finder.Lookups); x.lookupCount++ {
		lookup := x.finder.Lookups[x.lookupCount]
		name := x.program.Sym(lookup.Name)
		x.lookups.Set(name, append(x.lookups.Get(name), lookup))
	}
}

// lookUpInLoaded applies each lookup whose class was lost to the classes that the same method loads.
func (x *Inference) lookUpInLoaded() {
	x.loadedSeen = append(x.loadedSeen, make([]int, len(x.finder.Lookups)-len(x.loadedSeen))...)
	for i, lookup := range x.finder.Lookups {
		for loaded := x.finder.Loaded[lookup.Site.Frame.Method]; x.loadedSeen[i] < len(loaded); x.loadedSeen[i]++ {
			logged := loaded[x.loadedSeen[i]]
			why := x.lookedUpIn(logged.Why, &x.finder.Lookups[i])
			for _, member := range lookup.In(logged.Subject) {
				switch member := member.(type) {
				case *program.Method:
					x.ledger.Method(member, why)
				case *program.Field:
					x.ledger.Field(member, why)
				}
			}
		}
	}
}

// isMeant reports whether a site can be about a chosen class. The user's classes go anywhere. A library's go to the
// library itself, to the code that asked for them, and to the libraries that those call.
func (x *Inference) isMeant(c *choice, s *sites.Site) bool {
	return c.class.Own() && !s.Unit().Own || slices.ContainsFunc([]*program.Unit{c.class.Unit, c.why.Asker}, func(unit *program.Unit) bool {
		return unit != nil && (unit == s.Unit() || !unit.Own && slices.Contains(x.ledger.Reach.Callees(unit), s.Unit()))
	})
}

// lookUp applies the lookups whose class was lost to a chosen class.
func (x *Inference) lookUp(c *choice) {
	c.lookups = x.lookupCount
	for _, super := range c.class.Supertypes() {
		if super.Super == nil && !super.IsInterface() || super.InJDK() && !c.class.Own() && !c.isValue {
			continue
		}
		named := x.namedIn(super)
		for _, m := range named.methods {
			if lookup := x.lookedUp(c, &m.Member, rules.FindMethod, m); lookup != nil {
				x.ledger.Method(m, x.lookedUpIn(c.why, lookup))
			}
		}
		for _, f := range named.fields {
			if lookup := x.lookedUp(c, &f.Member, rules.FindField, nil); lookup != nil {
				x.ledger.Field(f, x.lookedUpIn(c.why, lookup))
			}
		}
	}
}

// namedMembers are the members of a class that have the name of some lookup.
type namedMembers struct {
	methods []*program.Method
	fields  []*program.Field
}

func (x *Inference) namedIn(c *program.Class) (named namedMembers) {
	searched := x.searched.At(c.ID)
	if int(*searched) == x.lookups.Len() {
		return x.named[c]
	}
	*searched = int32(x.lookups.Len())
	for i := range c.Methods {
		if m := &c.Methods[i]; x.lookups.Get(m.Sig.Name) != nil && !m.IsConstructor() {
			named.methods = append(named.methods, m)
		}
	}
	for i := range c.Fields {
		if f := &c.Fields[i]; x.lookups.Get(f.Sig.Name) != nil {
			named.fields = append(named.fields, f)
		}
	}
	if named.methods != nil || named.fields != nil {
		x.named[c] = named
	}
	return named
}

// lookedUp is the first lookup that can find a member of a chosen class. For a field, m is nil.
func (x *Inference) lookedUp(c *choice, member *program.Member, does rules.Action, m *program.Method) *sites.Lookup {
	lookups := x.lookups.Get(member.Sig.Name)
	for i, lookup := range lookups {
		if s := lookup.Site; s.Rule.Does == does && x.isMeant(c, s) && (m == nil || lookup.Accepts(m)) {
			x.fedSites[s] = true
			return &lookups[i]
		}
	}
	return nil
}

func (x *Inference) lookedUpIn(class needs.Why, lookup *sites.Lookup) needs.Why {
	return x.inferred(class, class.Origin).Then(lookup.Site.Frame.At(lookup.Site.Call), "may be the class in which %q is looked up", lookup.Name)
}
