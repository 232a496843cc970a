package schema

import (
	"iter"
	"slices"
	"strings"
)

// Merge returns the union of the sets, sorted, without the entries that others in it make redundant: a conditional
// entry beside the same one without a condition, or a member beside its bulk flag. Every class that has a member or
// flag also has its Type entry.
//
// Merge is commutative, associative and idempotent, and its result covers every entry of its arguments.
func Merge(sets ...[]Entry) []Entry {
	size := 0
	for _, set := range sets {
		size += len(set)
	}
	all := make([]Entry, 0, size)
	for _, set := range sets {
		for i := range set {
			all = append(all, set[i].canonical())
		}
	}
	merged := make([]Entry, 0, size)
	for subject := range reduce(all) {
		merged = append(merged, subject...)
	}
	return merged
}

// canonical returns the one spelling of what e means.
func (e Entry) canonical() Entry {
	if e.Condition == "java.lang.Object" {
		e.Condition = ""
	}
	e.KeepCondition = e.KeepCondition && e.Kind == Serial && e.Condition != ""
	e.Write = e.Write && e.JNI && e.Kind == Field
	if e.JNI && e.Kind == Flag && e.Member == UnsafeAllocated {
		e.JNI = false // AllocObject asks the reflection registry.
	}
	if e.JNI && e.isQuery() {
		e = e.typeEntry() // JNI has no queries, and some of these keys crash the builder there.
	}
	switch e.Kind {
	case Resource, Glob, Bundle, BundleClass:
		if e.Module == Unnamed {
			e.Module = ""
		}
	default:
	}
	switch e.Kind {
	case Resource:
		e.Name = strings.Trim(e.Name, "/")
	case Glob:
		e.Name = strings.Trim(e.Name, "/")
		if literal, ok := globLiteral(e.Name); ok && CheckGlob(e.Name) == nil {
			e.Kind, e.Name = Resource, literal
		}
	case Arg, Predefined, SerialDeny, LegacyForeign:
		e.Condition = ""
	default:
	}
	return e
}

// reduce yields canonical entries in order, one subject at a time, with the Type entries that they imply and without
// those that others subsume. What it yields is valid until the next.
func reduce(entries []Entry) iter.Seq[[]Entry] {
	return func(yield func([]Entry) bool) {
		// Entries come grouped by class from every source, so there are far fewer stretches to sort than entries.
		stretches := slices.Collect(runs(entries, sameSubject))
		slices.SortFunc(stretches, func(a, b []Entry) int { return compareSubjects(&a[0], &b[0]) })
		var r reducer
		for subject := range runs(stretches, func(a, b *[]Entry) bool { return sameSubject(&(*a)[0], &(*b)[0]) }) {
			if !yield(r.reduce(subject)) {
				return
			}
		}
	}
}

// reducer holds the buffers that serve for one subject after another.
type reducer struct {
	sorted             []*Entry
	types, wider, kept []Entry
}

// reduce joins the stretches of one subject. No entry on another subject can subsume theirs.
func (r *reducer) reduce(stretches [][]Entry) []Entry {
	r.sorted, r.types, r.kept = r.sorted[:0], r.types[:0], r.kept[:0]
	for _, stretch := range stretches {
		for i := range stretch {
			e := &stretch[i]
			if n := len(r.types); e.onClass() && (n == 0 || r.types[n-1].JNI != e.JNI || r.types[n-1].Condition != e.Condition) {
				r.types = append(r.types, e.typeEntry())
				r.sorted = append(r.sorted, &r.types[n])
			}
			if e.Kind != Type {
				r.sorted = append(r.sorted, e)
			}
		}
	}
	slices.SortFunc(r.sorted, compareOnSubject)
	r.sorted = slices.CompactFunc(r.sorted, func(a, b *Entry) bool { return compareOnSubject(a, b) == 0 })
	for _, e := range r.sorted {
		if !r.subsumed(e) {
			r.kept = append(r.kept, *e)
		}
	}
	return r.kept
}

func (r *reducer) subsumed(e *Entry) bool {
	r.wider = e.appendWider(r.wider[:0])
	if e.Condition != "" && r.sorted[0].Condition == "" {
		always := *e
		always.Condition, always.KeepCondition = "", false
		r.wider = always.appendWider(append(r.wider, always))
	}
	for i := range r.wider {
		if _, found := slices.BinarySearchFunc(r.sorted, &r.wider[i], compareOnSubject); found {
			return true
		}
	}
	return false
}

func sameSubject(a, b *Entry) bool { return a.Name == b.Name && a.section() == b.section() }

// runs yields the longest stretches of values that are all the same as their first.
func runs[T any](values []T, same func(a, b *T) bool) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for start, end := 0, 0; start < len(values); start = end {
			for end++; end < len(values) && same(&values[start], &values[end]); {
				end++
			}
			if !yield(values[start:end:end]) {
				return
			}
		}
	}
}
