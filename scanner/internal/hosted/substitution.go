// Package hosted knows the code that is written for the image builder and not for the program: substitutions, which
// replace methods in the image, and Features, which run while it is built.
//
// The builder's API is seldom on the class path that is scanned, so it is known here by name alone.
package hosted

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
	"reachgen/schema"
)

// AnnotationPackage holds TargetClass and the other annotations of substitutions.
const AnnotationPackage = "com/oracle/svm/core/annotate/"

const platformsAnnotation = "org/graalvm/nativeimage/Platforms"

// Marks are the annotations on a class or member.
type Marks []classfile.Annotation

// Get is the annotation of [AnnotationPackage] with this simple name, or nil.
func (m Marks) Get(name string) *classfile.Annotation { return m.ofType(AnnotationPackage + name) }

// Has reports whether the annotation of [AnnotationPackage] with this simple name is present.
func (m Marks) Has(name string) bool { return m.Get(name) != nil }

func (m Marks) ofType(name string) *classfile.Annotation {
	if i := slices.IndexFunc(m, func(a classfile.Annotation) bool { return a.Type == name }); i >= 0 {
		return &m[i]
	}
	return nil
}

// Conditional reports whether only the builder can tell if the annotated class or member takes part.
func (m Marks) Conditional() bool {
	return len(Values(m.Get("TargetClass"), "onlyWith")) > 0 || len(Values(m.Get("TargetElement"), "onlyWith")) > 0 ||
		m.ofType(platformsAnnotation) != nil
}

// HostedOnly reports whether the annotated class or member is kept out of the image.
func (m Marks) HostedOnly() bool {
	return slices.Equal(Values(m.ofType(platformsAnnotation), "value"), []string{"Lorg/graalvm/nativeimage/Platform$HOSTED_ONLY;"})
}

// OriginalName is the name of the member that a member with this name stands for.
func (m Marks) OriginalName(name string) string {
	if given := Value(m.Get("TargetElement"), "name"); given != "" {
		return given
	}
	return name
}

// Values are the strings, enum constants or class descriptors that were written for an element of a, which may be nil.
// The builder's own classes are left out, since they only stand for "not given".
func Values(a *classfile.Annotation, element string) []string {
	if a == nil {
		return nil
	}
	value, _ := a.Element(element)
	var texts []string
	for _, leaf := range program.Leaves(value) {
		if leaf.Text != "" && !strings.HasPrefix(leaf.Text, "L"+AnnotationPackage) {
			texts = append(texts, leaf.Text)
		}
	}
	return texts
}

// Value is the first of [Values], or empty.
func Value(a *classfile.Annotation, element string) string {
	if texts := Values(a, element); len(texts) > 0 {
		return texts[0]
	}
	return ""
}

// Substitution is a class that is annotated with TargetClass.
type Substitution struct {
	Class *program.Class
	Marks Marks
	// TargetName is the internal name of the target. It is empty if code has to run to find it.
	TargetName string
	// Target is nil if there is no such class.
	Target *program.Class

	program *program.Program
}

// AsSubstitution reads a class's TargetClass annotation. It returns nil if there is none.
func AsSubstitution(p *program.Program, c *program.Class) *Substitution {
	if c == nil || !mentions(c, AnnotationPackage+"TargetClass") {
		return nil
	}
	s := &Substitution{Class: c, Marks: c.Annotations(), program: p}
	a := s.Marks.Get("TargetClass")
	if a == nil {
		return nil
	}
	if s.TargetName = classfile.ElementClass(Value(a, "value")); s.TargetName == "" {
		s.TargetName = program.Slashed(Value(a, "className"))
	}
	if s.TargetName == "" || Value(a, "classNameProvider") != "" || Value(a, "classLoader") != "" {
		s.TargetName = ""
		return s
	}
	s.TargetName = strings.Join(append([]string{s.TargetName}, Values(a, "innerClass")...), "$")
	s.Target = p.Class(s.TargetName)
	return s
}

