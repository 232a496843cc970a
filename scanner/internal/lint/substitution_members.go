package lint

import (
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

// roles counts the annotations among names that an element has.
func (e element) roles(names ...string) int {
	return len(slices.DeleteFunc(names, func(name string) bool { return !e.marks.Has(name) }))
}

func signature(name string, params []string) string {
	return name + "(" + strings.ReplaceAll(needs.ParamNames(params), ",", ", ") + ")"
}

func staticness(static bool) string {
	if static {
		return "static"
	}
	return "not static"
}

func (s substitution) method(m *program.Method) {
	e := element{signature(m.String(), m.Params()), m.Annotations(), onMethod(m)}
	if m.Name() == "<clinit>" || m.IsSynthetic() {
		if strings.HasPrefix(m.Name(), "lambda$") && !s.Marks.Has("Substitute") && s.Class.Own() {
			s.add(finding.Finding{
				ID: finding.BuilderDefect, Severity: finding.Warning, Subject: s.Class.String() + " has a lambda", Location: e.location,
				Message: fmt.Sprintf("a lambda in the substitution %s fails the build up to GraalVM 24", s.Class), Fix: "move it to a helper class",
			})
		}
		return
	}
	s.conditions(e, e.marks.Get("TargetElement"))
	roles := e.roles("Delete", "Substitute", "AnnotateOriginal", "Alias")
	if s.Marks.Has("Substitute") {
		roles = e.roles("Substitute", "KeepOriginal")
	}
	switch {
	case roles > 1:
		s.invalid(e, "has more than one of @Substitute, @Alias, @Delete, @AnnotateOriginal and @KeepOriginal", "keep one of them")
	case roles == 0 && m.IsOrdinary() && !s.Marks.Has("Substitute"):
		s.invalid(e, "has none of @Substitute, @Alias, @Delete and @AnnotateOriginal", "add one, or move the method to a helper class")
	case roles == 1 && s.Target != nil:
		s.matchMethod(e, m)
	}
}

func (s substitution) matchMethod(e element, m *program.Method) {
	name := e.marks.OriginalName(m.Name())
	original := s.Original(m)
	if original == nil {
		if s.knowsMembers() && (!s.Target.InJDK() || !strings.Contains(name, "$")) {
			s.report(finding.SubstitutionMember, e, "matches no method that "+s.Target.String()+" declares", s.methodFix(name))
		}
		return
	}
	result := s.OriginalType(m.Result())
	returns := func(other *program.Method) bool {
		return other.Name() == name && slices.Equal(other.Params(), original.Params()) && other.Result() == result
	}
	switch {
	case m.IsStatic() != original.IsStatic():
		s.report(finding.SubstitutionMember, e, fmt.Sprintf("is %s, and its original is %s", staticness(m.IsStatic()), staticness(original.IsStatic())),
			"declare it as the original is declared")
	case result != "" && original.IsOrdinary() && !slices.ContainsFunc(slices.Collect(s.Target.AllMethods()), returns):
		s.report(finding.SubstitutionMember, e, fmt.Sprintf("returns %s, and its original %s", classfile.TypeName(result), classfile.TypeName(original.Result())),
			"give it the original's return type, as GraalVM demands from 23 on")
	case e.marks.Has("Substitute") || e.marks.Has("Delete"):
		s.replaces(e, original)
	}
}

// methodFix shows what the target has under the name of a method that does not match.
func (s substitution) methodFix(name string) string {
	for _, c := range s.Target.Supertypes() {
		var overloads []string
		for m := range c.AllMethods() {
			if m.Name() == name && !m.IsSynthetic() {
				overloads = append(overloads, signature(name, m.Params()))
			}
		}
		switch {
		case len(overloads) == 0:
		case c == s.Target:
			return "match " + strings.Join(overloads, " or ")
		default:
			return fmt.Sprintf("target %s, which declares %s", c, name)
		}
	}
	return "write the method's new name, or remove it"
}

func (s substitution) field(f *program.Field) {
	e := element{f.String(), f.Annotations(), OnClass(s.Class)}
	if f.IsSynthetic() || s.Marks.Has("Substitute") {
		return
	}
	s.conditions(e, e.marks.Get("TargetElement"))
	switch roles := e.roles("Delete", "Alias", "Inject"); {
	case roles == 0:
		s.invalid(e, "has none of @Alias, @Inject and @Delete", "add one, or move the field to a helper class")
		return
	case roles > 1:
		s.invalid(e, "has more than one of @Alias, @Inject and @Delete", "keep one of them")
		return
	case !e.marks.Has("Inject"):
		s.matchField(e, f)
	case f.IsStatic():
		s.invalid(e, "has @Inject and is static", "move the field to a helper class")
	}
	recompute, accessors := e.marks.Get("RecomputeFieldValue"), e.marks.Get("InjectAccessors")
	switch {
	case recompute != nil && accessors != nil:
		s.invalid(e, "has both @RecomputeFieldValue and @InjectAccessors", "keep one of them")
	case recompute != nil:
		s.recomputation(e, f, recompute)
	case accessors != nil:
		s.accessors(e, f, hosted.Value(accessors, "value"))
	}
}

func (s substitution) matchField(e element, f *program.Field) {
	fromAlias := hosted.Value(e.marks.Get("RecomputeFieldValue"), "kind") == "FromAlias"
	if f.Has(classfile.AccFinal) {
		s.invalid(e, "stands for a field of the target and is final", "remove final, even if the original has it")
	} else if f.IsStatic() && !fromAlias && s.isInitialized(f) {
		s.invalid(e, "is given a value, which would be ignored", "remove the value, or add @RecomputeFieldValue(kind = FromAlias)")
	}
	if !s.knowsMembers() {
		return
	}
	name, desc := e.marks.OriginalName(f.Name()), s.OriginalType(f.Desc())
	original := s.Target.Field(name)
	switch {
	case original == nil:
		inherited := func(c *program.Class) bool { return c.Field(name) != nil && !c.Field(name).IsStatic() }
		if s.Target.Linkable && !slices.ContainsFunc(slices.Collect(s.Target.Chain()), inherited) && (!s.Target.InJDK() || !strings.Contains(name, "$")) {
			s.report(finding.SubstitutionMember, e, "matches no field of "+s.Target.String(), "write the field's new name, or remove it")
		}
	case f.IsStatic() != original.IsStatic():
		s.report(finding.SubstitutionMember, e, fmt.Sprintf("is %s, and its original is %s", staticness(f.IsStatic()), staticness(original.IsStatic())),
			"declare it as the original is declared")
	case desc != "" && desc != original.Desc():
		s.report(finding.SubstitutionMember, e, fmt.Sprintf("has the type %s, and its original %s", classfile.TypeName(desc), classfile.TypeName(original.Desc())),
			"give it the original's type")
	}
}

// isInitialized reports whether the class's initializer stores something other than zero or null in a static field.
func (s substitution) isInitialized(f *program.Field) bool {
	initializer := s.Class.Initializer()
	return initializer != nil && slices.ContainsFunc(summary.NewBuilder(s.Program).Build(initializer).Fields, func(store *summary.Node) bool {
		if store.Op != summary.PutField || store.Ref.Sig != f.Sig || len(store.Args) == 0 {
			return false
		}
		value := store.Args[len(store.Args)-1]
		return value.Op == summary.String || value.Op == summary.New || value.Op == summary.NewArray || value.Op == summary.Int && value.Int != 0
	})
}

func (s substitution) recomputation(e element, f *program.Field, annotation *classfile.Annotation) {
	kind, name := hosted.Value(annotation, "kind"), hosted.Value(annotation, "name")
	byClass, byName := hosted.Value(annotation, "declClass"), hosted.Value(annotation, "declClassName")
	isFinal, _ := annotation.Element("isFinal")
	declaring := s.Target
	if byClass != "" {
		declaring = s.Program.ClassOf(s.OriginalType(byClass))
	} else if byName != "" {
		declaring = s.Program.Named(byName)
	}
	known := declaring != nil && !declaring.InJDK()
	switch {
	case byClass != "" && byName != "":
		s.invalid(e, "gives @RecomputeFieldValue both declClass and declClassName", "keep one of them")
	case byName != "" && IsAbsent(s.Program, byName):
		s.report(finding.SubstitutionTarget, e, fmt.Sprintf("is recomputed from %s, which does not exist", byName), s.spellingFix(byName))
	case kind == "FromAlias" && !f.IsStatic():
		s.invalid(e, "is recomputed with FromAlias and is not static", "use another kind")
	case isFinal.Int != 0 && strings.HasSuffix(kind, "Offset") && kind != "ArrayBaseOffset":
		s.invalid(e, "is recomputed with "+kind+" and isFinal", "remove isFinal")
	case !known:
	case (kind == "FieldOffset" || kind == "StaticFieldBase") && declaring.Field(name) == nil:
		s.report(finding.SubstitutionMember, e, fmt.Sprintf("is recomputed from the field %q, which %s does not declare", name, declaring), "write the field's new name")
	case kind == "StaticFieldBase" && !declaring.Field(name).IsStatic():
		s.invalid(e, "is recomputed with StaticFieldBase from a field that is not static", "name a static field")
	case kind == "Custom" && (declaring.IsAbstract() || declaring.DefaultConstructor() == nil):
		s.invalid(e, fmt.Sprintf("is recomputed by %s, which cannot be made without arguments", declaring), "give it a constructor without parameters")
	}
}

func (s substitution) accessors(e element, f *program.Field, classDesc string) {
	c, desc := s.Program.ClassOf(classDesc), s.OriginalType(f.Desc())
	if c == nil || desc == "" || f.Name() == "" {
		return
	}
	name, some := e.marks.OriginalName(f.Name()), false
	for _, verb := range []string{"get", "set"} {
		found := slices.DeleteFunc(slices.Collect(c.AllMethods()), func(m *program.Method) bool {
			return m.Name() != verb && m.Name() != verb+strings.ToUpper(name[:1])+name[1:]
		})
		switch some = some || len(found) > 0; {
		case len(found) > 1:
			s.invalid(e, fmt.Sprintf("has more than one %s method in %s", verb, c), "keep one of them")
		case len(found) == 1 && !s.isAccessor(found[0], verb, f):
			s.report(finding.SubstitutionMember, e, "does not fit its accessor "+signature(found[0].String(), found[0].Params()),
				"make the accessor static, with the receiver first unless the field is static, and with exactly the field's type")
		}
	}
	if !some {
		s.report(finding.SubstitutionMember, e, fmt.Sprintf("has neither a get nor a set method in %s", c), "add static methods named get and set")
	}
}

func (s substitution) isAccessor(m *program.Method, verb string, f *program.Field) bool {
	params, value := m.Params(), m.Result()
	if !f.IsStatic() {
		if len(params) == 0 {
			return false
		}
		receiver := s.Program.ClassOf(s.OriginalType(params[0]))
		if s.Target != nil && s.Target.Linkable && (receiver == nil || !s.Target.Extends(receiver)) {
			return false
		}
		params = params[1:]
	}
	if verb == "set" {
		if len(params) == 0 {
			return false
		}
		params, value = params[1:], params[0]
	}
	return m.IsStatic() && len(params) == 0 && s.OriginalType(value) == s.OriginalType(f.Desc())
}
