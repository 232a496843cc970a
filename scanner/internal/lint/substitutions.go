package lint

import (
	"fmt"
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/program"
)

// substitution is one class with TargetClass, while it is checked.
type substitution struct {
	*linter
	*hosted.Substitution
	// replacers holds, for each class and method that is surely replaced, the class that replaces it.
	replacers map[any]*program.Class
}

// element is a class or member of a substitution, which a finding can be about.
type element struct {
	name     string
	marks    hosted.Marks
	location finding.Location
}

func (l *linter) substitutions(annotated []*program.Class) {
	replacers := map[any]*program.Class{}
	for _, c := range annotated {
		if s := hosted.AsSubstitution(l.Program, c); s != nil {
			substitution{l, s, replacers}.check()
		}
	}
}

// report adds a finding. It is only a note if the builder may skip the element, since the test for that cannot be run
// here, and only a warning if it rests on the version of the JDK.
func (s substitution) report(id finding.ID, e element, message, fix string) {
	f := finding.Finding{ID: id, Severity: finding.Error, Subject: e.name + " " + message, Message: e.name + " " + message, Location: e.location, Fix: fix}
	switch {
	case s.Marks.Conditional() || e.marks.Conditional():
		f.Severity, f.Message = finding.Note, f.Message+"; that fails the build if its condition holds"
	case id != finding.SubstitutionInvalid && s.targetsJDK():
		f.Severity, f.Message = finding.Warning, f.Message+" in JDK 25 for Linux"
	}
	if !s.Class.Own() {
		if f.Severity != finding.Error {
			return
		}
		f.Fix = fmt.Sprintf("use versions of %s and of the library that it changes that belong together", s.Class.Source.Root.Name)
	}
	s.add(f)
}

func (s substitution) invalid(e element, message, fix string) {
	s.report(finding.SubstitutionInvalid, e, message, fix)
}

func (s substitution) targetsJDK() bool {
	return s.Target != nil && s.Target.InJDK() || s.Target == nil && !IsAbsent(s.Program, program.Dotted(s.TargetName))
}

func (s substitution) check() {
	c, annotation := s.Class, s.Marks.Get("TargetClass")
	whole := element{c.String(), s.Marks, OnClass(c)}
	s.shape(whole)
	s.conditions(whole, annotation)
	given := func(name string) bool { return hosted.Value(annotation, name) != "" }
	switch {
	case given("value") && (given("className") || given("classNameProvider") || given("classLoader")):
		s.invalid(whole, "gives @TargetClass a class and another way to find one", "keep one of them")
		return
	case !given("value") && !given("className") && !given("classNameProvider"):
		s.invalid(whole, "names no target in @TargetClass", "give value or className")
		return
	case s.Marks.Has("Delete") && s.Marks.Has("Substitute"):
		s.invalid(whole, "has both @Delete and @Substitute", "keep one of them")
		return
	case s.Target == nil && s.TargetName != "" && !hosted.InBuilder(s.TargetName):
		s.report(finding.SubstitutionTarget, whole, fmt.Sprintf("targets %s, which does not exist", program.Dotted(s.TargetName)),
			"write the target's new name, or add onlyWith if its library is optional")
		return
	case s.Marks.Has("Delete"):
		return
	case s.Marks.Has("Substitute") && s.Target != nil:
		s.wholeReplacement(whole)
	}
	for m := range c.AllMethods() {
		s.method(m)
	}
	for f := range c.AllFields() {
		s.field(f)
	}
}

// shape holds the rules that apply even to a substitution that is switched off.
func (s substitution) shape(whole element) {
	c := s.Class
	fail := func(message, fix string) {
		message = whole.name + " " + message
		s.add(finding.Finding{ID: finding.SubstitutionInvalid, Severity: finding.Error, Subject: message, Message: message, Location: whole.location, Fix: fix})
	}
	if !c.IsInterface() && !c.Has(classfile.AccFinal) {
		fail("has @TargetClass and is not final", "declare it final")
	}
	if file := c.File(); file.ClassName(file.Super) != "java/lang/Object" {
		fail("has @TargetClass and a superclass", "remove the superclass")
	}
	if slices.ContainsFunc(c.File().InnerClasses(), func(row classfile.InnerClass) bool {
		return row.Inner == c.Name && row.Flags&classfile.AccStatic == 0
	}) {
		fail("has @TargetClass and is an inner class", "declare it static")
	}
}

// conditions checks the classes that onlyWith names.
func (s substitution) conditions(e element, annotation *classfile.Annotation) {
	for _, desc := range hosted.Values(annotation, "onlyWith") {
		c := s.Program.ClassOf(desc)
		if c == nil || !c.Linkable || c.InJDK() {
			continue
		}
		var fault string
		switch {
		case !c.Is("java/util/function/BooleanSupplier") && !c.Is("java/util/function/Predicate"):
			fault = "is neither a BooleanSupplier nor a Predicate"
		case c.IsAbstract() || c.DefaultConstructor() == nil:
			fault = "cannot be made without arguments"
		default:
			continue
		}
		message := fmt.Sprintf("%s has onlyWith %s, which %s", e.name, c, fault)
		s.add(finding.Finding{
			ID: finding.SubstitutionInvalid, Severity: finding.Error, Subject: message, Message: message, Location: e.location,
			Fix: "make it a BooleanSupplier with a constructor without parameters",
		})
	}
}

func (s substitution) wholeReplacement(whole element) {
	switch target := s.Target; {
	case target.IsInterface() != s.Class.IsInterface():
		s.invalid(whole, fmt.Sprintf("replaces %s, and only one of the two is an interface", target), "declare it as the target is declared")
	case target.Super != nil && target.Super.Super != nil:
		s.invalid(whole, fmt.Sprintf("replaces all of %s, which has a superclass", target), "substitute its members one by one")
	}
	s.replaces(whole, s.Target)
}

// replaces records that a class or method is replaced, which only one substitution may do.
func (s substitution) replaces(e element, original any) {
	if s.Marks.Conditional() || e.marks.Conditional() {
		return
	}
	if other := s.replacers[original]; other != nil {
		s.invalid(e, fmt.Sprintf("replaces %s, and so does %s", original, other), "remove one of the two")
		return
	}
	s.replacers[original] = s.Class
}

// knowsMembers reports whether all the members of the target are known. The table of the JDK lacks the synthetic ones,
// and most of those of internal classes.
func (s substitution) knowsMembers() bool {
	return s.Target != nil && (!s.Target.InJDK() || jdk.Exported(s.Target.Name))
}