func mentions(c *program.Class, annotation string) bool {
	for name := range c.AnnotationTypes() {
		if name == annotation {
			return true
		}
	}
	return false
}

// OriginalType is a field descriptor with a substitution class replaced by its target. It is empty if that is not known.
func (s *Substitution) OriginalType(desc string) string {
	switch other := AsSubstitution(s.program, s.program.ClassOf(desc)); {
	case other == nil:
		return desc
	case other.TargetName == "":
		return ""
	default:
		return desc[:strings.IndexByte(desc, 'L')] + "L" + other.TargetName + ";"
	}
}

// Original is the method that the target declares with the name and parameters that m stands for, or nil.
func (s *Substitution) Original(m *program.Method) *program.Method {
	name := Marks(m.Annotations()).OriginalName(m.Name())
	same := func(ours, theirs string) bool {
		ours = s.OriginalType(ours)
		return ours == "" || ours == theirs
	}
	var found *program.Method
	for original := range s.Target.AllMethods() {
		// A bridge has the parameters of the method that it leads to.
		if original.Name() == name && slices.EqualFunc(m.Params(), original.Params(), same) && (found == nil || found.IsSynthetic()) {
			found = original
		}
	}
	return found
}

// Detours says where the substitutions in the user's code, and in jars made for native-image, send calls.
func Detours(p *program.Program) map[*program.Method]reach.Detour {
	detours := map[*program.Method]reach.Detour{}
	for _, c := range slices.Concat(p.Own, likelySubstitutions(p)) {
		if s := AsSubstitution(p, c); s != nil {
			s.addDetours(detours)
		}
	}
	return detours
}

func (s *Substitution) addDetours(detours map[*program.Method]reach.Detour) {
	certain := !s.Marks.Conditional()
	if s.Target != nil && certain && (s.Marks.Has("Delete") || s.Marks.Has("Substitute") && !s.Marks.Has("KeepOriginal")) {
		for original := range s.Target.AllMethods() {
			detours[original] = reach.Detour{Instead: true}
		}
	}
	for m := range s.Class.AllMethods() {
		var original *program.Method
		if s.Target != nil {
			original = s.Original(m)
		}
		switch marks := Marks(m.Annotations()); {
		case marks.Has("Alias"), marks.Has("AnnotateOriginal"), marks.Has("KeepOriginal"):
			detours[m] = reach.Detour{To: original, Instead: true}
			if marks.Has("KeepOriginal") {
				delete(detours, original)
			}
		case marks.Has("Delete"):
			detours[m] = reach.Detour{Instead: true}
			if original != nil && certain && !marks.Conditional() {
				detours[original] = reach.Detour{Instead: true}
			}
		case marks.Has("Substitute") && original != nil:
			detours[original] = reach.Detour{To: m, Instead: certain && !marks.Conditional()}
		}
	}
}

// maxSmallJar is the number of files up to which a jar is read whole in search of substitutions, which takes about a
// millisecond. In a larger one only the classes with a telling name are. One that is missed only costs spare entries.
const maxSmallJar = 64

func likelySubstitutions(p *program.Program) []*program.Class {
	var files []*classpath.File
	for _, root := range p.Path.Roots {
		if len(root.Under(schema.Folder+"/")) == 0 {
			continue
		}
		for i := range root.Files {
			if file := &root.Files[i]; !p.UnitOf(file).Own && (len(root.Files) <= maxSmallJar || hasTellingName(file.Name)) {
				files = append(files, file)
			}
		}
	}
	return Annotated(p, files, 0, AnnotationPackage+"TargetClass")
}

func hasTellingName(name string) bool {
	return slices.ContainsFunc([]string{"svm", "graal", "Graal", "ubstitut", "Target_"}, func(word string) bool {
		return strings.Contains(name, word)
	})
}
