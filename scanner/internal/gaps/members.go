package gaps

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// oddOnesOut is for a bulk flag on a class whose members are registered one by one. Which of them a library uses is
// not known, but if it calls three getters it will call a fourth: so it returns the members that lack what their like
// have. This is what catches a property that was added after the trace was made.
func (j *judge) oddOnesOut(c *program.Class, need *evidence.Need) []gap {
	switch need.Member {
	case schema.AllDeclaredFields, schema.AllPublicFields:
		var fields []schema.Entry
		for _, f := range c.ListFields(need.Member == schema.AllDeclaredFields) {
			if f.Class == c && (f.IsEnum() || !f.Has(classfile.AccStatic|classfile.AccTransient|classfile.AccSynthetic)) {
				fields = append(fields, schema.Entry{Kind: schema.Field, Name: c.String(), Member: f.Name()})
			}
		}
		return j.unlike(fields, need)
	case schema.AllDeclaredMethods, schema.AllPublicMethods:
		return j.oddMethods(c, need)
	case schema.AllDeclaredConstructors, schema.AllPublicConstructors:
		// If the user's code does not make the instances, only reflection can.
		if !j.made[c] && needsConstructing(j.program, c) && !j.isConstructible(c, need) {
			return gapOf(need, true)
		}
		return j.annotated(c.Constructors(), need)
	}
	return nil
}

func (j *judge) oddMethods(c *program.Class, need *evidence.Need) []gap {
	var getters, setters []schema.Entry
	for _, m := range c.ListMethods(need.Member == schema.AllDeclaredMethods) {
		switch {
		case !m.Class.Own() || c.Resolve(m.Sig) != m || m.IsSynthetic() || !m.IsPublic() || m.IsStatic() || len(annotationsOf(m)) > 0:
		case isGetter(m):
			getters = append(getters, needs.MethodEntry(m))
		case strings.HasPrefix(m.Name(), "set") && len(m.Params()) == 1:
			setters = append(setters, needs.MethodEntry(m))
		}
	}
	return slices.Concat(j.annotated(c.ListMethods(true), need), j.unlike(getters, need), j.unlike(setters, need))
}

// annotated returns the annotated methods that cannot be called. Each is an error if others with its annotations can.
func (j *judge) annotated(methods []*program.Method, need *evidence.Need) []gap {
	var gaps []gap
	for _, m := range methods {
		entry, marks := needs.MethodEntry(m), annotationsOf(m)
		if entry.Condition = need.Condition; len(marks) == 0 || m.IsSynthetic() || j.covers(entry) {
			continue
		}
		severity := finding.Error
		if slices.ContainsFunc(marks, func(name string) bool { return !j.invoked[name] }) {
			severity = finding.Warning
		}
		// An annotation on a record's component lands on its accessor too, and a library may use the field instead.
		if severity == finding.Error || need.Origin == "annotation" && !m.Class.IsRecord() {
			gaps = append(gaps, gap{Entry: entry, severity: severity})
		}
	}
	return gaps
}

func isGetter(m *program.Method) bool {
	name := m.Name()
	return len(m.Params()) == 0 && m.Result() != "V" &&
		(strings.HasPrefix(name, "get") || strings.HasPrefix(name, "is") || m.Class.IsRecord() && m.Class.Field(name) != nil)
}

// unlike returns the entries that are not covered, if some others are. They are errors if they are the exception.
func (j *judge) unlike(entries []schema.Entry, need *evidence.Need) []gap {
	var gaps []gap
	for _, entry := range entries {
		if entry.Condition = need.Condition; !j.covers(entry) {
			gaps = append(gaps, gap{Entry: entry, severity: finding.Warning})
		}
	}
	if len(gaps) == len(entries) {
		return nil
	}
	if 2*len(gaps) <= len(entries) {
		for i := range gaps {
			gaps[i].severity = finding.Error
		}
	}
	return gaps
}

func (j *judge) isConstructible(c *program.Class, need *evidence.Need) bool {
	return j.covers(schema.Entry{Kind: schema.Flag, Name: c.String(), Member: schema.UnsafeAllocated, Condition: need.Condition}) ||
		slices.ContainsFunc(c.Constructors(), func(m *program.Method) bool {
			entry := needs.MethodEntry(m)
			entry.Condition = need.Condition
			native := entry
			native.JNI = true
			return j.covers(entry) || j.covers(native)
		})
}

// needsConstructing reports whether a class is only of use with instances of its own.
func needsConstructing(p *program.Program, c *program.Class) bool {
	return !c.IsAbstract() && !c.IsEnum() && len(p.OwnSubtypes(c)) == 1 && hasState(c)
}

// hasState tells a class that is meant to have instances from a holder of static members.
func hasState(c *program.Class) bool {
	return len(c.Supertypes()) > 2 ||
		slices.ContainsFunc(c.ListFields(true), func(f *program.Field) bool { return !f.IsStatic() }) ||
		slices.ContainsFunc(c.ListMethods(true), func(m *program.Method) bool { return !m.IsStatic() })
}

// hasAccessors reports whether every accessor of a record is registered, which makes its components available too.
func (j *judge) hasAccessors(c *program.Class, need *evidence.Need) bool {
	return !slices.ContainsFunc(c.Components(), func(f *program.Field) bool {
		return !j.covers(schema.Entry{Kind: schema.Method, Name: c.String(), Member: f.Name(), Condition: need.Condition})
	})
}
