// Package needs is the ledger of what the program needs. Every part of the analysis registers its entries here, and
// the ledger tells reach about the code that they make callable.
//
// It also knows what one entry brings with it: the types that a binder walks to, the superclasses of a serialized
// class, the files of a bundle.
package needs

import (
	"cmp"
	"slices"

	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/slab"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// Why is the reason for an entry, and who asks for it.
type Why struct {
	Trace     *reason.Trace
	Origin    string         // See [evidence.Need].
	Cause     string         // If empty, the entry's own class or file.
	Condition *program.Class // A class whose code runs before the entry is used; nil if there is none.
	Asker     *program.Unit  // Nil for the user's flags and rules.
	Status    evidence.Status
	Folded    bool
}

// Then is the reason with one more step.
func (w Why) Then(at reason.Place, format string, subject any) Why {
	w.Trace = w.Trace.Then(at, format, subject)
	return w
}

// Logged is something that was registered, and why. It is logged again for each further condition.
type Logged[T any] struct {
	Subject T
	Why     Why
}

// Ledger collects entries. Its logs only grow, so a reader can remember how far it has read.
type Ledger struct {
	Program *program.Program
	Reach   *reach.Reach

	Constructed []Logged[*program.Class] // Classes with a registered constructor.
	Bound       []Logged[Binding]
	Serialized  []Logged[*program.Class]
	Resources   []Logged[*classpath.File]
	// OnResource, if set, is called whenever that log has grown.
	OnResource func()

	facts
	records   map[schema.Entry]int32    // By entry without condition.
	methods   slab.Table[int32]         // By method, its first record. Most entries are these, and their names would be slow to hash.
	params    map[program.Sym]paramList // By descriptor.
	order     slab.Table[record]        // Numbered from 1.
	walked    Once[classWork]
	bundled   Once[string]
	outlines  map[*program.Class]*outline
	named     map[*program.Class]map[string]*overloads
	data      map[*program.Class]bool
	bundles   []Logged[string]
	locales   []string
	additions int
}

type record struct {
	entry schema.Entry
	own   bool  // It is about a class or file of the user's.
	next  int32 // Another of the same method.
	whys  []Why
	first [1]Why // Room for the only one that most have.
}

// New makes an empty ledger.
func New(p *program.Program, r *reach.Reach, packs []*rules.Pack) *Ledger {
	return &Ledger{
		Program: p, Reach: r, facts: newFacts(packs), walked: Once[classWork]{}, bundled: Once[string]{},
		outlines: map[*program.Class]*outline{},
		named:    map[*program.Class]map[string]*overloads{}, data: map[*program.Class]bool{},
		records: map[schema.Entry]int32{}, params: map[program.Sym]paramList{},
	}
}

// Additions grows with every entry and every condition that is added.
func (l *Ledger) Additions() int { return l.additions }

// Add registers an entry as it is, and reports whether that is news. A condition in the entry overrules why's.
// The other methods are better where they apply: they check the subject and tell reach.
func (l *Ledger) Add(entry schema.Entry, why Why) bool { return l.add(entry, false, &why) }

func (l *Ledger) add(entry schema.Entry, own bool, why *Why) bool {
	if entry.Condition != "" || entry.Kind == schema.Arg {
		why.Condition = nil
	}
	at := l.records[entry]
	if at == 0 {
		at = l.newRecord(entry, own)
		l.records[entry] = at
	}
	return l.justify(l.order.At(at), why)
}

func (l *Ledger) newRecord(entry schema.Entry, own bool) int32 {
	at := l.order.Add(record{entry: entry, own: own})
	r := l.order.At(at)
	r.whys = r.first[:0]
	return at
}

// justify adds a reason to a record, and reports whether that is news.
func (l *Ledger) justify(r *record, why *Why) bool {
	has := func(c *program.Class) bool {
		return slices.ContainsFunc(r.whys, func(w Why) bool { return w.Condition == c })
	}
	if !admit(len(r.whys), has, why) {
		r.improve(*why)
		return false
	}
	if why.Condition == nil {
		for _, earlier := range r.whys {
			why.Folded = why.Folded && earlier.Folded
		}
		r.whys = r.whys[:0]
	}
	r.whys = append(r.whys, *why)
	l.additions++
	return true
}

// improve keeps the surer, and then the shorter, of two reasons for the same entry.
func (r *record) improve(why Why) {
	for i := range r.whys {
		held := &r.whys[i]
		if held.Condition != nil && held.Condition != why.Condition {
			continue
		}
		folded := held.Folded && why.Folded
		if cmp.Or(cmp.Compare(why.Status, held.Status), cmp.Compare(why.Trace.Length, held.Trace.Length)) < 0 {
			r.own = r.own || asksOwn(*held)
			why.Condition = held.Condition
			*held = why
		}
		held.Folded, r.own = folded, r.own || asksOwn(why)
	}
}

func asksOwn(why Why) bool { return why.Asker == nil || why.Asker.Own || why.Trace.Own }

// Has reports whether an entry other than for a method, given without a condition, is registered under any.
func (l *Ledger) Has(entry schema.Entry) bool { return l.records[entry] != 0 }
