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
		for _, e := range set {
			all = appendWithType(all, e.canonical())
		}
	}
	return reduce(all)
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

// appendWithType appends e, after the Type entry that it implies unless the last entry implies the same.
func appendWithType(entries []Entry, e Entry) []Entry {
	if e.onClass() && e.Kind != Type {
		if t, n := e.typeEntry(), len(entries); n == 0 || !entries[n-1].onClass() || entries[n-1].typeEntry() != t {
			entries = append(entries, t)
		}
	}
	return append(entries, e)
}

// reduce sorts canonical entries and drops those that others subsume. It reuses its argument.
func reduce(entries []Entry) []Entry {
	slices.SortFunc(entries, Compare)
	entries = slices.Compact(entries)
	kept := entries[:0]
	var wider, survivors []Entry
	// Only an entry of the same name can subsume another, so each search stays within a short run.
	for run := range runs(entries, sameSubject) {
		has := func(e Entry) bool {
			_, found := slices.BinarySearchFunc(run, e, Compare)
			return found
		}
		hasUnconditional := run[0].Condition == ""
		survivors = survivors[:0]
		for _, e := range run {
			wider = e.appendWider(wider[:0])
			if e.Condition != "" && hasUnconditional {
				always := e
				always.Condition, always.KeepCondition = "", false
				wider = always.appendWider(append(wider, always))
			}
			if !slices.ContainsFunc(wider, has) {
				survivors = append(survivors, e)
			}
		}
		kept = append(kept, survivors...)
	}
	return kept
}

func sameSubject(a, b *Entry) bool { return a.Name == b.Name && a.section() == b.section() }

// runs yields the longest stretches of entries that are all the same as their first.
func runs(entries []Entry, same func(a, b *Entry) bool) iter.Seq[[]Entry] {
	return func(yield func([]Entry) bool) {
		for start, end := 0, 0; start < len(entries); start = end {
			for end < len(entries) && same(&entries[start], &entries[end]) {
				end++
			}
			if !yield(entries[start:end:end]) {
				return
			}
		}
	}
}
