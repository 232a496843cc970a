package flow

import (
	"cmp"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/rules"
)

// Operand is the node at a place of a call, or nil.
func Operand(call *summary.Node, place rules.Operand) *summary.Node {
	if at := place.Position(len(call.Args), !call.Static); at >= 0 {
		return call.Args[at]
	}
	return nil
}

// At is the value at a place of a call.
func (e *Eval) At(call *summary.Node, place rules.Operand, f *Frame) Set {
	if n := Operand(call, place); n != nil {
		return e.Of(n, f)
	}
	return nil
}

// Subjects are the types that a dynamic call is about: its class operand, or the class of its value operand.
func (e *Eval) Subjects(rule *rules.Rule, call *summary.Node, f *Frame) Set {
	if rule.Class == 0 {
		return e.ClassesOf(e.At(call, rule.Value, f))
	}
	types := e.narrow(e.At(call, rule.Class, f), program.ClassDesc, f)
	if lost := types.Lost(); lost != nil && f.Own() && (rule.Does == rules.FindConstructor || rule.Does == rules.Allocate) {
		if bounded := e.withinBounds(Item{Trace: lost, Gap: lost}, call, f); bounded != nil {
			return join(types.Where(func(item Item) bool { return item.Kind != Unknown }), bounded)
		}
	}
	return types
}

// result is what a dynamic call returns, if its rule says.
func (e *Eval) result(rule *rules.Rule, call *summary.Node, f *Frame) (Set, bool) {
	switch rule.Does {
	case rules.Allocate:
		return instancesOf(e.Subjects(rule, call, f), Object), true
	case rules.NewArray:
		if call.Type != program.ClassDesc {
			return nil, false
		}
	case rules.ReadBundle:
		return e.At(call, rule.Name, f).only(String).each(func(name Item) Set {
			var u union
			for _, file := range needs.BundleFiles(e.Program, name.Text) {
				u.addAll(name.becomes(Value{Kind: Resource, ref: file}))
			}
			return u.items
		}), true
	default:
	}
	found, ok := e.Found(rule, call, f)
	if rule.Does == rules.FindMethod || rule.Does == rules.FindField {
		return found.each(func(item Item) Set {
			if item.Kind != Member {
				item.Value = Value{}
			}
			return Set{item}
		}), true
	}
	if ok && rule.Does == rules.FindConstructor && call.Type == program.ObjectDesc {
		return e.invoked(found, call, f), true
	}
	return found, ok
}

// Found is the classes, members or files that a dynamic call looks up. It reports false for other calls. A lookup of a
// member that could be any of a library's class finds that class instead.
func (e *Eval) Found(rule *rules.Rule, call *summary.Node, f *Frame) (Set, bool) {
	switch rule.Does {
	case rules.LoadClass, rules.CreateClass:
		return e.classesNamed(e.At(call, rule.Name, f), call, f), true
	case rules.ReadResource:
		return e.resourcesNamed(rule, call, f), true
	case rules.FindMethod, rules.FindField, rules.FindConstructor:
		return e.membersNamed(rule, call, f), true
	case rules.NewArray:
		return e.Subjects(rule, call, f).each(func(item Item) Set { item.Int++; return Set{item} }), true
	case rules.ListMethods, rules.ListFields, rules.ListConstructors, rules.ListComponents, rules.Introspect,
		rules.ListClasses, rules.ListPermitted, rules.ListNestMembers:
		return e.Subjects(rule, call, f).each(func(item Item) Set { return e.listing(rule, item, f) }), true
	default:
		return nil, false
	}
}

// listing is what a call that lists a class's members returns. A library's members are too many to follow through a
// library, and nothing that they lead to is the user's.
func (e *Eval) listing(rule *rules.Rule, item Item, f *Frame) Set {
	c := item.Class()
	if !item.IsClass() {
		return nil
	}
	switch rule.Does {
	case rules.ListClasses, rules.ListNestMembers:
		return item.classes(c.Nested())
	case rules.ListPermitted:
		return item.classes(c.Permitted())
	case rules.ListConstructors:
		return members(item, c.Constructors())
	case rules.ListComponents:
		return members(item, c.Components())
	default:
	}
	switch {
	case !e.thorough(f.Method.Class):
		return Set{{Trace: item.Trace.Then(f.At(f.Calls[0]), "is one of the members of %s", c)}}
	case c.InJDK():
		return nil
	case rule.Does == rules.ListFields:
		return members(item, c.ListFields(rule.Declared))
	}
	return members(item, c.ListMethods(rule.Declared))
}

func members[M any](item Item, found []M) Set {
	var u union
	for _, m := range found {
		u.addAll(item.becomes(memberValue(m)))
	}
	return u.items
}

// parameterLists are the parameter types that a lookup may ask for. Nil stands for any.
type parameterLists [][]string

// parameterLists is what a lookup's parameter operand can be.
func (e *Eval) parameterLists(rule *rules.Rule, call *summary.Node, f *Frame) parameterLists {
	n := Operand(call, rule.Parameters)
	for n != nil && n.Op == summary.Cast {
		n = n.Args[0]
	}
	if n == nil || n.Op == summary.Null {
		return parameterLists{nil}
	}
	var lists parameterLists
	for _, item := range e.Tuples(e.Of(n, f)) {
		if item.Kind != Tuple {
			return nil
		}
		lists = append(lists, SplitTuple(item.Text))
	}
	if n.Op != summary.NewArray && n.Type[0] == '[' && lists != nil {
		lists = append(lists, nil) // It may be null on some path.
	}
	return lists
}

