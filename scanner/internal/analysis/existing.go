package analysis

import (
	"reachgen/scanner/existing"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// assumptions extends reach by what existing metadata makes callable: that code is in the image, and has needs of its own.
type assumptions struct {
	ledger  *needs.Ledger
	waiting map[string][]schema.Entry // By condition.
	next    int                       // Into the classes in use.
}

func newAssumptions(ledger *needs.Ledger, shipped *existing.Metadata) *assumptions {
	a := &assumptions{ledger: ledger, waiting: map[string][]schema.Entry{}}
	for _, document := range shipped.Documents {
		// An output folder on the class path holds what this analysis found before, which must not change what it finds.
		if document.Generated && !program.HoldsClasses(document.Root) {
			continue
		}
		for _, entry := range document.Entries {
			if entry.Kind == schema.Method || entry.Kind == schema.Flag {
				a.waiting[entry.Condition] = append(a.waiting[entry.Condition], entry)
			}
		}
	}
	a.assume("")
	return a
}

func (a *assumptions) step() {
	for ; a.next < len(a.ledger.Reach.Classes) && len(a.waiting) > 0; a.next++ {
		a.assume(a.ledger.Reach.Classes[a.next].String())
	}
}

func (a *assumptions) assume(condition string) {
	for _, entry := range a.waiting[condition] {
		a.ledger.Program.Prefetch(a.ledger.Program.Sym(program.Slashed(entry.Name)))
	}
	for _, entry := range a.waiting[condition] {
		a.ledger.Assume(entry)
	}
	delete(a.waiting, condition)
}

// Env tells a coverage check about the program's classes. A condition holds if its class is in use.
func (a *Analysis) Env() schema.Env {
	classes := hierarchy{a.Program, map[string]*program.Class{}, map[methodName]map[string]*program.Method{}}
	return schema.Env{Hierarchy: classes, Holds: func(condition string, _ schema.Entry) bool {
		c := a.Program.Named(condition)
		return c != nil && (c.InJDK() || a.Reach.Used(c))
	}}
}

type hierarchy struct {
	program *program.Program
	// A coverage check asks about the same few classes for each of their members.
	named     map[string]*program.Class
	overloads map[methodName]map[string]*program.Method
}

type methodName struct {
	class *program.Class
	name  program.Sym
}

func (h hierarchy) class(name string) *program.Class {
	c, known := h.named[name]
	if !known {
		c = h.program.Named(name)
		h.named[name] = c
	}
	return c
}

func (h hierarchy) Supertypes(class string) []string {
	c := h.class(class)
	if c == nil {
		return nil
	}
	names := make([]string, 0, 1+len(c.Interfaces))
	if c.Super != nil {
		names = append(names, c.Super.String())
	}
	for _, parent := range c.Interfaces {
		names = append(names, parent.String())
	}
	return names
}

func (h hierarchy) Member(e schema.Entry) (declared, public bool) {
	c := h.class(e.Name)
	if c == nil {
		return false, false
	}
	if e.Kind == schema.Field {
		f := c.Field(e.Member)
		return f != nil, f != nil && f.IsPublic()
	}
	m := h.overloadsOf(c, h.program.Sym(e.Member))[e.Params]
	return m != nil, m != nil && m.IsPublic()
}

// overloadsOf holds a class's methods of one name by their parameter types, and the first under [schema.AnyParams].
func (h hierarchy) overloadsOf(c *program.Class, name program.Sym) map[string]*program.Method {
	byParams, known := h.overloads[methodName{c, name}]
	if known {
		return byParams
	}
	for m := range c.AllMethods() {
		if m.Sig.Name != name {
			continue
		}
		if byParams == nil {
			byParams = map[string]*program.Method{schema.AnyParams: m}
		}
		if params := needs.ParamNames(m.Params()); byParams[params] == nil {
			byParams[params] = m
		}
	}
	h.overloads[methodName{c, name}] = byParams
	return byParams
}
