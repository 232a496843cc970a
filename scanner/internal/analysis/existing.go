package analysis

import (
	"slices"

	"reachgen/scanner/existing"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// assumptions extends reach by what existing metadata makes callable: that code is in the image, and has needs of its own.
type assumptions struct {
	ledger  *needs.Ledger
	waiting map[string][]schema.Entry // By the internal name of their condition.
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
				condition := program.Slashed(entry.Condition)
				a.waiting[condition] = append(a.waiting[condition], entry)
			}
		}
	}
	a.assume("")
	return a
}

func (a *assumptions) step() {
	for ; a.next < len(a.ledger.Reach.Classes) && len(a.waiting) > 0; a.next++ {
		a.assume(a.ledger.Reach.Classes[a.next].Name)
	}
}

func (a *assumptions) assume(condition string) {
	entries := a.waiting[condition]
	if entries == nil {
		return
	}
	a.prefetch(entries)
	for _, entry := range entries {
		a.ledger.Assume(entry)
	}
	delete(a.waiting, condition)
}

func (a *assumptions) prefetch(entries []schema.Entry) {
	for i, entry := range entries {
		if i == 0 || entry.Name != entries[i-1].Name {
			a.ledger.Program.PrefetchNamed(entry.Name)
		}
	}
}

// prefetchHeirs has workers read the classes that a coverage check will ask about although they are not in use: a flag
// on one may cover the members that it inherits.
func (a *assumptions) prefetchHeirs() {
	for _, entries := range a.waiting {
		a.prefetch(slices.DeleteFunc(entries, func(e schema.Entry) bool { return !e.IsFlagOnInherited() }))
	}
}

// Env tells a coverage check about the program's classes. A condition holds if its class is in use.
func (a *Analysis) Env() schema.Env {
	classes := hierarchy{a.Ledger, map[string]*program.Class{}}
	return schema.Env{Hierarchy: classes, Holds: func(condition string, _ schema.Entry) bool {
		c := classes.class(condition)
		return c != nil && (c.InJDK() || a.Reach.Used(c))
	}}
}

type hierarchy struct {
	ledger *needs.Ledger
	named  map[string]*program.Class // A coverage check asks about a class again for each of its members.
}

func (h hierarchy) class(name string) *program.Class {
	c, known := h.named[name]
	if !known {
		c = h.ledger.Program.Named(name)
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
	methods := h.ledger.MethodsNamed(c, e)
	return len(methods) > 0, len(methods) > 0 && methods[0].IsPublic()
}