func (lists parameterLists) accept(m *program.Method) bool {
	if lists == nil {
		return true
	}
	params, _ := classfile.AppendParams(make([]string, 0, 8), m.Desc())
	return slices.ContainsFunc(lists, func(list []string) bool {
		return slices.EqualFunc(list, params, func(wanted, desc string) bool { return wanted == anyType || wanted == desc })
	})
}

// Names is a lookup's name operand, where a name that was lost is one hole.
func (e *Eval) Names(rule *rules.Rule, call *summary.Node, f *Frame) Set {
	if rule.Does == rules.FindConstructor {
		return Set{{Value: stringValue("<init>")}}
	}
	return e.texts(e.At(call, rule.Name, f).only(String))
}

// Accepts is a test for the methods whose parameters a lookup can ask for.
func (e *Eval) Accepts(rule *rules.Rule, call *summary.Node, f *Frame) func(*program.Method) bool {
	return e.parameterLists(rule, call, f).accept
}

func (e *Eval) membersNamed(rule *rules.Rule, call *summary.Node, f *Frame) Set {
	subjects := e.Subjects(rule, call, f)
	if !slices.ContainsFunc(subjects, func(item Item) bool { return item.IsClass() }) {
		return subjects.only(Unknown)
	}
	names := e.Names(rule, call, f)
	var lists parameterLists
	if rule.Does != rules.FindField {
		lists = e.parameterLists(rule, call, f)
	}
	return subjects.each(func(subject Item) Set {
		if !subject.IsClass() {
			return nil
		}
		var u union
		if e.steps -= len(names) / 2; e.steps < 0 && len(names) > 1 {
			return Set{{Trace: subject.Trace.Then(f.At(call), "takes too many steps to follow", nil)}}
		}
		for _, name := range names {
			if name.Text == Hole && !subject.Class().Own() {
				u.addAll(subject.becomes(subject.Value)) // Any of its members: inference chooses.
				continue
			}
			item := Item{Trace: farther(subject, name), Gap: cmp.Or(name.Gap, subject.Gap)}
			if name.IsExact() {
				item.Gap = subject.Gap
			}
			found := e.MembersOf(subject.Class(), rule, name.Text, lists.accept)
			if !name.IsExact() {
				found = e.selected(found, name.Text, f)
			}
			if c := subject.Class(); len(found) == 0 && name.IsExact() && c.InJDK() && !jdk.Exported(c.Name) {
				u.addAll(unlisted(item, c, rule, name.Text, lists))
			}
			u.addAll(members(item, found))
		}
		return u.items
	})
}

// selected narrows the members that a name with holes matches. All of the user's stay. Each of a library's would
// bring its whole call tree into the image, so the text must spell out what the hole stands for.
func (e *Eval) selected(found []any, pattern string, f *Frame) []any {
	prefix, _, _ := strings.Cut(pattern, Hole)
	suffix := pattern[strings.LastIndex(pattern, Hole)+len(Hole):]
	return slices.DeleteFunc(found, func(candidate any) bool {
		m := memberValue(candidate).member()
		if m.Class.Own() {
			return false
		}
		e.Watch(e.Text)
		name, units := m.Name(), []*program.Unit{m.Class.Unit, f.Method.Class.Unit}
		return !e.Text.SelectsMember(name, units...) && !e.Text.Says(name[len(prefix):len(name)-len(suffix)], units...)
	})
}

// MembersOf are the methods or fields of a class that a lookup finds under a name, which may have holes.
func (s *Solver) MembersOf(c *program.Class, rule *rules.Rule, name string, accept func(*program.Method) bool) []any {
	classes := c.Supertypes()
	if rule.Declared || rule.Does == rules.FindConstructor {
		classes = classes[:1]
	}
	var found []any
	var seen []program.Sig
	exact := !strings.Contains(name, Hole)
	sym := s.Program.Sym(name)
	named := func(m *program.Member) bool { return m.Sig.Name == sym || !exact && matches(name, m.Name(), "") }
	take := func(member any, m *program.Member) {
		if (exact || !m.IsSynthetic()) && !slices.Contains(seen, m.Sig) {
			found, seen = append(found, member), append(seen, m.Sig)
		}
	}
	for _, class := range classes {
		if class.Super == nil && !exact {
			continue
		}
		for i := 0; rule.Does == rules.FindField && i < len(class.Fields); i++ {
			if f := &class.Fields[i]; named(&f.Member) {
				take(f, &f.Member)
			}
		}
		for i := 0; rule.Does != rules.FindField && i < len(class.Methods); i++ {
			if m := &class.Methods[i]; named(&m.Member) && (exact || m.IsOrdinary()) && accept(m) {
				take(m, &m.Member)
			}
		}
	}
	return found
}

// unlisted is a member of one of the JDK's internal classes, whose members the table does not hold. Naming one that
// turns out not to exist does no harm, as long as a method has its parameters.
func unlisted(item Item, c *program.Class, rule *rules.Rule, name string, lists parameterLists) Set {
	if rule.Does == rules.FindField {
		return item.becomes(Value{Kind: Unlisted, ref: c, Text: name})
	}
	var u union
	for _, list := range lists {
		if !slices.Contains(list, anyType) {
			u.addAll(item.becomes(Value{Kind: Unlisted, ref: c, Text: name + "(" + strings.Join(list, "") + ")V"}))
		}
	}
	return u.items
}
