package sites

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// Lookup is a member that a site asks for by name, of a class that flow lost.
type Lookup struct {
	Site    *Site
	Name    string
	Accepts func(*program.Method) bool
}

// In are the methods or fields that the lookup would find in a class.
func (l Lookup) In(c *program.Class) []any {
	return l.Site.finder.solver.MembersOf(c, l.Site.Rule, l.Name, l.Accepts)
}

type lookupKey struct {
	site *Site
	name string
}

func (s *Site) findMember(e *flow.Eval, f *flow.Frame) {
	found, _ := e.Found(s.Rule, s.Call, f)
	for _, item := range found {
		switch item.Kind {
		case flow.Member:
			s.member(item, s.why(item))
		case flow.Type:
			s.Inferred = true
			s.offer(item, s.why(item))
		case flow.Unlisted:
			s.finder.ledger.Add(unlistedEntry(item), s.why(item))
		default:
		}
	}
	lost := found.Lost()
	if lost == nil {
		return
	}
	for _, name := range e.Names(s.Rule, s.Call, f) {
		if !name.IsExact() || s.Rule.Does == rules.FindConstructor {
			s.lose(lost)
		}
		if !name.IsExact() || s.accounted {
			continue
		}
		s.loseWanting(lost, 0)
		if s.finder.once(lookupKey{s, name.Text}) {
			s.finder.Lookups = append(s.finder.Lookups, Lookup{s, name.Text, e.Accepts(s.Rule, s.Call, f)})
		}
	}
}

func (s *Site) member(item flow.Item, why needs.Why) {
	m := item.Method()
	if m == nil {
		s.finder.ledger.Field(item.Field(), why)
		if field := item.Field(); !field.Has(classfile.AccFinal) {
			s.finder.ledger.Reach.Expose(field)
		}
		return
	}
	if m.Class.Super != nil || m.Class.IsInterface() {
		s.finder.ledger.Method(m, why)
		s.finder.ledger.Reach.LookUp(m)
	}
	// Code that must run on old JDKs makes its dynamic calls by reflection, and flow sees none of their operands.
	for _, rule := range s.finder.solver.Calls.Rules(program.Ref{Owner: s.finder.ledger.Program.Sym(m.Class.Name), Sig: m.Sig}) {
		if m.Class.InJDK() && item.Gap == nil {
			s.finder.Appetites[s.Unit().ID] |= actions[rule.Does].appetite
		}
	}
}

func unlistedEntry(item flow.Item) schema.Entry {
	name, rest, isMethod := strings.Cut(item.Text, "(")
	if !isMethod {
		return schema.Entry{Kind: schema.Field, Name: item.Class().String(), Member: name}
	}
	params, _ := classfile.SplitDescriptor("(" + rest)
	return schema.Entry{Kind: schema.Method, Name: item.Class().String(), Member: name, Params: needs.ParamNames(params)}
}

// listings are the flags for each kind of listing: for the public members, and for the declared ones.
var listings = map[rules.Action][2]string{
	rules.ListMethods:      {needs.PublicMethods, needs.AllMethods},
	rules.Introspect:       {needs.PublicMethods, needs.PublicMethods},
	rules.ListFields:       {needs.PublicFields, needs.AllFields},
	rules.ListConstructors: {needs.PublicConstructors, needs.AllConstructors},
	rules.ListClasses:      {needs.PublicClasses, needs.AllClasses},
	rules.ListPermitted:    {needs.PermittedSubclasses, needs.PermittedSubclasses},
	rules.ListNestMembers:  {needs.NestMembers, needs.NestMembers},
	rules.Allocate:         {needs.UnsafeAllocated, needs.UnsafeAllocated},
}

// list handles the calls that need something of a class as a whole. A listing shows only registered members, and
// says nothing of the rest, so all of the user's are registered. A library's methods are left for words to choose.
func (s *Site) list(e *flow.Eval, f *flow.Frame) {
	ledger, flag := s.finder.ledger, listings[s.Rule.Does][0]
	if s.Rule.Declared {
		flag = listings[s.Rule.Does][1]
	}
	methods := s.Rule.Does == rules.ListMethods || s.Rule.Does == rules.Introspect
	subjects := e.Catalogue(e.Subjects(s.Rule, s.Call, f)).Where(func(item flow.Item) bool {
		if !item.IsClass() {
			return item.Kind == flow.Unknown
		}
		// The JDK's classes reach a library's listings mostly by paths that the library never takes.
		c := item.Class()
		return !c.InJDK() || c.Super != nil && item.Gap == nil && (f.Own() && !item.Trace.Derived || item.Trace.Length <= maxDirectSteps)
	})
	s.each(subjects, func(item flow.Item, why needs.Why) {
		switch c := item.Class(); {
		case s.Rule.Does == rules.ListComponents:
			if c.IsRecord() {
				ledger.Components(c, why)
			}
		case s.Rule.Does == rules.ListPermitted && len(c.Permitted()) == 0:
		case methods && !c.IsAnnotation() && (!c.Own() || flag == needs.PublicMethods && inheritsFromLibrary(c)):
			s.listMethods(c, why)
		default:
			ledger.Flag(c, flag, why)
		}
	})
}

// maxDirectSteps is the length of the reason for a class that is written at the call, or in a constant next to it.
const maxDirectSteps = 2

func inheritsFromLibrary(c *program.Class) bool {
	return slices.ContainsFunc(c.Supertypes(), func(super *program.Class) bool {
		return !super.Own() && !super.InJDK() && !super.IsInterface()
	})
}

func (s *Site) listMethods(c *program.Class, why needs.Why) {
	query := needs.QueryPublicMethods
	if s.Rule.Declared {
		query = needs.QueryMethods
	}
	s.finder.ledger.Flag(c, query, why)
	for _, m := range c.ListMethods(s.Rule.Declared) {
		if m.Class.Own() {
			s.finder.ledger.Method(m, why)
		}
	}
	s.offer(flow.ClassItem(c, why.Trace), why)
}

// offer leaves it to inference to choose among the members of a library's class.
func (s *Site) offer(item flow.Item, why needs.Why) {
	c := item.Class()
	if c.InJDK() && (item.Gap != nil || item.Trace.Derived) {
		return
	}
	if listed := (needs.Binding{Class: c, Appetite: actions[s.Rule.Does].appetite}); s.finder.listed.Admit(listed, &why) {
		s.finder.Listed = append(s.finder.Listed, needs.Logged[needs.Binding]{Subject: listed, Why: why})
	}
}
